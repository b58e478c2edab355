// site.js: the home page or a game's, built from the element that embed.js defines.

import homeFile from 'virtual:home-file';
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

async function keepForOffline(): Promise<void> {
  await shown;
  await document.querySelector('agent-arcade')?.ready;
  await new Promise((resolve) => setTimeout(resolve, INSTALL_DELAY_MS));
  await navigator.serviceWorker.register('service-worker.js');
}

// Where a browser has none or forbids it, the site simply needs the network.
if (!isEmbedded && window === window.top) keepForOffline().catch(() => undefined);
