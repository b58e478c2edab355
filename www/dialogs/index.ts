// Share and Embed, which load on first use.

import type { Arcade } from '../core/arcade';
import { button, h, icon } from '../lib/dom';
import type { Board } from '../ui/board';
import { embed } from './embed';
import { share } from './share';

export function openDialog(name: 'share' | 'embed', arcade: Arcade, board: Board): void {
  const { words } = arcade;
  // The position to pass on must hold still.
  const { autoplay, isHeld } = arcade.session;
  arcade.session.hold();
  const close = button(
    'plain',
    { 'aria-label': words.say('dismiss') },
    () => dialog.close(),
    icon('M6 6l12 12M18 6 6 18'),
  );
  const content = name === 'share' ? share(arcade, board) : embed(arcade, autoplay);
  const dialog = h(
    `dialog.${name}`,
    { 'aria-label': words.say(name) },
    h('div.title', {}, h('h2', {}, words.say(name)), close),
    content,
  );
  dialog.addEventListener('close', () => {
    dialog.remove();
    arcade.session.setAutoplay(autoplay);
    if (!isHeld) arcade.session.resume();
  });
  board.stage.parentElement?.append(dialog);
  dialog.showModal();
}
