// Makes the site's manual from the README, and from all that it links to.

import fs from 'node:fs';
import { posix as path } from 'node:path';
import Slugger from 'github-slugger';
import { Marked, Renderer, type Tokens } from 'marked';
import { escapeAttribute } from '../lib/snippets';

const FIRST_PAGE = 'README.md';
const LONGEST_FIGURE = 50;
const PUBLIC = 'www/public/';

interface Page {
  source: string;
  title: string;
  /** Links to its sections. */
  sections: string[];
  body: string;
}

function read(source: string): Buffer {
  return fs.readFileSync(new URL(`../../${source}`, import.meta.url));
}

/** Where a file of the repository is on the site. */
function published(source: string): string {
  if (source.startsWith(PUBLIC)) return source.slice(PUBLIC.length);
  const name = path.basename(source).replace(/^README/, 'index');
  // As text, a browser shows a source file and does not download it.
  return `manual/${name.endsWith('.md') ? name.toLowerCase().replace(/md$/, 'html') : `${name}.txt`}`;
}

/** On a phone, figures scroll sideways. Columns of sentences are stacked, each under its heading. */
function framed({ header, rows }: Tokens.Table, table: string): string {
  const hasSentences = rows.flat().some(({ text }) => text.length > LONGEST_FIGURE);
  if (header.length < 3 || !hasSentences) return `<div class="table" tabindex="0">${table}</div>`;
  const labels = header.map(({ text }) => escapeAttribute(text.replaceAll('`', '')));
  let cell = 0;
  const labelled = table.replace(
    /<td/g,
    () => `<td data-label="${labels[cell++ % labels.length]}"`,
  );
  return `<div class="table stacks" tabindex="0">${labelled}</div>`;
}

/** Adds the files that the page links to to `linked`. */
function render(source: string, linked: Set<string>): Page {
  const page: Page = { source, title: '', sections: [], body: '' };
  const slugger = new Slugger();
  const markdown = new Marked({
    walkTokens(token) {
      if (token.type !== 'link' && token.type !== 'image') return;
      const href = token.href as string;
      if (URL.canParse(href)) return;
      const [file, anchor] = href.split('#');
      const target = file ? path.join(path.dirname(source), file) : source;
      linked.add(target);
      token.href = published(target) + (anchor ? `#${anchor}` : '');
    },
    renderer: {
      heading({ tokens, depth }) {
        const text = this.parser.parseInline(tokens);
        // The same as on GitHub, so that one link serves both.
        const id = slugger.slug(this.parser.parseInline(tokens, this.parser.textRenderer));
        if (depth === 1) page.title = text;
        if (depth === 2) page.sections.push(`<a href="${published(source)}#${id}">${text}</a>`);
        return `<h${depth} id="${id}">${text}</h${depth}>`;
      },
      html: ({ text }) => escapeAttribute(text),
      table(token) {
        return framed(token, Renderer.prototype.table.call(this, token) as string);
      },
      // What scrolls sideways on a phone must do so by keyboard too.
      code: ({ text }) => `<pre tabindex="0"><code>${escapeAttribute(text)}</code></pre>`,
    },
  });
  page.body = markdown.parse(read(source).toString(), { async: false });
  return page;
}

function contents(pages: Page[], current: Page): string {
  const list = (items: string[]): string =>
    `<ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul>`;
  const link = (page: Page): string =>
    page === current
      ? `<a href="${published(page.source)}" aria-current="page">${page.title}</a>${list(page.sections)}`
      : `<a href="${published(page.source)}">${page.title}</a>`;
  const links = `<nav aria-label="Manual">${list(pages.map(link))}</nav>`;
  return `<details lang="en"><summary>Contents</summary>${links}</details>`;
}

/** By their paths in the site. `template` is a page of the site with an empty body. */
export function manualFiles(template: string): Map<string, string | Buffer> {
  const [files, pages] = [new Map<string, string | Buffer>(), [] as Page[]];
  const linked = new Set([FIRST_PAGE]);
  for (const source of linked)
    if (source.endsWith('.md')) pages.push(render(source, linked));
    else if (!source.startsWith(PUBLIC)) files.set(published(source), read(source));

  // In the order of the table that ends the first page, and without that page's translation.
  const first = read(FIRST_PAGE).toString();
  const rank = ({ source }: Page): number => first.lastIndexOf(`(${source})`);
  const isChinese = ({ source }: Page): boolean => source.includes('.zh-CN.');
  const listed = pages.filter((page) => !isChinese(page)).sort((a, b) => rank(a) - rank(b));
  for (const page of pages) {
    const article = `<article lang="${isChinese(page) ? 'zh-CN' : 'en'}">${page.body}</article>`;
    const body = `<div id="manual">${contents(listed, page)}${article}</div>`;
    const html = template
      // The header's links, like all others, start from the site's folder.
      .replace('<title>', '<base href="../" /><title>')
      .replace(/<body>/, () => `<body>${body}<script src="manual/manual.js"></script>`);
    files.set(published(page.source), html);
  }
  return files;
}
