// "Is this cell safe?": the proof, or two caves that disagree; and the knowledge base.

import type { LogicReport, Step } from '../../generated/worker';
import { fill, h, setText } from '../../lib/dom';
import type { Panel } from '../panel';
import { asking, gallery } from './asking';

export const logic: Panel = (desk) => {
  const { words } = desk.arcade;
  const [verdict, answer, title, facts] = [
    h('p.verdict', { role: 'status' }),
    h('div.tool'),
    h('summary'),
    h('div'),
  ];
  const steps = (all: Step[]): HTMLElement =>
    h(
      'ol.proof',
      {},
      ...all.map((step) => h('li', {}, words.tell(step.words), h('code', {}, step.formula))),
    );
  const render = (report: LogicReport): void => {
    setText(verdict, report.verdict ? words.tell(report.verdict) : '');
    fill(
      answer,
      gallery(desk, report.caves),
      ...report.arguments.map((argument) =>
        h('section', {}, h('strong', {}, words.tell(argument.claim)), steps(argument.steps)),
      ),
    );
    setText(title, words.say('wumpus-knowledge-base', { count: report.facts.length }));
    fill(facts, steps(report.facts));
  };
  setText(title, words.say('wumpus-knowledge-base', { count: 0 }));
  return asking(
    desk,
    'logic',
    render,
    verdict,
    answer,
    h('details', {}, title, facts),
    h('p.soft', {}, words.say('wumpus-symbols')),
  );
};
