// site.js: the home page or a game's, built from the element that embed.js defines.

import { options } from 'virtual:games';
import { coreFile, homeFile } from 'virtual:site-files';
import type { AgentArcadeElement } from '../../element/api';
import { isOn } from '../../lib/page-options';
import { readSettings } from './frame';
import { showGame } from './page';

/** So that the service worker's downloads do not hold up the page's own. */
const INSTALL_DELAY_MS = 2000;

const settings = readSettings();
const isEmbedded = isOn(settings.get('embed'));
const isGame = isEmbedded || ['game', 'load', 'practice'].some((name) => settings.has(name));

async function showHome(): Promise<void> {
  ((await import(new URL(homeFile, location.href).href)) as typeof import('./home')).showHome(
    settings,
  );
}

const shown = isGame ? void showGame(settings) : showHome();

/** Here the game is all that a visitor has come for, so its AI follows the rules at once. */
async function prefetch(element: AgentArcadeElement): Promise<void> {
  const core = (await import(
    new URL(coreFile, location.href).href
  )) as typeof import('../../element/mount');
  // With these, the game first needs another file, or may offer no AI.
  const isUncertain = [...options.entries, 'load', 'practice', 'exercise', 'hide'].some((name) =>
    settings.has(name),
  );
  if (!isUncertain) await core.prefetchAgents(settings.get('game') ?? '');
  await element.ready;
  await core.arcadeOf(element)?.prefetch();
}

/** First what this game needs, and then the whole site, for when there is no network. */
async function fetchAhead(): Promise<void> {
  await shown;
  const element = document.querySelector('agent-arcade');
  await (element && isGame ? prefetch(element) : element?.ready);
  await new Promise((resolve) => setTimeout(resolve, INSTALL_DELAY_MS));
  await navigator.serviceWorker.register('service-worker.js');
}

// Where a browser has no service worker or forbids it, the site simply needs the network.
if (!isEmbedded && window === window.top) {
  const start = (): void => void fetchAhead().catch(() => undefined);
  start();
  addEventListener('online', start);
}
