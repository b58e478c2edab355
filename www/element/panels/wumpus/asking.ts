// What the logic and odds panels share: choosing a cell to ask about, and small pictures of caves.

import { type TemplateResult, html } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { Cell, Mark, Sketch, WumpusQuery, WumpusReport } from '../../../generated/worker';
import { type Content, button, field, select, when } from '../../../lib/elements';
import type { Panel, Slide, Ui } from '../../ui/ui';
import { Analysis, NO_MARKS, type Of } from '../analysis';

const SKETCH_PIXELS = 180;

export const cellName = ({ x, y }: Cell): string => `[${x + 1},${y + 1}]`;

export interface ProofPage {
  marks: Mark[];
  slide: () => Slide;
}

/** Asks again whenever the position or the chosen cell changes. A lecture's pages follow the move's. */
export function asking<Type extends 'logic' | 'odds'>(
  ui: Ui,
  type: Type,
  render: (report: Of<WumpusReport, Type>, ask: (cell: Cell) => void) => Content,
  lecture?: (report: Of<WumpusReport, Type>) => ProofPage[],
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
    if (ui.view.present) ui.arcade.send({ turn: { page: 2, pages: 2, action: undefined } });
    ui.update();
  };
  let step = ui.view.summary.steps;
  let made: { report: unknown; words: unknown; pages: ProofPage[] } | undefined;
  const pages = (): ProofPage[] | undefined => {
    const [{ words, view }, { report }] = [ui, analysis];
    if (view.ending) return [];
    if (report && (made?.report !== report || made.words !== words))
      made = { report, words, pages: lecture?.(report as Of<WumpusReport, Type>) ?? [] };
    return report && made?.pages;
  };
  const pageAt = (page: number, all = pages() ?? []): ProofPage | undefined =>
    all[Math.min(page - 2, all.length - 1)];
  const walk = (): void => {
    ui.arcade.send({ pencil: false });
    ui.arcade.session.setCursor(asked);
    if (asked) ui.arcade.send({ point: asked });
  };
  return {
    update() {
      if (serial !== ui.view.serial)
        [asked, serial, report] = [undefined, ui.view.serial, undefined];
      const { present, summary } = ui.view;
      // A lecture goes on to what is new.
      if (present && step !== summary.steps) asked = undefined;
      step = summary.steps;
      analysis.ask({ type, cell: asked });
      analysis.show(present ? pageAt(present.page)?.marks : (report?.marks ?? NO_MARKS));
    },
    pages: (all = pages()) => all && { count: 1 + all.length },
    slide: (page) => pageAt(page)?.slide(),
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
      return html`${when(!asked, () => html`<p class="verdict">${words.say(`wumpus-ask-${type}`)}</p>`)}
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
    board.draw(canvas, SKETCH_PIXELS, (...given) =>
      arcade.session.paintSketch(...given, marks, board.leastType),
    );
    canvas.setAttribute('role', 'img');
    canvas.setAttribute('aria-label', words.tell(things) || words.say('wumpus-tool-clear'));
    return html`<figure>
      ${canvas}
      <figcaption>${words.tell(caption)}</figcaption>
    </figure>`;
  };
  return guard([sketches, words, board.leastType], () =>
    when(sketches.length, () => html`<div class="gallery">${sketches.map(figure)}</div>`),
  );
}
