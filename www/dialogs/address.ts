// The addresses and settings that carry a game elsewhere.

import { site } from 'virtual:assets';
import { type Arcade, GUEST } from '../core/arcade';
import { button, h, setText } from '../lib/dom';
import type { Words } from '../lib/words';

/** Common servers refuse an address of more than 8 KB. */
const MAX_LINK_CHARACTERS = 6000;
/** No game of more steps packs that small, except by repeating itself. */
const MAX_LINKED_STEPS = 1_000_000;

/** The page that a link opens: the site's, or this offline file. */
export function pageAddress(): URL {
  return site ? new URL('index.html', site) : new URL(location.pathname, location.href);
}

/** The whole game and the step on screen, packed for `load`, unless that is too long. */
export function packedGame({ session }: Arcade): string | undefined {
  const packed = session.status.length <= MAX_LINKED_STEPS ? session.table.link() : undefined;
  return packed && packed.length <= MAX_LINK_CHARACTERS ? packed : undefined;
}

/** The game, and its agent and speed where they are not the usual ones. */
export function playSettings({ config: { game, agent, speed } }: Arcade): URLSearchParams {
  const settings = new URLSearchParams({ game: game.name });
  if (agent !== game.defaultAgent && agent !== GUEST) settings.set('agent', agent);
  if (speed !== game.controls.speed)
    settings.set('speed', speed === Infinity ? 'max' : String(speed));
  return settings;
}

/** Where a frame may not use the clipboard, the text is left selected. */
export function copyButton(
  words: Words,
  field: HTMLInputElement | HTMLTextAreaElement,
): HTMLElement {
  const result = h('span.soft', { role: 'status' });
  const copy = async (): Promise<void> => {
    field.select();
    await navigator.clipboard.writeText(field.value);
  };
  const onClick = (): void =>
    void copy().then(
      () => setText(result, words.say('copied')),
      () => setText(result, words.say('copy-by-hand')),
    );
  return h('span.buttons', {}, button('primary', {}, onClick, words.say('copy')), result);
}
