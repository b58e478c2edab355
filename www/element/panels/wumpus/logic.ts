// "Is this cell safe?": the proof, or two caves that disagree; and the knowledge base.

import { type TemplateResult, html } from 'lit-html';
import type { Step } from '../../../generated/worker';
import { details } from '../../ui/reason';
import type { PanelMaker } from '../../ui/ui';
import { asking, gallery } from './asking';

export const logic: PanelMaker = (ui) =>
  asking(ui, 'logic', (report) => {
    const { words } = ui;
    const steps = (all: Step[]): TemplateResult =>
      html`<ol class="proof">
        ${all.map((step) => html`<li>${words.tell(step.words)}<code>${step.formula}</code></li>`)}
      </ol>`;
    return html`<p class="verdict" role="status">${report.verdict && words.tell(report.verdict)}</p>
      ${gallery(ui, report.caves)}
      ${report.arguments.map((argument) => html`<section><strong>${words.tell(argument.claim)}</strong>${steps(argument.steps)}</section>`)}
      ${details(ui, 'facts', words.say('wumpus-knowledge-base', { count: report.facts.length }), () => steps(report.facts))}
      <p class="soft">${words.say('wumpus-symbols')}</p>`;
  });
