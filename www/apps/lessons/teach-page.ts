// For instructors: each lesson, set and ready assignment by the textbook's chapters, with its
// preview and its embed code.

import { type TemplateResult, html } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import sources from 'virtual:texts/lessons';
import { Copier } from '../../element/dialogs/copy';
import { Downloader } from '../../element/dialogs/downloader';
import { scormPackage } from '../../element/dialogs/scorm';
import { type Content, button, when } from '../../lib/elements';
import { Texts, preferredLang } from '../../lib/lang';
import { escapeAttribute, isPrivate, pageFrame, snippet } from '../../lib/snippets';
import {
  type Demonstration,
  LESSONS,
  type Lesson,
  demonstrationOptions,
  exerciseOptions,
} from './lessons';
import { address, lessonLinks } from './links';
import { veil } from './veil';

interface Item {
  id: string;
  kind: string;
  title: string;
  url: URL;
  code: string;
  /** Beside Copy. */
  more?: Content;
}

export function teachPage(
  settings: Map<string, string>,
  refresh: () => void,
): (site: Texts) => Content {
  const [site, copier] = [new URL('.', location.href), new Copier(refresh)];
  /** Only an item that is open has its preview loaded. */
  const opened = new Set<string>();
  const failure = (): string =>
    new Texts(preferredLang(settings.get('lang')), sources).say('lesson-teach-failed');
  const downloaders = new Map(
    Object.keys(LESSONS).map((name) => [name, new Downloader(refresh, failure)]),
  );

  const preview = (words: Texts, { kind, title, url }: Item): Content => {
    const { href } = url;
    const more = { embed: '1', resume: '0', ...(kind === 'set' && { student: 'preview' }) };
    // A new frame, since a new address for the old one would go into the browser's history.
    return html`${keyed(
      href,
      html`<iframe
        src="${href}&${new URLSearchParams(more).toString()}"
        title="${words.say('lesson-teach-preview')}: ${title}"
      ></iframe>`,
    )}`;
  };

  const render = (words: Texts, item: Item): TemplateResult => {
    const { id, kind, title, url, code, more } = item;
    const toggle = ({ target }: Event): void => {
      opened[(target as HTMLDetailsElement).open ? 'add' : 'delete'](id);
      refresh();
    };
    return html`<li>
      <details @toggle=${toggle}>
        <summary><span class="soft">${words.say(`lesson-teach-${kind}`)}</span> ${title}</summary>
        <div class="tool">
          ${when(opened.has(id), () => preview(words, item))}
          <textarea
            readonly
            rows="3"
            aria-label=${words.say('lesson-teach-code')}
            .value=${code}
          ></textarea>
          <div>
            ${copier.render(words, code)}
            <a href=${url.href} target="_blank">${words.say('lesson-teach-open')}</a>${more}
          </div>
        </div>
      </details>
    </li>`;
  };

  const itemsOf = (words: Texts, name: string, lesson: Lesson): Item[] => {
    const embed = (kind: string, part: string, title: string, given: URLSearchParams): Item => {
      const [id, options] = [`${name}-${part}`, veil(given)];
      options.set('lang', words.lang);
      const code = snippet('lms', { site, title, settings: options, id });
      return {
        id: `${kind}-${id}`,
        kind,
        title,
        url: address(settings, 'index.html', options),
        code,
      };
    };
    const whole = (): Item => {
      const title = words.say(`lesson-${name}-head`);
      const page = new URL(`learn.html?lesson=${name}&lang=${words.lang}`, site);
      const url = address(settings, 'learn.html', [['lesson', name]]);
      return { id: name, kind: 'lesson', title, url, code: pageFrame(page, title, 800) };
    };
    const demonstration = ([part, shown]: [string, Demonstration]): Item => {
      const [kind, title] = ['demonstration', words.say(`lesson-${name}-${part}-head`)];
      const options = demonstrationOptions(shown, shown.steps[0]);
      if (!shown.isTraining) return embed(kind, part, title, options);
      const url = address(settings, 'train.html', [...options, ['lang', words.lang]]);
      return { id: `${name}-${part}`, kind, title, url, code: pageFrame(url, title, 640) };
    };
    const exercises = Object.entries(lesson.exercises).map(([part, options]) => {
      const question = words.say(`lesson-${name}-exercise-${part}`);
      return embed('exercise', part, question, exerciseOptions(options, question));
    });
    const set = (): Item => {
      const [title, downloader] = [words.say(`set-${name}-title`), downloaders.get(name)!];
      const options = new URLSearchParams({ practice: name, lang: words.lang });
      const save = (): void =>
        downloader.save(`scorm-practice-${name}.zip`, () => scormPackage(title, options));
      const more = html`${button(words.say('download-package'), save, '', !downloader.isBusy)}${downloader.render(words)}`;
      return { ...embed('set', 'set', title, options), more };
    };
    const assignment = (): Item => {
      const title = words.say(`grade-ready-${name}-title`);
      const url = address(settings, 'lab.html', [['assignment', name]]);
      const code = `<a href="${escapeAttribute(url.href)}">${escapeAttribute(title)}</a>`;
      return { id: `assignment-${name}`, kind: 'assignment', title, url, code };
    };
    const demonstrations = Object.entries(lesson.demonstrations).map(demonstration);
    return [whole(), ...demonstrations, ...exercises, set(), assignment()];
  };

  const chapter = (words: Texts, name: string, lesson: Lesson): TemplateResult =>
    html`<section>
      <h2>${words.say(`lesson-${name}-chapter`)}</h2>
      <p>${words.say(`lesson-${name}-covers`)}</p>
      <ul class="materials">
        ${itemsOf(words, name, lesson).map((item) => render(words, item))}
      </ul>
    </section>`;

  return ({ lang }) => {
    const words = new Texts(lang, sources);
    return html`${lessonLinks(settings, words, 'teach')}
      <h1>${words.say('lesson-teach-head')}</h1>
      <p class="lead">${words.say('lesson-teach')}</p>
      <p class="lead manual">
        <a href=${address(settings, 'manual/index.html', []).href}
          >${words.say('lesson-teach-manual')}</a
        >
      </p>
      ${when(isPrivate(site), () => html`<p class="predict">${words.say('lesson-teach-private')}</p>`)}
      ${Object.entries(LESSONS).map(([name, lesson]) => chapter(words, name, lesson))}`;
  };
}
