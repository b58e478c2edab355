// The whole game: its worst moves, a graph of who was ahead, and what each move gave away.

import { type TemplateResult, html } from 'lit-html';
import type { Judged, OthelloReport } from '../../../generated/worker';
import { button, when } from '../../../lib/elements';
import { plot } from '../../../lib/plot';
import { details, swatch } from '../../ui/reason';
import type { PanelMaker } from '../../ui/ui';
import { NO_MARKS, type Of } from '../analysis';
import { Search } from './search';

export const review: PanelMaker = (ui) => {
  const analysis = new Search<Of<OthelloReport, 'review'>>(ui);
  const isShown = ({ step }: Judged): boolean =>
    step === ui.view.summary.steps && ui.view.moves?.current === undefined;
  const visit = (step: number): (() => void) => ui.sends({ visit: [undefined, step] });
  /** Among the worst, the best move is left for the person to find. */
  const entry = (judged: Judged, key: string): TemplateResult => {
    const [{ words }, { step, isBlack, played, best, loss, isExact, tone }] = [ui, judged];
    const side = words.say(isBlack ? 'othello-black' : 'othello-white');
    const text = words.say(key, {
      step: step + 1,
      side,
      played,
      best,
      loss,
      basis: isExact ? 'exact' : 'estimate',
    });
    return html`<button
      type="button"
      class="entry"
      aria-current=${String(isShown(judged))}
      @click=${visit(step)}
    >
      ${swatch(tone)}<span>${text}</span>
    </button>`;
  };
  return {
    update() {
      analysis.ask({ type: 'review' });
      analysis.show(analysis.report?.moves.find(isShown)?.marks ?? NO_MARKS);
    },
    render() {
      const [{ words, view }, { moves = [], worst = [], total } = {}] = [ui, analysis.report];
      const reach = Math.max(8, ...moves.map(({ lead }) => Math.ceil(Math.abs(lead) / 8) * 8));
      const label = words.say('othello-review-graph');
      const series = [moves.map(({ step, lead }): [number, number] => [step + 1, lead])];
      const mistake = (judged: Judged): TemplateResult =>
        html`<li class="buttons">
          ${entry(judged, 'othello-review-mistake')}${button(words.say('practice-title'), ui.sends({ practise: [judged.step, judged.better] }), 'small outlined')}
        </li>`;
      const all = (): TemplateResult =>
        html`<ol class="moments">
          ${moves.map((judged) => html`<li>${entry(judged, judged.loss > 0 ? 'othello-review-loss' : 'othello-review-best')}</li>`)}
        </ol>`;
      return html`${analysis.progress()}
        <p class="verdict">${total && words.tell(total)}</p>
        ${when(
          worst.length,
          () =>
            html`<ol class="worst" aria-label=${words.say('othello-review-worst')}>
              ${worst.map(mistake)}
            </ol>`,
        )}
        ${when(
          moves.length,
          () =>
            html`<figure>
                ${plot({ label, series, x: [0, view.mainLength], y: [-reach, reach], cursor: view.summary.steps, size: [400, 110], onPick: (x) => visit(Math.round(x))() })}
                <figcaption class="soft">${label}</figcaption>
              </figure>
              ${details(ui, 'moves', words.say('othello-review-all'), all)}`,
        )}`;
    },
    close: () => analysis.close(),
  };
};
