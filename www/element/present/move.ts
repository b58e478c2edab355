// The page of a lecture that follows a move: why it was made, and what came of it.

import { html } from 'lit-html';
import { when } from '../../lib/elements';
import { legend, ranking, reasonLine } from '../ui/reason';
import { sentence } from '../ui/stage';
import type { Slide, Ui } from '../ui/ui';

export function moveSlide(ui: Ui): Slide {
  const { view, words } = ui;
  const { reason, ending, narration, players, summary } = view;
  const story = reason && ui.shows('log') && !players.length ? narration : [];
  const outcome = ending?.lines.slice(0, 1) ?? story;
  const counts = players.map(({ side }) => `${words.tell(side.name)} ${side.count}`);
  const score = counts.join(' · ') || `${words.say('status-score')} ${words.tell(summary.score)}`;
  return {
    words: html`${when(reason ?? !ending, () => html`<p class="narration">${reasonLine(ui)}</p>`)}
      <p class=${ending ? 'verdict' : ''}>
        ${sentence(ui, outcome.map((line) => words.tell(line)).join(words.say('sentence-gap')))}
      </p>`,
    aside: html`<div class="aside">
      ${reason && html`${ranking(ui, reason)}${legend(words, reason.legend)}`}
      ${when(ui.panel?.onPoint && !ending, () => html`<p class="soft">${words.say('wumpus-ask-any')}</p>`)}
    </div>`,
    foot: when(ui.shows('status'), () => html`<p class="soft">${score}</p>`),
  };
}
