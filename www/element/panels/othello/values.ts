// A value on every legal square, deepening while the panel is open.

import { html } from 'lit-html';
import type { OthelloReport } from '../../../generated/worker';
import type { PanelMaker } from '../../ui/ui';
import { NO_MARKS, type Of } from '../analysis';
import { Search } from './search';

export const values: PanelMaker = (ui) => {
  const analysis = new Search<Of<OthelloReport, 'values'>>(ui);
  return {
    update() {
      analysis.ask({ type: 'values' });
      analysis.show(analysis.report?.marks ?? NO_MARKS);
    },
    render() {
      const [{ words, view }, { report }] = [ui, analysis];
      const moves = report?.moves.map(
        ([square, value]) =>
          html`<button
            type="button"
            class="small"
            aria-label=${words.say('othello-analysis-play', { square, value })}
            ?disabled=${!view.isPersonsTurn}
            @click=${ui.sends({ press: square })}
          >
            <strong>${square}</strong> ${report.isExact ? '=' : '≈'}
            ${value > 0 ? '+' : ''}${words.tell(value)}
          </button>`,
      );
      return html`${analysis.progress()}${
        report &&
        html`<p class="verdict">${words.tell(report.status)}</p>
          <div class="buttons">${moves}</div>
          <p class="soft">${report.line && words.tell(report.line)}</p>`
      }`;
    },
    close: () => analysis.close(),
  };
};
