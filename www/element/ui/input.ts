// Keys, mouse, touch, and files that are dropped or pasted. Rust says what each means.

import { allowSound } from '../core/sound';
import type { Cell } from '../../generated/page';
import { keyOf } from './keys';
import type { Ui } from './ui';

const SWIPE_PIXELS = 18;

/** Keys count only while the focus is inside the element. */
export function listenToKeys(ui: Ui, frame: HTMLElement): void {
  // A list or a slider keeps the arrow keys only for someone who has reached it by keyboard.
  let isPointerUsed = false;
  const isForControl = ({ target, key }: KeyboardEvent): boolean => {
    const control = target as Element;
    if (key.startsWith('Arrow') && isPointerUsed && control.matches('select:not([size], dialog *)'))
      return false;
    const pressable = key === ' ' || key === 'Enter' ? ', button, summary' : '';
    return control.matches(`input, select, textarea, .scrolls, dialog, dialog *${pressable}`);
  };
  frame.addEventListener('pointerdown', () => (isPointerUsed = true));
  frame.addEventListener('keyup', ({ key }) => (isPointerUsed &&= key !== 'Tab'));
  frame.addEventListener('change', ({ target }) => {
    if (isPointerUsed && (target as Element).matches('select:not([size], dialog *, form *)'))
      ui.board.focus();
  });
  frame.addEventListener('keydown', (event) => {
    const key = keyOf(event);
    if (!key || event.altKey || isForControl(event) || ui.panel?.cover) return;
    if (ui.view.hasSound) allowSound();
    if (key === '?' && ui.shows('help')) {
      ui.showTab('why');
      ui.toggle('help');
    } else if (key === 'Enter' && ui.panel?.onPoint) ui.panel.onPoint(ui.arcade.session.cursor());
    // An arrow or Space that means nothing here should still not scroll the page away.
    else if (!ui.arcade.pressKey(key, event.repeat) && !/^(Arrow| $)/.test(key)) return;
    // Or the page around the game would scroll, or turn to its next slide.
    event.preventDefault();
    event.stopPropagation();
    if (key.startsWith('Arrow')) ui.board.focus();
  });
  frame.addEventListener('focusin', () => ui.update());
  frame.addEventListener('focusout', ({ relatedTarget }) => {
    // Later, since this may come in the middle of a drawing, which then gives the focus back.
    if (!(relatedTarget instanceof Node && frame.contains(relatedTarget)))
      queueMicrotask(
        () => (document.hasFocus() && frame.matches(':focus-within')) || ui.arcade.handle('blur'),
      );
  });
}

export function listenToPointer(ui: Ui, frame: HTMLElement): void {
  const [{ arcade, board }, { canvas }] = [ui, ui.board];
  /** Where the pointer went down or last swiped, while it is down. */
  let stroke: { x: number; y: number; hasSwiped: boolean } | undefined;
  const cellAt = ({ clientX, clientY }: MouseEvent): Cell | undefined => {
    const box = canvas.getBoundingClientRect();
    return arcade.session.cellAt(
      (clientX - box.left) / box.width,
      (clientY - box.top) / box.height,
    );
  };
  const aim = (cell?: Cell): void => {
    arcade.session.setCursor(cell);
    board.schedule();
  };

  // A thumb can steer beside the board too, where it hides nothing.
  const isSurface = ({ target }: Event): boolean =>
    target === canvas ||
    (ui.view.takesSwipes &&
      !ui.view.result &&
      (target as Element).closest('button, .swipes')?.localName === 'div');
  frame.addEventListener('pointerdown', (event) => {
    stroke = undefined;
    if (!isSurface(event)) return;
    board.focus();
    if (event.button === 0) stroke = { x: event.clientX, y: event.clientY, hasSwiped: false };
  });
  frame.addEventListener('pointermove', (event) => {
    if (!isSurface(event)) return;
    if (!ui.view.takesSwipes || ui.view.mode.type === 'edit')
      return aim(event.pointerType === 'mouse' ? cellAt(event) : undefined);
    const [dx, dy] = stroke ? [event.clientX - stroke.x, event.clientY - stroke.y] : [0, 0];
    if (Math.hypot(dx, dy) < SWIPE_PIXELS) return;
    const isAutoplay = ui.view.activity === 'autoplay';
    // The swipe that takes over is spent, or its next few pixels would start the snake.
    stroke = isAutoplay ? undefined : { x: event.clientX, y: event.clientY, hasSwiped: true };
    const horizontal = dx > 0 ? 'ArrowRight' : 'ArrowLeft';
    arcade.pressKey(
      Math.abs(dx) > Math.abs(dy) ? horizontal : dy > 0 ? 'ArrowDown' : 'ArrowUp',
      false,
    );
  });
  // Despite `touch-action`, Chromium flings after a quick swipe, and spends the next tap to stop it.
  const holdStill = (event: TouchEvent): void => {
    if (event.cancelable && isSurface(event) && getComputedStyle(canvas).touchAction === 'none')
      event.preventDefault();
  };
  frame.addEventListener('touchmove', holdStill, { passive: false });
  frame.addEventListener('pointerup', (event) => {
    const cell = stroke && !stroke.hasSwiped && event.target === canvas ? cellAt(event) : undefined;
    stroke = undefined;
    if (!cell) return;
    aim(cell);
    if (ui.panel?.onPoint && !ui.view.isPencilOn) ui.panel.onPoint(cell);
    else arcade.send({ point: cell });
  });
  // This follows a cancelled touch too.
  canvas.addEventListener('pointerleave', () => aim((stroke = undefined)));
  canvas.addEventListener('contextmenu', (event) => {
    const cell = ui.game.pencilMarks.length ? cellAt(event) : undefined;
    if (!cell) return;
    event.preventDefault();
    stroke = undefined;
    aim(cell);
    arcade.send('mark');
  });

  frame.addEventListener('pointerup', () => ui.view.hasSound && allowSound(), { capture: true });
  // After a click, Space and the arrows belong to the game again, not to what was clicked.
  frame.addEventListener('click', ({ detail, target }) => {
    const takesKeys = (target as Element).closest(
      'select, textarea, input:not([type=range]), label, dialog',
    );
    if (detail > 0 && !takesKeys && !ui.opened.dialog && getSelection()?.type !== 'Range')
      board.focus();
  });
}

export function listenToFiles(ui: Ui, frame: HTMLElement, signal: AbortSignal): void {
  const take = (event: Event, transfer: DataTransfer | null): void => {
    const file = transfer?.files[0];
    event.preventDefault();
    event.stopPropagation();
    if (file) ui.arcade.attempt(() => ui.arcade.openFile(file));
    else ui.arcade.send({ paste: transfer?.getData('text/plain') ?? '' });
  };
  const isWelcome = (event: DragEvent): unknown =>
    ui.shows('files') && event.dataTransfer?.types.includes('Files');
  frame.addEventListener('dragover', (event) => isWelcome(event) && event.preventDefault(), {
    signal,
  });
  frame.addEventListener('drop', (event) => isWelcome(event) && take(event, event.dataTransfer), {
    signal,
  });
  // Outside a text field, browsers send a paste to the document and not to what has the focus.
  const paste = (event: ClipboardEvent): void => {
    if (ui.shows('files') && frame.querySelector(':focus:not(input, textarea, dialog *)'))
      take(event, event.clipboardData);
  };
  document.addEventListener('paste', paste, { signal });
}
