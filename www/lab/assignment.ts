// An assignment: the form in which an instructor makes one, and the card that a student sees.

import { Problem } from '../core/problem';
import { copyButton } from '../dialogs/address';
import { button, fill, h } from '../lib/dom';
import { isPrivate } from '../lib/snippets';
import type { Words } from '../lib/words';
import { swatch } from '../ui/why';
import { type Assignment, type Goal, pack } from './assignment-link';
import type { Tally } from './contest';
import type { Lab } from './lab';
import { Results } from './results';
import { MEASURES, type Measure, estimate, valuesOf } from './statistics';
import { trialForm } from './trial-form';

export function assignmentForm(lab: Lab): HTMLElement {
  const { words } = lab;
  const [form, title, brief] = [trialForm(lab), h('input'), h('textarea', { rows: 3 })];
  const [list, output] = [h('div.tool'), h('div.tool')];
  const goals: [HTMLSelectElement, HTMLInputElement][] = [];
  const add = (): void => {
    const measure = h(
      'select',
      { 'aria-label': words.say('lab-goal-measure') },
      ...MEASURES.map((value) => h('option', { value }, words.say(`lab-goal-${value}`))),
    );
    const value = h('input', {
      type: 'number',
      step: 'any',
      'aria-label': words.say('lab-goal-value'),
    });
    goals.push([measure, value]);
    list.append(h('div.buttons', {}, measure, value));
  };
  const make = async (): Promise<void> => {
    const given = goals
      .filter(([, { value }]) => value !== '')
      .map(([measure, value]) => ({
        measure: measure.value as Measure,
        value: value.valueAsNumber,
      }));
    if (given.length === 0) throw new Problem('lab-no-goals');
    const trial = form.get();
    const address = new URL(`?game=${trial.game}`, location.href);
    address.hash = await pack({
      title: title.value,
      brief: brief.value,
      trial,
      goals: given,
      ...lab.draft(),
    });
    const field = h('input', { readonly: true, value: address.href });
    fill(
      output,
      h('label.stacked', {}, words.say('lab-link'), field),
      copyButton(words, field),
      isPrivate(address) && h('p.notice', {}, words.say('lab-link-private')),
    );
  };
  add();
  return h(
    'div.tool',
    {},
    h('p', {}, words.say('lab-assign-intro')),
    h(
      'div.columns',
      {},
      h(
        'div.tool',
        {},
        h('label.stacked', {}, words.say('lab-assign-title'), title),
        h('label.stacked', {}, words.say('lab-assign-brief'), brief),
        h('strong', {}, words.say('lab-goals')),
        list,
        h(
          'div.buttons',
          {},
          button('text', {}, add, words.say('lab-add-goal')),
          button('primary', {}, () => lab.attempt(make), words.say('lab-make-link')),
        ),
        output,
      ),
      form.element,
    ),
  );
}

function goalLine(words: Words, { measure, value }: Goal, tally?: Tally): HTMLElement {
  const mean = tally && estimate(valuesOf(tally, measure))?.mean;
  const wanted = `${words.say(`lab-goal-${measure}`)} ${words.tell(value)}`;
  if (!tally || mean === undefined) return h('li.entry', {}, swatch('neutral'), wanted);
  // Otherwise dying at once would be the quickest way.
  const hasWonAll = tally.results.every(({ outcome }) => outcome === 'win');
  const isMet = measure === 'steps' ? hasWonAll && mean <= value : mean >= value;
  return h(
    'li.entry',
    {},
    swatch(isMet ? 'good' : 'danger'),
    words.say(isMet ? 'lab-goal-met' : 'lab-goal-missed', { goal: wanted, mean: words.tell(mean) }),
  );
}

export function assignmentCard(lab: Lab, { title, brief, trial, goals }: Assignment): HTMLElement {
  const { words } = lab;
  const [list, results] = [h('ul'), new Results(lab)];
  const show = (tally?: Tally): void =>
    fill(list, ...goals.map((goal) => goalLine(words, goal, tally)));
  const check = async (): Promise<void> => {
    show();
    show((await results.run(trial, [{ name: words.say('agent-mine'), code: lab.code() }]))?.[0]);
  };
  show();
  const named = (key: string, otherwise: string): string =>
    words.has(key) ? words.say(key) : otherwise;
  const usual = new Map(lab.arcade.config.game.options.map((spec) => [spec.name, spec.default]));
  const changed = Object.entries(trial.options).filter(
    ([name, value]) => usual.get(name) !== value,
  );
  const options = changed.length
    ? changed.map(
        ([name, value]) =>
          `${named(`${trial.game}-option-${name}`, name)}: ${named(`${trial.game}-option-${name}-${value}`, value)}`,
      )
    : words.say('lab-usual-rules');
  return h(
    'section.assignment',
    {},
    h('h2', {}, title || words.say('lab-tab-assign')),
    h('p.brief', {}, brief),
    h(
      'p.soft',
      {},
      words.say('lab-trial', {
        games: trial.games,
        seed: String(trial.seed),
        seconds: trial.seconds,
        options,
      }),
    ),
    h('div', { role: 'status' }, list),
    h(
      'div.buttons',
      {},
      button('primary', {}, () => lab.attempt(check), words.say('lab-check')),
    ),
    results.element,
  );
}
