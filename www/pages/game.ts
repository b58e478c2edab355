// A game's page: one element, set up from the address.

import { games } from 'virtual:games';
import type { AgentArcadeElement } from '../api';
import { PAGE_OPTIONS } from '../lib/page-options';

/** What mail and social sites add to a link. */
const TRACKERS = /^(utm_\w+|fbclid|gclid|msclkid|mc_[ce]id)$/;

export function gamePage(settings: Map<string, string>): AgentArcadeElement {
  const element = document.createElement('agent-arcade');
  const known = new Set([...PAGE_OPTIONS, ...games.flatMap(({ options }) => options)]);
  // Only known names become attributes: a link must not be able to set `onclick` or `style`.
  for (const [name, value] of settings) if (known.has(name)) element.setAttribute(name, value);
  const unknown = [...settings].filter(([name]) => !known.has(name) && !TRACKERS.test(name));

  const start = async (): Promise<void> => {
    await element.ready;
    const focus = (): void => {
      if (document.activeElement === document.body) element.focus({ preventScroll: true });
    };
    // In a frame it waits to be clicked, so as not to take the keys from the page around it.
    if (window === window.top) focus();
    document.addEventListener('click', focus);
    // The element refuses these by name, and keeps its game.
    if (unknown.length) await element.reset(Object.fromEntries(unknown));
  };
  // The element shows its own failures.
  start().catch(() => undefined);
  return element;
}
