// What the logic and odds tabs share: choosing a cell to ask about, and small pictures of caves.

import type { Cell, Mark, Sketch, WumpusQuery } from '../../generated/worker';
import { button, fill, h } from '../../lib/dom';
import { labelled } from '../../ui/fields';
import { legend } from '../../ui/why';
import { type Widget, whenChanged } from '../../ui/widget';
import type { Desk } from '../panel';

const SKETCH_PIXELS = 180;

export const cellName = ({ x, y }: Cell): string => `[${x + 1},${y + 1}]`;

/** Asks again whenever the position or the chosen cell changes. */
export function asking<Report extends { marks: Mark[]; size: [number, number] }>(
  desk: Desk,
  type: 'logic' | 'odds',
  render: (report: Report, ask: (cell: Cell) => void) => void,
  ...parts: HTMLElement[]
): Widget {
  const { arcade } = desk;
  const { words } = arcade;
  const [select, key, help] = [
    h('select'),
    h('div'),
    h('p.soft', {}, words.say(`wumpus-ask-${type}`)),
  ];
  let [asked, cells, session]: [Cell | undefined, Cell[], unknown] = [
    undefined,
    [],
    arcade.session,
  ];
  const walk = button(
    'small',
    { hidden: true },
    () =>
      arcade.attempt(() => {
        if (asked) arcade.session.table.setCursor(asked.x, asked.y);
        return arcade.session.walk(arcade.session.table.pointed());
      }),
    words.say('wumpus-walk-there'),
  );

  const show = (report: Report): void => {
    const [width, height] = report.size;
    const all = Array.from({ length: width * height }, (_, index) => ({
      x: Math.floor(index / height),
      y: index % height,
    }));
    if (all.map(cellName).join() !== cells.map(cellName).join())
      fill(
        select,
        h('option', { value: '' }, '–'),
        ...all.map((cell) => h('option', {}, cellName(cell))),
      );
    cells = all;
    select.value = asked ? cellName(asked) : '';
    help.hidden = asked !== undefined;
    walk.hidden = !asked || arcade.session.isOver;
    fill(key, legend(words, report.marks));
    desk.setOverlay({ marks: report.marks, onPoint: ask });
    render(report, ask);
  };
  const ask = (cell: Cell | undefined): void => {
    asked = cell;
    desk.study({ type, cell } satisfies WumpusQuery, arcade.session.step, show);
  };
  const refresh = (): void => {
    ask(session === arcade.session ? asked : undefined);
    session = arcade.session;
  };
  select.addEventListener('change', () => ask(cells[select.selectedIndex - 1]));
  desk.setOverlay({ marks: [], onPoint: ask });
  return {
    element: h(
      'div.tool',
      {},
      help,
      h('div.buttons', {}, labelled(words.say('wumpus-ask-cell'), select), walk),
      ...parts,
      key,
    ),
    update: whenChanged(() => arcade.session.status, refresh),
  };
}

export function gallery({ arcade, board }: Desk, sketches: Sketch[]): HTMLElement | false {
  const figure = ({ caption, marks }: Sketch): HTMLElement => {
    const picture = board.picture(arcade.session.table, SKETCH_PIXELS, { sketch: marks });
    const things = marks.flatMap((mark) =>
      'sprite' in mark
        ? `${arcade.words.say(`wumpus-tool-${mark.sprite.sprite}`)} ${cellName(mark.sprite.cell)}`
        : [],
    );
    Object.assign(picture, {
      role: 'img',
      ariaLabel: arcade.words.tell(things) || arcade.words.say('wumpus-tool-clear'),
    });
    return h('figure', {}, picture, h('figcaption', {}, arcade.words.tell(caption)));
  };
  return sketches.length > 0 && h('div.gallery', {}, ...sketches.map(figure));
}
