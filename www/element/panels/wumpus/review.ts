// Each decision of the game, judged by what was known when it was made.

import { html } from 'lit-html';
import type { Moment, WumpusQuery, WumpusReport } from '../../../generated/worker';
import { swatch } from '../../ui/reason';
import type { PanelMaker } from '../../ui/ui';
import { Analysis, type Of } from '../analysis';

export const review: PanelMaker = (ui) => {
  const analysis = new Analysis<WumpusQuery, Of<WumpusReport, 'review'>>(ui);
  const isShown = ({ step }: Moment): boolean => step === ui.view.summary.steps;
  return {
    update() {
      analysis.ask({ type: 'review' });
      analysis.show(analysis.report?.moments.find(isShown)?.marks);
    },
    render() {
      const [{ words }, { report }] = [ui, analysis];
      const rows = report?.moments.map((moment) => {
        const lines = [
          words.say('board-step', { step: moment.step + 1 }),
          ...moment.lines.map((line) => words.tell(line)),
        ];
        return html`<li>
          <button
            type="button"
            class="entry"
            aria-current=${String(isShown(moment))}
            @click=${ui.sends({ seek: moment.step })}
          >
            ${swatch(moment.tone)}<span>${lines.join(words.say('sentence-gap'))}</span>
          </button>
        </li>`;
      });
      return html`${analysis.progress()}
        <p class="verdict" role="status">${report?.summary && words.tell(report.summary)}</p>
        <ol class="moments">
          ${rows}
        </ol>`;
    },
    close: () => analysis.close(),
  };
};
