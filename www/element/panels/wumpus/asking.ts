// What the logic and odds panels share: choosing a cell to ask about, and small pictures of caves.

import { type TemplateResult, html } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { Cell, Sketch, WumpusQuery, WumpusReport } from '../../../generated/worker';
import { type Content, button, field, select, when } from '../../../lib/elements';
import type { Panel, Ui } from '../../ui/ui';
import { Analysis, NO_MARKS, type Of } from '../analysis';

const SKETCH_PIXELS = 180;

export const cellName = ({ x, y }: Cell): string => `[${x + 1},${y + 1}]`;

/** Asks again whenever the position or the chosen cell changes. */
export function asking<Type extends 'logic' | 'odds'>(
  ui: Ui,
  type: Type,
  render: (report: Of<WumpusReport, Type>, ask: (cell: Cell) => void) => Content,
): Panel {
  // The last report stays on show until the next, so that nothing flickers.
  let report: Of<WumpusReport, 'logic' | 'odds'> | undefined;
  let [asked, serial]: [Cell | undefined, number] = [undefined, ui.view.serial];
  const analysis = new Analysis<WumpusQuery, NonNullable<typeof report>>(
    ui,
    (latest) => (report = latest),
  );
  const ask = (cell?: Cell): void => {
    asked = cell;
    ui.update();
  };
  const walk = (): void => {
    ui.arcade.send({ pencil: false });
    ui.arcade.session.setCursor(asked);
    if (asked) ui.arcade.send({ point: asked });
  };
  return {
    update() {
      if (serial !== ui.view.serial)
        [asked, serial, report] = [undefined, ui.view.serial, undefined];
      analysis.ask({ type, cell: asked });
      analysis.show(report?.marks ?? NO_MARKS);
    },
    onPoint: ask,
    render() {
      const { words } = ui;
      if (!report) return analysis.progress();
      const [width, height] = report.size;
      const cells = Array.from({ length: width * height }, (_, index) => ({
        x: Math.floor(index / height),
        y: index % height,
      }));
      const [label, names] = [words.say('wumpus-ask-cell'), ['–', ...cells.map(cellName)]];
      const choose = (name: string): void => ask(cells[names.indexOf(name) - 1]);
      return html`${when(!asked, () => html`<p class="soft">${words.say(`wumpus-ask-${type}`)}</p>`)}
        <div class="buttons">
          ${field(
            label,
            select(
              label,
              names.map((name) => [name, name]),
              asked ? cellName(asked) : '–',
              choose,
            ),
          )}
          ${when(asked && ui.view.isPersonsTurn, () => button(words.say('wumpus-walk-there'), walk, 'small'))}
        </div>
        ${render(report as Of<WumpusReport, Type>, ask)}${guard([report, words], () => analysis.legend(report?.marks))}`;
    },
    close: () => analysis.close(),
  };
}

export function gallery({ arcade, board, words }: Ui, sketches: Sketch[]): unknown {
  const figure = ({ caption, marks }: Sketch): TemplateResult => {
    const canvas = document.createElement('canvas');
    const things = marks.flatMap((mark) =>
      'sprite' in mark
        ? `${words.say(`wumpus-tool-${mark.sprite.sprite}`)} ${cellName(mark.sprite.cell)}`
        : [],
    );
    board.draw(canvas, SKETCH_PIXELS, (...given) => arcade.session.paintSketch(...given, marks));
    canvas.setAttribute('role', 'img');
    canvas.setAttribute('aria-label', words.tell(things) || words.say('wumpus-tool-clear'));
    return html`<figure>
      ${canvas}
      <figcaption>${words.tell(caption)}</figcaption>
    </figure>`;
  };
  return guard([sketches, words], () =>
    when(sketches.length, () => html`<div class="gallery">${sketches.map(figure)}</div>`),
  );
}
