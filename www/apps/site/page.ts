// A game's page.

import { html } from 'lit-html';
import type { AgentArcadeElement } from '../../element/api';
import { isOn } from '../../lib/page-options';
import { bridge } from './bridge';
import { gameElement, inLooks, showFrame } from './frame';

export function showGame(settings: Map<string, string>, isOffline = false): AgentArcadeElement {
  const isEmbedded = isOn(settings.get('embed'));
  const practice = settings.get('practice')?.trim().toLowerCase();
  const game = gameElement(settings);
  game.toggleAttribute('data-page');
  const refresh = showFrame({
    settings,
    kind: isEmbedded
      ? 'embedded'
      : isOn(settings.get('exercise')) || settings.has('hide') || practice
        ? 'playing'
        : 'playing snug',
    current: () => (practice ? `set-${practice}` : game.state.game),
    isOffline,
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
  return game;
}
