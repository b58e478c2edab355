// "Is this cell safe?": the proof, or two caves that disagree; and the knowledge base.

import { type TemplateResult, html } from 'lit-html';
import type { Step } from '../../../generated/worker';
import { details } from '../../ui/reason';
import type { PanelMaker } from '../../ui/ui';
import { asking, gallery } from './asking';
import { proofPages } from './lecture';

export const logic: PanelMaker = (ui) =>
  asking(
    ui,
    'logic',
    (report) => {
      const [{ words }, { answer }] = [ui, report];
      const steps = (all: Step[]): TemplateResult =>
        html`<ol class="proof">
          ${all.map((step) => html`<li>${words.tell(step.words)}<code>${step.formula}</code></li>`)}
        </ol>`;
      return html`<p class="verdict" role="status">${answer && words.tell(answer.verdict)}</p>
        ${answer && gallery(ui, answer.caves)}
        ${answer?.arguments.map((argument) => html`<section><strong>${words.tell(argument.claim)}</strong>${steps(argument.steps)}</section>`)}
        ${details(ui, 'facts', words.say('wumpus-knowledge-base', { count: report.facts.length }), () => steps(report.facts))}
        <p class="soft">${words.say('wumpus-symbols')}</p>`;
    },
    ({ answer, news }) => (answer ? [answer] : news).flatMap((proof) => proofPages(ui, proof)),
  );
