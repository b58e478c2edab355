// Chooses and builds the page that the address asks for: a game, or the home page.

import { html } from 'lit-html';
import { isOn } from '../../lib/page-options';
import { bridge } from './bridge';
import { gameElement, inLooks, readSettings, showFrame } from './frame';
import { homePage } from './home';

/** `baked` holds an offline file's settings. */
export function showPage(baked?: URLSearchParams): void {
  const settings = readSettings(baked);
  const isEmbedded = isOn(settings.get('embed'));
  if (!isEmbedded && !settings.has('game') && !settings.has('load'))
    return void showFrame({ settings, kind: 'home', current: () => '', main: homePage(settings) });

  const game = gameElement(settings);
  game.toggleAttribute('data-page');
  const refresh = showFrame({
    settings,
    kind: isEmbedded
      ? 'embedded'
      : isOn(settings.get('exercise')) || settings.has('hide')
        ? 'playing'
        : 'playing snug',
    current: () => game.state.game,
    isOffline: baked !== undefined,
    main: () =>
      html`<h1 class="unseen">${document.title}</h1>
        ${inLooks(game, settings)}`,
  });
  let titled = game.state.game;
  game.addEventListener('arcade-step', ({ detail }) => {
    if (detail.game !== titled) refresh();
    titled = detail.game;
  });
  const focus = (): void => {
    if (document.activeElement === document.body) game.focus({ preventScroll: true });
  };
  const start = (): void => {
    // In a frame it waits to be clicked, so as not to take the keys from the page around it.
    if (window === window.top) focus();
    document.addEventListener('click', focus);
  };
  // The element shows its own failures.
  game.ready.then(start, () => undefined);
  if (window !== window.parent) bridge(game);
}
