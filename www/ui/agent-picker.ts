// Chooses an agent, with the options that it has.

import { type Arcade, GUEST } from '../core/arcade';
import { fill, h } from '../lib/dom';
import { type Field, labelled, optionField } from './fields';

export const HUMAN = 'human';

/** Takes a canonical `name:key=value,key=value` apart. */
export function splitAgent(agent: string): { name: string; options: URLSearchParams } {
  const [name = '', options = ''] = agent.split(':');
  return { name, options: new URLSearchParams(options.replaceAll(',', '&')) };
}

export function agentName({ words, config: { game } }: Arcade, agent: string): string {
  if (agent === GUEST) return words.say('agent-mine');
  const { name } = splitAgent(agent);
  return words.say(name === HUMAN ? 'agent-human' : `${game.name}-agent-${name}`);
}

/** Its name, and any options that are not at their defaults. */
export function agentTitle(arcade: Arcade, agent: string): string {
  const options = [...splitAgent(agent).options].map(
    ([name, value]) => `${arcade.words.say(`${arcade.config.game.name}-option-${name}`)} ${value}`,
  );
  return [agentName(arcade, agent), ...options].join(' · ');
}

/** `others` are offered after the game's own agents. */
export function agentPicker(arcade: Arcade, label: string, others: string[] = []): Field {
  const {
    words,
    config: { game },
  } = arcade;
  const names = [...game.agents.map(({ name }) => name), ...others];
  const select = h(
    'select',
    {},
    ...names.map((value) => h('option', { value }, agentName(arcade, value))),
  );
  const options = h('span.agent-options');
  let shown: { name: string; fields: [string, Field][] } = { name: '', fields: [] };

  const set = (agent: string): void => {
    const { name, options: values } = splitAgent(agent);
    const specs = game.agents.find((spec) => spec.name === name)?.options ?? [];
    if (name !== shown.name) {
      shown = { name, fields: specs.map((spec) => [spec.name, optionField(words, game, spec)]) };
      fill(options, ...shown.fields.map(([, field]) => field.element));
    }
    select.value = name;
    specs.forEach((spec, index) =>
      shown.fields[index]?.[1].set(values.get(spec.name) ?? spec.default),
    );
  };
  const get = (): string => {
    const pairs = shown.fields.map(([name, field]) => `${name}=${field.get()}`);
    return pairs.length ? `${shown.name}:${pairs.join(',')}` : shown.name;
  };
  select.addEventListener('change', () => set(select.value));
  return { element: h('div.agent-picker', {}, labelled(label, select), options), get, set };
}
