// Every level with what it has earned, the day's game, the puzzles and free play.

import { type TemplateResult, html, nothing } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import type { Command } from '../../generated/page';
import type { Overview } from '../../generated/tools';
import { type Content, ICONS, button, icon, when } from '../../lib/elements';
import { today } from '../../lib/today';
import { stars } from '../ui/challenge';
import type { Ui } from '../ui/ui';
import { face } from './faces';

/** Where each opponent stands on the way up: its row and its column. */
const PLACES = ['4/1', '4/2', '4/3', '3/3', '3/2', '3/1', '2/1', '2/2', '2/3', '1/2'];
const WAY = 'M50 340h200c50 0 50-100 0-100H50C0 240 0 140 50 140h200c50 0 50-100 0-100H150';

export function levelList(ui: Ui, overview: Overview, close: () => void): () => Content {
  const { name } = ui.game;
  const send = (command: Command) => (): void => {
    close();
    ui.sends(command)();
  };
  const open = (option: string, value: string | number): (() => void) =>
    send({ open: [[option, String(value)]] });
  const title = (number: number): string => ui.words.say(`${name}-level-${number}`);
  const idea = (number: number): string => ui.words.say(`${name}-level-${number}-idea`);
  const tick = (): TemplateResult =>
    html`<span class="tick" role="img" aria-label=${ui.words.say('levels-won')}
      >${icon(ICONS.right)}</span
    >`;
  // Once the dialog has opened, which gives the focus to its first button.
  const reveal = (next?: Element): void =>
    void setTimeout(() => (next as HTMLElement | undefined)?.focus());

  const row = (earned: number, index: number): TemplateResult => {
    const [number, isNext] = [index + 1, index + 1 === overview.next];
    return html`<li>
      <button
        type="button"
        aria-current=${isNext ? 'step' : nothing}
        @click=${open('level', number)}
        ${isNext ? ref(reveal) : nothing}
      >
        <b>${number}</b
        ><span
          ><strong>${title(number)}</strong
          >${when(isNext, () => html`<small>${idea(number)}</small>`)}</span
        >
        ${isNext && !earned ? html`<em>${ui.words.say('levels-play')}</em>` : stars(ui, earned)}
      </button>
    </li>`;
  };
  const opponent = (earned: number, index: number): TemplateResult =>
    html`<li .style=${`grid-area:${PLACES[index]}`}>
      <button
        type="button"
        aria-current=${index + 1 === overview.next ? 'step' : nothing}
        @click=${open('level', index + 1)}
      >
        ${face(index + 1)}<span><span class="soft">${index + 1}</span> ${title(index + 1)}</span
        >${when(earned, tick)}
      </button>
    </li>`;
  const other = (
    path: string,
    label: string,
    note: string,
    onClick: () => void,
    isWon = false,
  ): TemplateResult =>
    html`<button type="button" @click=${onClick}>
      ${icon(path)}<span><strong>${label}</strong><small>${note}</small></span
      >${isWon ? tick() : icon(ICONS.forward)}
    </button>`;

  return () => {
    const [{ words, view }, { next, puzzles, streak }] = [ui, overview];
    const [hasFaces, all] = [view.players.length > 0, overview.stars.length];
    const count = overview.stars.reduce((sum, each) => sum + each);
    return html`<p class="total ${hasFaces ? '' : 'starred'}">
        ${icon(hasFaces ? ICONS.right : ICONS.star)}${hasFaces ? words.say('levels-beaten', { count, all }) : words.say('levels-stars', { count, all: 3 * all })}
      </p>
      ${
        hasFaces
          ? html`<div class="ladder">
                <svg viewBox="0 0 300 400" preserveAspectRatio="none" aria-hidden="true">
                  <path d=${WAY} />
                </svg>
                <ol>
                  ${overview.stars.map(opponent)}
                </ol>
              </div>
              <div class="next">
                ${face(next)}<span
                  ><strong>${words.say('levels-next', { name: title(next) })}</strong
                  ><small>${idea(next)}</small></span
                >
                ${button(words.say('levels-play'), open('level', next), 'primary')}
              </div>`
          : html`<ol class="rows">
              ${overview.stars.map(row)}
            </ol>`
      }
      <div class="other-games">
        ${other(ICONS.calendar, words.say(`${name}-daily`), streak ? words.say('levels-streak', { count: streak }) : words.date(today()), open('daily', today()), overview.today !== undefined)}
        ${puzzles && other(ICONS.hint, words.say('levels-puzzles'), words.say('levels-solved', { count: puzzles.solved, all: puzzles.count }), open('puzzle', puzzles.next))}
        ${other(ICONS.dice, words.say('free-play'), words.say(`${name}-free`), view.challenge ? send('freePlay') : close)}
      </div>`;
  };
}
