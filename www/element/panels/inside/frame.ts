// The parts of one step: its pseudocode, its table, its node, its counts and its legend.

import { type TemplateResult, html, nothing } from 'lit-html';
import { legendOf } from '../../../generated/page';
import type { Frame, Row, Table } from '../../../generated/worker';
import { type Content, when } from '../../../lib/elements';
import type { Words } from '../../../lib/words';
import { swatch } from '../../ui/reason';

const KEYWORDS = /(^(?:def|for|while|if|repeat)\b|\breturn\b)/;

export function code(words: Words, { code, line }: Frame): Content {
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
    html`<ol class="listing" aria-label=${words.say('inside-pseudocode')}>
      ${words.tell(code).split('\n').map(listed)}
    </ol>`
  );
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
    html`<div class="node">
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

export function keys(words: Words, { keys, marks, node }: Frame): TemplateResult {
  return html`<ul class="legend keys">
    ${legendOf(node ? [] : marks).map(({ key, tone, isLine }) => html`<li>${swatch(tone, isLine)}${words.say(key)}</li>`)}
    ${keys.map(({ sign, color, text }) => html`<li>${when(sign, () => html`<b .style=${`color:${color ?? 'inherit'}`}>${sign}</b>`)}${words.tell(text)}</li>`)}
  </ul>`;
}
