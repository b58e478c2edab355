// Chooses and builds the page that the address asks for: a game, or the home page.

import { h } from '../lib/dom';
import { isOn } from '../lib/page-options';
import { bridge } from './bridge';
import { readSettings, showFrame } from './frame';
import { gamePage } from './game';
import { homePage } from './home';

/** `baked` holds an offline file's settings. */
export function showPage(baked?: URLSearchParams): void {
  const settings = readSettings(baked);
  const isEmbedded = isOn(settings.get('embed'));
  if (!isEmbedded && !settings.has('game') && !settings.has('load')) return showHome(settings);
  const game = gamePage(settings);
  const refresh = showFrame({
    settings,
    main: h('main', {}, h('h1.unseen'), game),
    kind: isEmbedded ? 'embedded' : 'playing',
    current: () => game.state.game,
    isOffline: baked !== undefined,
    render: (_, changed) => changed && game.setAttribute(...changed),
  });
  let titled = game.state.game;
  game.addEventListener('arcade-step', ({ detail }) => {
    if (detail.game !== titled) refresh();
    titled = detail.game;
  });
  if (window !== window.parent) bridge(game);
}

function showHome(settings: Map<string, string>): void {
  const main = h('main');
  let visit = new AbortController();
  showFrame({
    settings,
    main,
    kind: 'home',
    current: () => '',
    render: (words) => {
      visit.abort();
      visit = new AbortController();
      main.replaceChildren(homePage(words, settings, visit.signal));
    },
  });
}
