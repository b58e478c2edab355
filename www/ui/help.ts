// The rules in two lines, and a button with its key for each action.

import type { Arcade } from '../core/arcade';
import { button, h } from '../lib/dom';
import { press } from './hand';
import type { Widget } from './widget';

const KEY_CAPS: Record<string, string | undefined> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

export function help(arcade: Arcade): Widget {
  const say = (part: string): string => arcade.words.say(`${arcade.config.game.name}-${part}`);
  const element = h('section.help', {}, h('p', {}, say('rules')), h('p.soft', {}, say('keys')));
  return {
    element,
    update: () => (element.hidden = arcade.session.insight !== undefined || arcade.session.isOver),
  };
}

export function pad(arcade: Arcade): Widget {
  const { name, controls } = arcade.config.game;
  const element = h('div.pad', { role: 'group', 'aria-label': arcade.words.say('pad-label') });
  element.dataset.input = controls.input;
  for (const { action, keys, slot } of controls.buttons) {
    const key = keys[0] ?? '';
    const cap = h('kbd', { 'aria-hidden': 'true' }, KEY_CAPS[key] ?? key.toUpperCase());
    const label = h('span', {}, arcade.words.say(`${name}-action-${action}`));
    const control = button(
      'key',
      { 'aria-keyshortcuts': key },
      () => press(arcade, action),
      cap,
      label,
    );
    control.style.gridArea = `${slot[1]} / ${slot[0]}`;
    element.append(control);
  }
  const update = (): void => {
    element.classList.toggle('unneeded', arcade.session.autoplay || arcade.session.isOver);
  };
  return { element, update };
}
