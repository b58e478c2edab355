// One question of an assignment, as an instructor types it.

import { type TemplateResult, html } from 'lit-html';
import { type AssignedQuestion, checksOf } from '../../generated/lab';
import { type Content, button, field, select, typed } from '../../lib/elements';
import { agentFields } from '../../element/ui/fields';
import { type Lab, MEASURES } from './lab';
import { numberField, numberOf } from './plan-form';

const KINDS = ['function', 'position', 'performance'] as const;
/** The fields of every kind, so that changing the kind and back loses nothing. */
const BLANK = {
  kind: 'performance',
  title: '',
  points: '1',
  check: '',
  function: '',
  cases: '40',
  position: '',
  moves: '',
  games: '100',
  measure: 'score',
  against: '',
  value: '0',
  steps: '',
};
export type TypedQuestion = typeof BLANK;

export function typedQuestion({ game }: Lab, question?: AssignedQuestion): TypedQuestion {
  const given = Object.entries(
    (question?.kind === 'practice' ? undefined : question) ?? {
      games: game.headline?.labGames,
      against: game.headline?.rivals[0],
    },
  );
  const texts = given.flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)] as const],
  );
  return { ...BLANK, check: checksOf(game.name)[0]?.[0] ?? '', ...Object.fromEntries(texts) };
}

export function questionOf({ words }: Lab, typed: TypedQuestion): AssignedQuestion {
  const number = (name: keyof TypedQuestion, isWhole = true): number =>
    numberOf(words.say(`lab-question-${name}`), typed[name], isWhole);
  const common = { title: typed.title, points: number('points', false) };
  if (typed.kind === 'function')
    return {
      ...common,
      kind: 'function',
      check: typed.check,
      function: typed.function.trim() || undefined,
      cases: number('cases'),
    };
  if (typed.kind === 'position')
    return {
      ...common,
      kind: 'position',
      position: typed.position,
      moves: typed.moves.split(/[\s,;，]+/).filter(Boolean),
    };
  return {
    ...common,
    kind: 'performance',
    games: number('games'),
    measure: MEASURES.find((measure) => measure === typed.measure),
    against: typed.against || undefined,
    value: number('value', false),
    steps: typed.steps ? number('steps') : undefined,
  };
}

export function questionForm(
  lab: Lab,
  question: TypedQuestion,
  number: number,
  changed: () => void,
  remove: () => void,
): TemplateResult {
  const { words, game, arcade } = lab;
  const set = (name: keyof TypedQuestion) => (value: string) => {
    question[name] = value;
    changed();
  };
  const label = (name: string): string => words.say(`lab-question-${name}`);
  const text = (name: keyof TypedQuestion, placeholder = ''): Content =>
    field(
      label(name),
      html`<input
        spellcheck="false"
        placeholder=${placeholder}
        .value=${question[name]}
        @input=${typed(set(name))}
      />`,
    );
  const count = (name: keyof TypedQuestion): Content =>
    numberField(label(name), question[name], set(name));
  const choice = (name: keyof TypedQuestion, options: (readonly [string, string])[]): Content =>
    field(label(name), select(label(name), options, question[name], set(name)));
  const checks = checksOf(game.name);
  const own: Record<string, () => unknown[]> = {
    function: () => [
      choice(
        'check',
        checks.map(([name]) => [name, words.say(`grade-check-${name.replace('_', '-')}-title`)]),
      ),
      text('function', checks.find(([name]) => name === question.check)?.[1]),
      count('cases'),
    ],
    position: () => [
      text('position'),
      button(words.say('lab-take-position'), () => set('position')(arcade.session.save()), 'small'),
      text('moves'),
    ],
    performance: () => [
      choice(
        'measure',
        MEASURES.map((name) => [name, words.say(`lab-goal-${name}`)]),
      ),
      agentFields(
        lab,
        label('against'),
        question.against || 'none',
        (agent) => set('against')(agent === 'none' ? '' : agent),
        ['none'],
      ),
      numberField(
        words.say(question.against ? 'lab-question-margin' : 'lab-question-value'),
        question.value,
        set('value'),
      ),
      count('games'),
      count('steps'),
    ],
  };
  return html`<fieldset class="settings">
    <legend>${words.say('lab-question', { number })}</legend>
    ${choice(
      'kind',
      KINDS.map((kind) => [kind, words.say(`grade-kind-${kind}`)]),
    )}
    ${own[question.kind]?.()} ${text('title')} ${count('points')}
    ${button(words.say('lab-remove'), remove, 'small')}
  </fieldset>`;
}
