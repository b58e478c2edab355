// The game so far: a list of moves with their variations, or a log.

import { type TemplateResult, html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import type { Arg, MoveList } from '../../generated/page';
import { type Content, button, when } from '../../lib/elements';
import type { Ui } from './ui';

export function history(ui: Ui): Content {
  const { view, words } = ui;
  const key = [
    view.line,
    view.mainLine,
    view.length,
    view.activity,
    view.summary.steps,
    view.lines.length,
    words.lang,
    view.parts.join(),
    // These change the list's height, and so how far it must be scrolled.
    view.tabs.open,
    view.ending?.decisive?.[0],
  ];
  return when(
    ui.shows('log'),
    () => html`${guard(key, () => (view.moves ? moveList(ui, view.moves) : log(ui)))}`,
  );
}

/** Newest first. */
function log({ arcade, words }: Ui): TemplateResult {
  const entries = arcade.session.log().reverse();
  return html`<ol class="log">
    ${entries.map(({ step, lines }) => html`<li><span class="soft">${step}</span><span>${lines.map((line) => words.tell(line)).join(words.say('sentence-gap'))}</span></li>`)}
  </ol>`;
}

function moveList(ui: Ui, { offset, sides, main, variations, current }: MoveList): TemplateResult {
  const { words, view } = ui;
  const rowOf = (step: number): number => Math.floor((step + offset) / 2);
  /** The move that is made at `step`. */
  const move = (label: Arg, step: number, line?: number): TemplateResult =>
    html`<button
      type="button"
      class="move"
      tabindex="-1"
      aria-current=${line === current && step + 1 === view.summary.steps ? 'true' : nothing}
      @click=${ui.sends({ visit: [line, step + 1] })}
    >
      ${words.tell(label)}
    </button>`;
  const rows = Array.from({ length: main.length ? rowOf(main.length - 1) + 1 : 0 }, (_, row) => {
    const branches = variations.map(({ line, from, moves }) =>
      when(
        rowOf(from) === row,
        () =>
          html`<div class="variation">
            <span class="soft">${words.say('moves-also-tried')}</span>
            ${moves.map((label, index) => [index === 0 || (from + index + offset) % 2 === 0 ? ` ${from + index + 1}.` : '', move(label, from + index, line)])}
            ${when(line === current && ui.shows('timeline'), () => button(words.say('moves-promote'), ui.sends('promote'), 'link'))}
          </div>`,
      ),
    );
    const cells = [0, 1]
      .map((column) => 2 * row + column - offset)
      .map((step) => (main[step] === undefined ? html`<span></span>` : move(main[step], step)));
    // Each side's move has a number of its own, as in the review.
    return html`<span class="soft">${Math.max(1, 2 * row + 1 - offset)}</span>${cells}${branches}`;
  });
  // Not scrollIntoView, which would scroll the page around the game too.
  const follow = (list?: Element): void =>
    queueMicrotask(() => {
      const shown = list?.querySelector<HTMLElement>('[aria-current]');
      if (list) list.scrollTop = shown ? shown.offsetTop - list.clientHeight / 2 : 0;
    });
  return html`<div
    class="move-list scrolls"
    tabindex="0"
    role="group"
    aria-label=${words.say('moves-title')}
    ${ref(follow)}
  >
    <span></span>${sides.map((side) => html`<span class="soft">${words.tell(side)}</span>`)}${rows}
  </div>`;
}
