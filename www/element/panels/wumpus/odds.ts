// The chance of each frontier cell, and the possible worlds behind one of them.

import { html } from 'lit-html';
import { button } from '../../../lib/elements';
import type { PanelMaker } from '../../ui/ui';
import { asking, cellName, gallery } from './asking';

const COLUMNS = ['odds-column-cell', 'tool-pit', 'tool-wumpus', 'odds-column-death'];

export const odds: PanelMaker = (ui) =>
  asking(ui, 'odds', ({ lines, worlds, frontier }, ask) => {
    const { words } = ui;
    return html`<div class="tool" role="status">
        ${lines.map((line, index) => html`<p class=${index ? '' : 'verdict'}>${words.tell(line)}</p>`)}
      </div>
      ${gallery(ui, worlds)}
      <table class="data">
        <thead>
          <tr>
            ${COLUMNS.map((key) => html`<th scope="col">${words.say(`wumpus-${key}`)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${frontier.map(
            ({ cell, pit, wumpus, death }) =>
              html`<tr>
                <th scope="row">${button(cellName(cell), () => ask(cell), 'link')}</th>
                <td>${pit}</td>
                <td>${wumpus}</td>
                <td>${death}</td>
              </tr>`,
          )}
        </tbody>
      </table>`;
  });
