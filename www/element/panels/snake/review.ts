// Why a game was lost, and the way back to the last step that can be saved.

import { html } from 'lit-html';
import type { SnakeQuery, SnakeReport } from '../../../generated/worker';
import { type Content, button, when } from '../../../lib/elements';
import type { PanelMaker } from '../../ui/ui';
import { Analysis } from '../analysis';

export const review: PanelMaker = (ui) => {
  const analysis = new Analysis<SnakeQuery, SnakeReport>(ui);
  const rescue = (step: number): Content => {
    const { words } = ui;
    const watch = (): void =>
      [{ seek: step }, { agent: 'planner' }, { autoplay: true }].forEach((command) =>
        ui.arcade.send(command),
      );
    return html`<p>${words.say('snake-rescue-found', { step })}</p>
      ${when(
        ui.shows('timeline'),
        () =>
          html`<div class="buttons">
            ${button(words.say('snake-rescue-jump', { step }), ui.sends({ seek: step }))}${when(ui.shows('agent') && ui.shows('autoplay'), () => button(words.say('snake-rescue-watch'), watch))}
          </div>`,
      )}`;
  };
  const isRunning = (): boolean =>
    !ui.view.ending && ['running', 'autoplay'].includes(ui.view.activity);
  return {
    update() {
      if (!isRunning()) analysis.ask({ type: 'review' });
      analysis.show(ui.view.ending && analysis.report?.marks);
    },
    render() {
      const [{ words }, { report }] = [ui, analysis];
      if (isRunning()) return html`<p class="verdict">${words.say('snake-review-waiting')}</p>`;
      return html`<p class="verdict" role="status">${report && words.tell(report.cause)}</p>
        ${analysis.legend(report?.marks)}${analysis.progress()}${report?.rescue === undefined ? undefined : rescue(report.rescue)}`;
    },
    close: () => analysis.close(),
  };
};
