// The keyboard. Keys count only while the focus is inside the element.

import type { Arcade } from '../core/arcade';
import type { Board } from './board';
import { askForHint, point, press, startNewGame } from './hand';

export const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

export function listenToKeys(arcade: Arcade, frame: HTMLElement, board: Board): void {
  frame.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isForControl(event)) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const effect = effectOf(key, arcade, board);
    if (!effect) return;
    // Or the page around the game would scroll, or turn to its next slide.
    event.preventDefault();
    event.stopPropagation();
    const movesCursor = hasCursor(arcade, board) && key in ARROWS;
    // A held key must not walk the explorer into a pit.
    if (!event.repeat || movesCursor) effect();
  });
  frame.addEventListener('focusin', () => arcade.changed());
  frame.addEventListener('focusout', ({ relatedTarget }) => {
    // Nobody is steering any more.
    if (!(relatedTarget instanceof Node && frame.contains(relatedTarget)))
      arcade.session.stopClock();
  });
}

function hasCursor(arcade: Arcade, board: Board): boolean {
  return board.overlay.isEditing ?? arcade.config.game.controls.input === 'cursor';
}

function isForControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  const activates = key === ' ' || key === 'Enter';
  return target.matches(
    `input, select, textarea, .log, [role=tabpanel], dialog, dialog *${activates ? ', button, summary' : ''}`,
  );
}

function effectOf(key: string, arcade: Arcade, board: Board): (() => void) | undefined {
  const { session, config } = arcade;
  if (board.overlay.cover) return undefined;
  const { input, buttons } = session.game.controls;
  const action = buttons.find(({ keys }) => keys.includes(key))?.action;
  const arrow = ARROWS[key];
  if (action && !board.overlay.isEditing) return () => press(arcade, action);
  if (key === 'h' && !config.hidden.has('hint') && !session.isOver) return () => askForHint(arcade);
  if (key === 'n' && !config.hidden.has('new') && session.isOver) return () => startNewGame(arcade);
  if (input === 'steering' && key === ' ') return () => session.toggleClock();
  if (hasCursor(arcade, board) && (arrow || key === 'Enter' || key === ' ')) {
    return () => {
      if (arrow) session.table.nudge(...arrow);
      else point(arcade, board);
      board.showsCursor = true;
      board.focus();
      board.schedule();
    };
  }
  // An arrow or Space that means nothing here should still not scroll the page away.
  return arrow || key === ' ' ? () => undefined : undefined;
}
