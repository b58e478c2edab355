// My games: the recent ones, to open again.

import { type TemplateResult, html } from 'lit-html';
import type { RecentGame } from '../../generated/page';
import { LANG_TAGS } from '../../lib/lang';
import { HUMAN, agentTitle } from '../../ui/fields';
import type { PanelMaker } from '../../ui/ui';

/** Reading them all takes a moment, so the list does not follow each move. */
const REFRESH_MS = 2000;

export const games: PanelMaker = (ui) => {
  let listed = { games: [] as RecentGame[], serial: NaN, at: 0 };
  const row = ({
    key,
    saved,
    title,
    seed,
    isSetUp,
    opponent,
    steps,
    score,
    isOver,
    isOpen,
  }: RecentGame): TemplateResult => {
    const { words } = ui;
    const start = isSetUp ? words.say('games-set-up') : `${words.say('status-seed')} ${seed}`;
    const against =
      opponent &&
      opponent !== HUMAN &&
      words.say('games-against', { agent: agentTitle(ui, opponent) });
    const time = new Date(saved).toLocaleString(LANG_TAGS[words.lang], {
      month: 'short',
      day: 'numeric',
      hour: 'numeric',
      minute: '2-digit',
    });
    return html`<li>
      <button
        type="button"
        class="entry stacked"
        aria-current=${String(isOpen)}
        @click=${ui.sends({ openSaved: key })}
      >
        <strong>${title || against || start}</strong>
        <span class="soft"
          >${words.say(isOver ? 'games-finished' : 'games-unfinished', { steps, score: words.tell(score) })}
          · ${time}</span
        >
      </button>
    </li>`;
  };
  return {
    update() {
      if (listed.serial === ui.view.serial && performance.now() - listed.at < REFRESH_MS) return;
      listed = {
        games: ui.arcade.session.recentGames(),
        serial: ui.view.serial,
        at: performance.now(),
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
