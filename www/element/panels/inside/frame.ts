// The parts of one step: its pseudocode, its table, its node, its counts and its legend.

import { type TemplateResult, html, nothing } from 'lit-html';
import { legendOf } from '../../../generated/page';
import type { Frame, Row, Table } from '../../../generated/worker';
import { type Content, when } from '../../../lib/elements';
import type { Words } from '../../../lib/words';
import { keepLitInView } from '../../ui/in-view';
import { swatch } from '../../ui/reason';

const KEYWORDS = /(^(?:def|for|while|if|repeat)\b|\breturn\b)/;

export function code(words: Words, frame: Frame): Content {
  const { code, line } = frame;
  const listed = (text: string, index: number): TemplateResult => {
    const [statement = '', ...comment] = text.trimStart().split(/(?=#)/);
    const parts = statement
      .split(KEYWORDS)
      .map((part, at) => (at % 2 ? html`<b>${part}</b>` : part));
    return html`<li aria-current=${index + 1 === line ? 'step' : nothing}>
      <code .style=${`--indent:${text.search(/\S/)}ch`}>${parts}${comment}</code>
    </li>`;
  };
  return (
    code &&
    html`<ol
      class="listing scrolls"
      tabindex="0"
      aria-label=${words.say('inside-pseudocode')}
      ${keepLitInView(frame)}
    >
      ${words.tell(code).split('\n').map(listed)}
    </ol>`
  );
}

/** The one line that a lecture has room for. */
export function litLine(words: Words, { code, line }: Frame): Content {
  const text = code && words.tell(code).split('\n')[line - 1]?.split('#')[0]?.trim();
  return text && html`<code class="lit">${text}</code>`;
}

export function table(words: Words, { title, columns, rows, notes }: Table): TemplateResult {
  const cells = (row: Row): TemplateResult[] =>
    row.cells.map(([cell, emphasis]) => {
      const text = words.tell(cell);
      return { plain: html`${text}`, strong: html`<b>${text}</b>`, struck: html`<s>${text}</s>` }[
        emphasis
      ];
    });
  // Without columns, a row is a clause.
  const row = (each: Row): TemplateResult =>
    html`<tr aria-current=${each.isCurrent ? 'true' : nothing}>
      ${
        columns.length
          ? cells(each).map(
              (cell, at) => html`<td class=${each.cells[at]?.[1] ?? nothing}>${cell}</td>`,
            )
          : html`<td>${cells(each).map((cell, at) => [at ? ' ∨ ' : '', cell])}</td>`
      }
    </tr>`;
  return html`<div class="workings">
    <table class="data">
      <caption>
        ${words.tell(title)}
      </caption>
      ${when(
        columns.length,
        () =>
          html`<thead>
            <tr>
              ${columns.map((name) => html`<th scope="col">${words.tell(name)}</th>`)}
            </tr>
          </thead>`,
      )}
      <tbody>
        ${rows.map(row)}
      </tbody>
    </table>
    ${notes.map((note) => html`<p class="soft">${words.tell(note)}</p>`)}
  </div>`;
}

export function node(
  words: Words,
  { node, table: beside }: Frame,
  board: HTMLCanvasElement,
): Content {
  return (
    node &&
    html`<div class="node ${beside ? 'tabled' : ''}">
      <div role="img" aria-label=${words.say('inside-node-board')}>${board}</div>
      <section>
        <dl>
          ${node.facts.map(
            ([title, text]) =>
              html`<dt>${words.tell(title)}</dt>
                <dd>${words.tell(text)}</dd>`,
          )}
        </dl>
        ${beside && table(words, beside)}
      </section>
    </div>`
  );
}

export function counts(words: Words, { counts }: Frame): Content {
  return when(
    counts.length,
    () =>
      html`<ul class="counts">
        ${counts.map(([number, what]) => html`<li><b>${words.tell(number)}</b> ${words.tell(what)}</li>`)}
      </ul>`,
  );
}

/** The entries of a step's legend, by what they say. */
export function keysOf(words: Words, frame?: Frame): Map<string, TemplateResult> {
  const entries = new Map<string, TemplateResult>();
  for (const { key, tone, isLine } of legendOf(!frame || frame.node ? [] : frame.marks))
    entries.set(`${tone} ${key}`, html`<li>${swatch(tone, isLine)}${words.say(key)}</li>`);
  for (const { sign, color, text } of frame?.keys ?? []) {
    const mark = when(sign, () => html`<b .style=${`color:${color ?? 'inherit'}`}>${sign}</b>`);
    entries.set(`${sign} ${color} ${words.tell(text)}`, html`<li>${mark}${words.tell(text)}</li>`);
  }
  return entries;
}

export function legend(entries: [string, TemplateResult][]): TemplateResult {
  return html`<ul class="legend keys">
    ${entries.map(([, entry]) => entry)}
  </ul>`;
}
