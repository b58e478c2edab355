// The board for a screen reader: a grid to walk with the arrow keys, and each move announced.

import type { Arcade } from '../core/arcade';
import { fill, h, setText } from '../lib/dom';
import type { Board } from './board';
import { point } from './hand';
import { ARROWS } from './keys';
import { type Widget, whenChanged } from './widget';

/** Speech cannot keep up with more. */
const INTERVAL_MS = 400;
const MAX_STEPS_TOLD = 3;

export function reader(arcade: Arcade, board: Board): Widget {
  const { words } = arcade;
  const grid = h('div', { role: 'grid', 'aria-label': words.say('board-grid') });
  const news = h('p', { 'aria-live': 'polite', 'aria-atomic': 'true' });
  let told = { session: arcade.session, step: arcade.session.step };
  let timer: number | undefined;

  const render = (): void => {
    const { table } = arcade.session;
    const [rows, cursor, hadFocus] = [
      table.describe(),
      table.cursor(),
      grid.matches(':focus-within'),
    ];
    // The cells are kept where they can be, so that a reader keeps its place.
    if (
      grid.children.length !== rows.length ||
      grid.firstElementChild?.children.length !== rows[0]?.length
    ) {
      fill(
        grid,
        ...rows.map((row) =>
          h('div', { role: 'row' }, ...row.map(() => h('div', { role: 'gridcell' }))),
        ),
      );
    }
    const cells = grid.querySelectorAll<HTMLElement>('[role=gridcell]');
    rows.flat().forEach(({ cell, name, contents }, index) => {
      const element = cells.item(index);
      setText(element, words.tell([name, ...contents]));
      element.tabIndex = cell.x === cursor.x && cell.y === cursor.y ? 0 : -1;
      Object.assign(element.dataset, cell);
      if (hadFocus && element.tabIndex === 0) element.focus({ preventScroll: true });
    });
  };

  const announce = (): void => {
    const { session } = arcade;
    const since =
      told.session === session && told.step <= session.step ? told.step : session.step - 1;
    const entries = session.table.log().filter(({ step }) => step > since);
    const lines = entries
      .slice(session.game.hasLog ? -MAX_STEPS_TOLD : -1)
      .flatMap(({ lines }) => lines);
    if (lines.length)
      setText(
        news,
        [
          words.say('board-step', { step: session.step }),
          ...lines.map((line) => words.tell(line)),
        ].join(' '),
      );
    told = { session, step: session.step };
  };

  grid.addEventListener('focusin', ({ target }) => {
    const { x, y } = (target as HTMLElement).dataset;
    arcade.session.table.setCursor(Number(x), Number(y));
    board.showsCursor = true;
    board.schedule();
  });
  grid.addEventListener('click', (event) => {
    event.stopPropagation();
    (event.target as HTMLElement).focus({ preventScroll: true });
    point(arcade, board);
  });
  grid.addEventListener('keydown', (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== 'Enter') return;
    event.preventDefault();
    event.stopPropagation();
    if (arrow) arcade.session.table.nudge(...arrow);
    else point(arcade, board);
    render();
  });

  render();
  const later = (): void => {
    timer ??= window.setTimeout(() => {
      timer = undefined;
      render();
      announce();
    }, INTERVAL_MS);
  };
  const updates = [
    whenChanged(() => arcade.session.status, later),
    whenChanged(() => board.overlay.isEditing ?? board.isRevealed, later),
  ];
  return {
    element: h('div.unseen', {}, grid, news),
    update: () => updates.forEach((update) => update()),
  };
}
