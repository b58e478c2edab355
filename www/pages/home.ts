// The home page: a card for each game, playing a replay so that no agent has to load.

import { games } from 'virtual:games';
import type { AgentArcadeElement } from '../api';
import { sleep } from '../lib/async';
import { h } from '../lib/dom';
import { THEMES } from '../lib/page-options';
import type { Words } from '../lib/words';
import { linkTo } from './header';

const PAUSE_AT_END_MS = 2500;

export function homePage(
  words: Words,
  settings: Map<string, string>,
  signal: AbortSignal,
): HTMLElement {
  const cards = games.map(({ name, showcase, speed }) => {
    const theme = THEMES.find((theme) => theme === settings.get('theme'));
    const board = h('agent-arcade', {
      load: showcase,
      speed,
      theme,
      lang: words.lang,
      hide: 'all',
      inert: true,
      resume: 0,
    });
    // It ends when the page is left, or when the element has shown why it cannot start.
    loop(board, speed, signal).catch(() => undefined);
    const text = [
      h('h2', {}, words.say(`${name}-title`)),
      h('p', {}, words.say(`${name}-tagline`)),
    ];
    return h(
      'a.card',
      { href: linkTo(settings, name) },
      board,
      ...text,
      h('span.play', {}, words.say('site-play')),
    );
  });
  return h(
    'div',
    {},
    h('h1', {}, words.say('site-headline')),
    h('p.lead', {}, words.say('site-lead')),
    h('div.cards', {}, ...cards),
    h(
      'div.cards.further',
      {},
      ...['learn', 'lab'].map((name) =>
        h(
          'a.card',
          { href: linkTo(settings, undefined, `${name}.html`) },
          h('h2', {}, words.say(`${name}-title`)),
          h('p', {}, words.say(`${name}-tagline`)),
        ),
      ),
    ),
  );
}

async function loop(board: AgentArcadeElement, speed: number, signal: AbortSignal): Promise<void> {
  await board.ready;
  const last = board.state.step;
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  // It opens in mid-game, where there is something to see.
  for (let step = Math.floor(last / 3); ; step = step === last ? 0 : step + 1) {
    await board.seek(step);
    await sleep(step === last ? PAUSE_AT_END_MS : 1000 / speed, signal);
    // No frame comes in a hidden tab, so this also rests there.
    if (document.hidden) await new Promise(requestAnimationFrame);
  }
}
