// site.js: the home page or a game's, built from the element that embed.js defines.

import { isOn } from '../../lib/page-options';
import { readSettings } from './frame';
import { showHome } from './home';
import { showGame } from './page';

/** So that the service worker's downloads do not hold up the page's own. */
const INSTALL_DELAY_MS = 2000;

const settings = readSettings();
const isEmbedded = isOn(settings.get('embed'));
if (isEmbedded || settings.has('game') || settings.has('load')) showGame(settings);
else showHome(settings);

async function keepForOffline(): Promise<void> {
  await document.querySelector('agent-arcade')?.ready;
  await new Promise((resolve) => setTimeout(resolve, INSTALL_DELAY_MS));
  await navigator.serviceWorker.register('service-worker.js');
}

// Where a browser has none or forbids it, the site simply needs the network.
if (!isEmbedded && window === window.top) keepForOffline().catch(() => undefined);
