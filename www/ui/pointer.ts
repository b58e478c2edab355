// Mouse and touch on the board, and handing the keyboard back to it.

import type { Arcade } from '../core/arcade';
import type { Board } from './board';
import { point, press } from './hand';

const SWIPE_PIXELS = 18;

export function listenToPointer(arcade: Arcade, frame: HTMLElement, board: Board): void {
  const { canvas } = board;
  /** Where the pointer went down or last swiped, while it is down. */
  let stroke: { x: number; y: number; hasSwiped: boolean } | undefined;

  const aim = (event: PointerEvent): boolean => {
    const box = canvas.getBoundingClientRect();
    const [x, y] = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    return arcade.session.table.aim(x, y);
  };
  const showCursor = (isShown: boolean): void => {
    board.showsCursor = isShown;
    board.schedule();
  };

  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    board.focus();
    stroke = { x: event.clientX, y: event.clientY, hasSwiped: false };
  });
  canvas.addEventListener('pointermove', (event) => {
    const { input, buttons } = arcade.config.game.controls;
    if (input !== 'steering') return showCursor(event.pointerType === 'mouse' && aim(event));
    if (!stroke) return;
    const [dx, dy] = [event.clientX - stroke.x, event.clientY - stroke.y];
    if (Math.hypot(dx, dy) < SWIPE_PIXELS) return;
    const horizontal = dx > 0 ? 'ArrowRight' : 'ArrowLeft';
    const key = Math.abs(dx) > Math.abs(dy) ? horizontal : dy > 0 ? 'ArrowDown' : 'ArrowUp';
    stroke = { x: event.clientX, y: event.clientY, hasSwiped: true };
    const action = buttons.find(({ keys }) => keys.includes(key))?.action;
    if (action) press(arcade, action);
  });
  // Despite `touch-action`, Chromium flings after a quick swipe, and spends the next tap to stop it.
  canvas.addEventListener(
    'touchmove',
    (event) => {
      if (event.cancelable && getComputedStyle(canvas).touchAction === 'none')
        event.preventDefault();
    },
    { passive: false },
  );
  canvas.addEventListener('pointerup', (event) => {
    if (stroke && !stroke.hasSwiped && aim(event)) point(arcade, board);
    stroke = undefined;
  });
  // This follows a cancelled touch too.
  canvas.addEventListener('pointerleave', () => {
    stroke = undefined;
    showCursor(false);
  });

  // After a click, Space and the arrows belong to the game again, not to what was clicked.
  frame.addEventListener('click', ({ detail, target }) => {
    const takesKeys =
      target instanceof Element &&
      target.closest('select, textarea, input:not([type=range]), label, dialog, agent-arcade');
    if (
      detail > 0 &&
      !takesKeys &&
      !frame.querySelector('dialog[open]') &&
      getSelection()?.type !== 'Range'
    )
      board.focus();
  });
}
