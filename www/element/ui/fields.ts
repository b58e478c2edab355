// Form controls for options and agents, built from the catalog's description of them.

import { type TemplateResult, html, nothing } from 'lit-html';
import type { Description, LineResult, OptionSpec } from '../../generated/page';
import { checkbox, field, select } from '../../lib/elements';
import { GUEST } from '../../lib/page-options';
import type { Words } from '../../lib/words';

export const HUMAN = 'human';
/** A whole number with no more values than this is chosen from a list. */
const MAX_LISTED = 12;

interface Context {
  readonly words: Words;
  readonly game: Description;
  /** Where a game is on screen: the agents that can play it. */
  readonly view?: { agents: string[] };
}
type OnChange = (value: string) => void;

/** The engine judges the values, so that every way in gets the same messages. */
export function optionControl(
  { words, game }: Context,
  { name, kind }: OptionSpec,
  value: string,
  onChange: OnChange,
  isNamed = false,
): TemplateResult {
  const key = `${game.name}-option-${name}`;
  const label = words.say(key);
  if (kind.type === 'flag') return checkbox(value === '1', (isOn) => onChange(isOn ? '1' : '0'));
  if (kind.type === 'choice')
    return select(
      label,
      kind.choices.map((choice) => [choice, words.say(`${key}-${choice}`)]),
      value,
      onChange,
    );
  if (kind.type === 'integer' && kind.max - kind.min < MAX_LISTED) {
    const numbers = Array.from({ length: kind.max - kind.min + 1 }, (_, index) =>
      String(kind.min + index),
    );
    return select(
      label,
      numbers.map((number) => [number, isNamed ? `${label} ${number}` : number]),
      value,
      onChange,
    );
  }
  // The old value goes back first, so that a refused one does not stay on show.
  const change = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const typed = input.value;
    input.value = value;
    onChange(typed);
  };
  const mode = { integer: 'numeric', decimal: 'decimal' }[kind.type as string] ?? 'text';
  const help = words.has(`${key}-help`) ? words.say(`${key}-help`) : nothing;
  return html`<input
    aria-label=${label}
    inputmode=${mode}
    title=${help}
    spellcheck="false"
    autocomplete="off"
    .value=${value}
    @change=${change}
  />`;
}

export function optionField(
  context: Context,
  spec: OptionSpec,
  value: string,
  onChange: OnChange,
): TemplateResult {
  return field(
    context.words.say(`${context.game.name}-option-${spec.name}`),
    optionControl(context, spec, value, onChange),
  );
}

/** Takes a `name:key=value,key=value` apart. */
export function splitAgent(agent: string): { name: string; options: Map<string, string> } {
  const [name = '', options = ''] = agent.split(':');
  const pairs = options
    .split(',')
    .filter(Boolean)
    .map((pair) => pair.split('=') as [string, string]);
  return { name, options: new Map(pairs) };
}

function agentName({ words, game }: Context, name: string): string {
  if (game.agents.some((agent) => agent.name === name))
    return words.say(`${game.name}-agent-${name}`);
  // Any other is a name that a replay gives, such as a student's.
  return name === HUMAN || name === GUEST ? words.say(`agent-${name}`) : name;
}

/** Its name, and any options that are not at their defaults. */
export function agentTitle(context: Context, agent: string): string {
  const { name, options } = splitAgent(agent);
  if (!context.game.agents.some((each) => each.name === name)) return agentName(context, agent);
  const named = [...options].map(
    ([option, value]) => `${context.words.say(`${context.game.name}-option-${option}`)} ${value}`,
  );
  return [agentName(context, name), ...named].join(' · ');
}

/** How a line stands at its end, and against whom. */
export function lineTitle(
  context: Context,
  { steps, score, outcome, opponent, since }: LineResult,
): string {
  const { words } = context;
  const result = words.say('line-result', { outcome, steps, score: words.tell(score) });
  return opponent && opponent !== HUMAN
    ? `${result} · ${words.say('line-against', { agent: agentTitle(context, opponent), since })}`
    : result;
}

/** `others` are offered after the game's own agents. */
export function agentSelect(
  context: Context,
  label: string,
  agent: string,
  onChange: OnChange,
  others: string[] = [],
): TemplateResult {
  const names = [
    ...(context.view?.agents ?? context.game.agents.map(({ name }) => name)),
    ...others,
  ];
  return select(
    label,
    names.map((name) => [name, agentName(context, name)]),
    splitAgent(agent).name,
    onChange,
  );
}

/** Each of an agent's options, with its value and what changes it. */
export function agentOptions(
  { game }: Context,
  agent: string,
  onChange: OnChange,
): [OptionSpec, string, OnChange][] {
  const { name, options } = splitAgent(agent);
  return (game.agents.find((spec) => spec.name === name)?.options ?? []).map((spec) => [
    spec,
    options.get(spec.name) ?? spec.default,
    (value) => {
      const pairs = [...new Map(options).set(spec.name, value.replace(',', '.'))];
      onChange(`${name}:${pairs.map((pair) => pair.join('=')).join()}`);
    },
  ]);
}

/** An agent and all of its options, as rows of a form. */
export function agentFields(
  context: Context,
  label: string,
  agent: string,
  onChange: OnChange,
  others?: string[],
): TemplateResult[] {
  return [
    field(label, agentSelect(context, label, agent, onChange, others)),
    ...agentOptions(context, agent, onChange).map((option) => optionField(context, ...option)),
  ];
}
