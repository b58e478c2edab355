// The chance of each frontier cell, and the possible worlds behind one of them.

import type { Cell, OddsReport } from '../../generated/worker';
import { button, fill, h } from '../../lib/dom';
import type { Panel } from '../panel';
import { asking, cellName, gallery } from './asking';

export const odds: Panel = (desk) => {
  const { words } = desk.arcade;
  const [lines, worlds, rows] = [h('div.tool', { role: 'status' }), h('div'), h('tbody')];
  const columns = ['odds-column-cell', 'tool-pit', 'tool-wumpus', 'odds-column-death'].map((key) =>
    h('th', { scope: 'col' }, words.say(`wumpus-${key}`)),
  );
  const render = (report: OddsReport, ask: (cell: Cell) => void): void => {
    fill(
      lines,
      ...report.lines.map((line, index) => h(index ? 'p' : 'p.verdict', {}, words.tell(line))),
    );
    fill(worlds, gallery(desk, report.worlds));
    fill(
      rows,
      ...report.frontier.map(({ cell, pit, wumpus, death }) =>
        h(
          'tr',
          {},
          h(
            'th',
            { scope: 'row' },
            button('link', { tabindex: -1 }, () => ask(cell), cellName(cell)),
          ),
          ...[pit, wumpus, death].map((chance) => h('td', {}, chance)),
        ),
      ),
    );
  };
  return asking(
    desk,
    'odds',
    render,
    lines,
    worlds,
    h('table.data', {}, h('thead', {}, h('tr', {}, ...columns)), rows),
  );
};
