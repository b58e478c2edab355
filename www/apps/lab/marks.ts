// An assignment's questions with one student's marks, and the board of each failing case.

import { type TemplateResult, html } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { QuestionMark } from '../../generated/lab';
import { button, when } from '../../lib/elements';
import type { Lab } from './lab';
import type { Run } from './run';

export function markList(lab: Lab, run: Run, entrant: number): TemplateResult {
  const { words } = lab;
  const board = (question: number): unknown => {
    const [replay, picture] = run.contest?.boardOf(entrant, question) ?? [];
    return (
      replay &&
      html`<figure>
        <img alt=${words.say('grade-board')} src=${picture ?? ''} />
        ${button(words.say('lab-open-on-board'), () => lab.watch(replay), 'link')}
      </figure>`
    );
  };
  const item = (
    { title, demand, passed, points, max_points: most, feedback, output }: QuestionMark,
    index: number,
  ): TemplateResult =>
    html`<li class=${passed === undefined ? '' : passed ? 'passed' : 'failed'}>
      <div>
        <p>
          <strong>${index + 1}. ${title}</strong>
          <span class="points"
            >${passed === undefined ? words.say('lab-points', { points: most }) : `${passed ? '✓' : '✗'} ${words.say('grade-out-of', { points: points ?? 0, most })}`}</span
          >
        </p>
        <p class="soft">${demand}</p>
        ${when(feedback, () => html`<p>${feedback}</p>`)}
        ${when(output, () => html`<pre class="output" tabindex="0" .textContent=${output}></pre>`)}
      </div>
      ${guard([run.contest, entrant, feedback], () => board(index))}
    </li>`;
  return html`<ol class="marks">
    ${run.report?.rows[entrant]?.questions.map(item)}
  </ol>`;
}
