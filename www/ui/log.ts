import type { Arcade } from '../core/arcade';
import { fill, h } from '../lib/dom';
import { type Widget, whenChanged } from './widget';

/** The game's story, newest first. */
export function log(arcade: Arcade): Widget {
  const { words } = arcade;
  const title = words.say('log-title');
  const list = h('ol.log', { tabindex: 0, 'aria-label': title });
  const element = h('details', { open: true }, h('summary', {}, title), list);
  const render = (): void => {
    const entries = arcade.session.table.log().reverse();
    const rows = entries.map(({ step, lines }) => {
      const text = lines.map((line) => words.tell(line)).join(words.say('sentence-gap'));
      return h('li', {}, h('span.soft', {}, String(step)), h('span', {}, text));
    });
    element.hidden = rows.length === 0;
    fill(list, ...rows);
  };
  return { element, update: whenChanged(() => arcade.session.status, render) };
}
