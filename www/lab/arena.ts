// Chosen agents on the same seeds, side by side.

import { GUEST } from '../core/arcade';
import { Problem } from '../core/problem';
import { button, h } from '../lib/dom';
import { agentPicker, agentTitle } from '../ui/agent-picker';
import type { Field } from '../ui/fields';
import type { Entrant } from './contest';
import type { Lab } from './lab';
import { Results } from './results';
import { trialForm } from './trial-form';

const RIVALS: Record<string, string[]> = {
  wumpus: ['logic', 'optimal'],
  snake: ['careful', 'planner'],
  othello: ['greedy', 'priority'],
};

export function arena(lab: Lab): HTMLElement {
  const { arcade, words } = lab;
  const { game } = arcade.config;
  const isRoundRobin = game.options.some(({ kind }) => kind.type === 'opponent');
  const [form, results, list] = [
    trialForm(lab, { hasOpponent: false }),
    new Results(lab, true),
    h('div.tool'),
  ];
  const pickers = new Set<Field>();
  const add = (agent: string): void => {
    const picker = agentPicker(arcade, words.say('agent'), [GUEST]);
    const remove = (): void => {
      pickers.delete(picker);
      row.remove();
      adder.focus();
    };
    const row = h(
      'div.row',
      {},
      picker.element,
      button('small', {}, remove, words.say('lab-remove')),
    );
    picker.set(agent);
    pickers.add(picker);
    list.append(row);
  };
  const adder = button('text', {}, () => add(game.defaultAgent), words.say('lab-add'));
  const entrant = (typed: string): Entrant => {
    if (typed === GUEST) return { name: words.say('agent-mine'), code: lab.code() };
    const agent = arcade.session.table.agent(typed);
    return {
      name: agentTitle(arcade, agent),
      agent,
    };
  };
  const start = async (): Promise<void> => {
    const least = isRoundRobin ? 2 : 1;
    if (pickers.size < least) throw new Problem('lab-too-few', { least });
    await results.run(
      form.get(),
      [...pickers].map((picker) => entrant(picker.get())),
      isRoundRobin,
    );
  };
  [GUEST, ...(RIVALS[game.name] ?? [game.defaultAgent])].forEach(add);
  return h(
    'div.tool',
    {},
    h('p', {}, words.say(isRoundRobin ? 'lab-arena-round-robin' : 'lab-arena-intro')),
    h(
      'div.columns',
      {},
      h(
        'div.tool',
        {},
        list,
        h(
          'div.buttons',
          {},
          adder,
          button('primary', {}, () => lab.attempt(start), words.say('lab-start')),
        ),
      ),
      form.element,
    ),
    results.element,
  );
}
