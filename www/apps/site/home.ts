// The home page: a card for each game, playing a replay so that no agent has to load.

import { type TemplateResult, html } from 'lit-html';
import { games } from 'virtual:games';
import type { AgentArcadeElement } from '../../element/api';
import type { Texts } from '../../lib/lang';
import { gameElement, inLooks } from './frame';
import { linkTo } from './header';

const PAUSE_AT_END_MS = 2500;

export function homePage(settings: Map<string, string>): (words: Texts) => TemplateResult {
  const boards = games.map(({ name, showcase, speed }) => {
    const board = gameElement(
      Object.entries({ load: showcase, speed: String(speed), hide: 'all', resume: '0' }),
    );
    board.toggleAttribute('inert');
    // It ends only when the element has shown why it cannot start.
    loop(board, speed).catch(() => undefined);
    return { name, board };
  });
  return (words) => {
    const text = (name: string): TemplateResult =>
      html`<h2>${words.say(`${name}-title`)}</h2>
        <p>${words.say(`${name}-tagline`)}</p>`;
    return html`<h1>${words.say('site-headline')}</h1>
      <p class="lead">${words.say('site-lead')}</p>
      <div class="cards">
        ${boards.map(({ name, board }) => html`<a class="card" href=${linkTo(settings, name)}>${inLooks(board, settings)}${text(name)}<span class="play">${words.say('site-play')}</span></a>`)}
      </div>
      <div class="cards further">
        ${['learn', 'train', 'teach', 'lab'].map((name) => html`<a class="card" href=${linkTo(settings, undefined, `${name}.html`)}>${text(name)}</a>`)}
      </div>`;
  };
}

async function loop(board: AgentArcadeElement, speed: number): Promise<void> {
  await board.ready;
  const last = board.state.step;
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  // It opens in mid-game, where there is something to see.
  for (let step = Math.floor(last / 3); ; step = step === last ? 0 : step + 1) {
    await board.seek(step);
    await new Promise((resolve) =>
      setTimeout(resolve, step === last ? PAUSE_AT_END_MS : 1000 / speed),
    );
    // No frame comes in a hidden tab, so this also rests there.
    if (document.hidden) await new Promise(requestAnimationFrame);
  }
}
