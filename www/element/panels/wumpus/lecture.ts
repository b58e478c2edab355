// A proof for a lecture: one more line on each page, with that line drawn on the board.

import { type TemplateResult, html, nothing } from 'lit-html';
import type { Cell, CellProof, Mark, Step } from '../../../generated/worker';
import { when } from '../../../lib/elements';
import { keepLitInView } from '../../ui/in-view';
import { sentence } from '../../ui/stage';
import type { Ui } from '../../ui/ui';
import { type ProofPage, cellName, gallery } from './asking';

function marksOf({ words }: Ui, asked: Cell, steps: Step[], isLastLit: boolean): Mark[] {
  const labels = new Map<string, Mark>();
  const marks: Mark[] = [{ ring: { cell: asked } }];
  steps.forEach(({ premise, settles }, index) => {
    const isLit = isLastLit && index === steps.length - 1;
    for (const [cell, word] of premise ? [premise, ...settles] : settles) {
      // A later word on the same hazard replaces a guess. A percept is about none.
      const about = `${cellName(cell)} ${JSON.stringify(word.args)}`;
      const tone = isLit ? 'chosen' : 'neutral';
      labels.set(word === premise?.[1] ? about + word.key : about, {
        label: { cell, text: words.tell(word), tone },
      });
      if (!premise || !isLit) continue;
      const [dx, dy] = [cell.x - premise[0].x, cell.y - premise[0].y];
      if (Math.abs(dx) + Math.abs(dy) === 1) marks.push({ arrow: { from: premise[0], dx, dy } });
    }
  });
  return [...marks, ...labels.values()];
}

export function proofPages(ui: Ui, proof: CellProof): ProofPage[] {
  const { words } = ui;
  const { cell, question, verdict, caves } = proof;
  // One hazard is enough to kill, whatever is known of the other.
  const fatal = proof.arguments.find(({ isFatal }) => isFatal);
  const steps = (fatal ? [fatal] : proof.arguments).flatMap(({ steps }) => steps);
  const conclusion = caves.length
    ? words.tell(verdict)
    : words.say(fatal ? 'wumpus-so-deadly' : 'wumpus-so-safe', question.args);
  const lines = [...steps.map((step) => words.tell(step.words)), conclusion];
  return lines.map((_, lit) => {
    const line = (text: string, index: number): TemplateResult =>
      html`<li aria-current=${index === lit ? 'step' : nothing}>
        <p>${sentence(ui, text)}</p>
      </li>`;
    const isLast = lit === steps.length;
    return {
      marks: marksOf(ui, cell, steps.slice(0, lit + 1), !isLast),
      slide: () => ({
        title: html`${sentence(ui, words.tell(question))}`,
        words: html`<ol class="proof-lines" ${keepLitInView(lit)}>
          ${lines.slice(0, lit + 1).map(line)}
        </ol>`,
        aside: when(isLast, () => html`${gallery(ui, caves)}`),
      }),
    };
  });
}
