// embed.js. It names no file that carries a hash, so a cached copy outlives updates of the site.

import { type Core, defineElement } from './element';
import { inTime, once } from '../lib/async';
import { preload } from '../lib/preload';

const script = document.currentScript;
const base = script instanceof HTMLScriptElement ? script.src : location.href;

async function loadCore(): Promise<Core> {
  const response = await fetch(new URL('assets/manifest.json', base), { cache: 'no-cache' });
  const manifest = (await response.json()) as { core: string; engine?: string };
  // The core takes two round trips to ask for it.
  if (manifest.engine) preload(new URL(manifest.engine, response.url));
  return (await import(new URL(manifest.core, response.url).href)) as Core;
}

defineElement(once(() => inTime(loadCore())));
