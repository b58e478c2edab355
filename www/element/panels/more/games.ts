// My games: the recent ones, to open again.

import { type TemplateResult, html } from 'lit-html';
import { openStore } from '../../core/store';
import type { RecentGame } from '../../../generated/tools';
import { lineTitle } from '../../ui/fields';
import type { PanelMaker } from '../../ui/ui';
import { Thumbnails } from './thumbnails';

/** Reading them all takes a moment, so the list does not follow each move. */
const REFRESH_MS = 2000;
const MAX_RESULTS = 3;

export const games: PanelMaker = async (ui) => {
  const [store, thumbnails] = [await openStore(), new Thumbnails(ui)];
  let listed = { games: [] as RecentGame[], serial: NaN, length: 0, at: 0, open: ui.view.key };
  let later: ReturnType<typeof setTimeout> | undefined;
  const row = ({ key, saved, title, seed, results, replay }: RecentGame): TemplateResult => {
    const { words } = ui;
    const start =
      seed === undefined ? words.say('games-set-up') : `${words.say('status-seed')} ${seed}`;
    return html`<li>
      <button
        type="button"
        class="entry pictured"
        aria-current=${String(key === listed.open)}
        @click=${ui.sends({ openSaved: key })}
      >
        ${thumbnails.of(key, replay, false)}
        <span>
          <span
            ><strong>${title || start}</strong> <span class="soft">${words.time(saved)}</span></span
          >
          ${results.slice(0, MAX_RESULTS).map((line) => html`<span class="soft">${lineTitle(ui, line)}</span>`)}
        </span>
      </button>
    </li>`;
  };
  return {
    update() {
      clearTimeout(later);
      const wait = listed.at + REFRESH_MS - performance.now();
      if (listed.serial === ui.view.serial && wait > 0) {
        if (listed.length !== ui.view.length) later = setTimeout(() => ui.update(), wait);
        return;
      }
      ui.arcade.handle('saveNow');
      const { serial, length, key } = ui.view;
      listed = {
        games: store.recentGames(ui.game.name),
        serial,
        length,
        at: performance.now(),
        open: key,
      };
    },
    render: () =>
      listed.games.length
        ? html`<ol class="games">
            ${listed.games.map(row)}
          </ol>`
        : html`<p class="soft">${ui.words.say('games-none')}</p>`,
  };
};
