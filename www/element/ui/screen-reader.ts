// The board for a screen reader: a grid to walk with the arrow keys, and each move announced.

import { html, render } from 'lit-html';
import type { Cell } from '../../generated/page';
import { layOutNow } from '../../lib/elements';
import type { Ui } from './ui';

/** Speech cannot keep up with more. */
const INTERVAL_MS = 400;
const MAX_STEPS_TOLD = 3;
const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

export class ScreenReader {
  private readonly element = Object.assign(document.createElement('div'), { className: 'unseen' });
  private told?: { serial: number; step: number };
  private news = '';
  private timer?: number;
  private seen?: { view: unknown; lang: string };

  constructor(private readonly ui: Ui) {}

  render(): HTMLElement | undefined {
    const { arcade, view, words } = this.ui;
    if (arcade.host.hasAttribute('inert')) return undefined;
    if (this.seen?.lang !== words.lang) this.draw();
    else if (this.seen.view !== view)
      this.timer ??= window.setTimeout(() => this.draw(), INTERVAL_MS);
    this.seen = { view, lang: words.lang };
    return this.element;
  }

  private draw(): void {
    this.timer = undefined;
    const { arcade, view, words, board } = this.ui;
    const { session } = arcade;
    const [rows, cursor, step] = [session.describe(), session.cursor(), view.summary.steps];
    if (this.told && (this.told.serial !== view.serial || this.told.step !== step)) {
      const since =
        this.told.serial === view.serial && this.told.step < step ? this.told.step : step - 1;
      const lines = session
        .log()
        .filter((entry) => entry.step > since)
        .slice(-MAX_STEPS_TOLD)
        .flatMap(({ lines }) => lines);
      this.news = [
        words.say('board-step', { step }),
        ...lines.map((line) => words.tell(line)),
      ].join(' ');
    }
    this.told = { serial: view.serial, step };
    const aim = (cell?: Cell): void => {
      if (cell) session.setCursor(cell);
      board.schedule();
    };
    const point = (event: Event, cell: Cell): void => {
      event.stopPropagation();
      aim(cell);
      arcade.send({ point: cell });
    };
    const onKey = (event: KeyboardEvent, row: number, column: number, cell: Cell): void => {
      const arrow = ARROWS[event.key];
      if (!arrow && event.key !== 'Enter') return;
      event.preventDefault();
      event.stopPropagation();
      if (arrow) aim(rows[row + arrow[1]]?.[column + arrow[0]]?.cell);
      else point(event, cell);
      this.draw();
    };
    const hadFocus = this.element.matches(':focus-within');
    render(
      html`<div role="grid" aria-label=${words.say('board-grid')}>
          ${rows.map(
            (cells, row) =>
              html`<div role="row">
                ${cells.map(
                  ({ cell, name, contents }, column) =>
                    html`<div
                      role="gridcell"
                      tabindex=${cell.x === cursor.x && cell.y === cursor.y ? 0 : -1}
                      @focus=${() => aim(cell)}
                      @click=${(event: Event) => point(event, cell)}
                      @keydown=${(event: KeyboardEvent) => onKey(event, row, column, cell)}
                    >
                      ${words.tell([name, ...contents])}
                    </div>`,
                )}
              </div>`,
          )}
        </div>
        <p aria-live="polite" aria-atomic="true">${this.news}</p>`,
      this.element,
    );
    layOutNow(this.element);
    if (hadFocus)
      this.element.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }
}
