// What an embedded game starts with and shows.

import type { Arcade } from '../core/arcade';
import { PARTS, type Part } from '../core/config';
import { Table } from '../generated/page';
import { h } from '../lib/dom';
import { THEMES } from '../lib/page-options';
import { LANGS } from '../lib/words';
import { agentPicker } from '../ui/agent-picker';
import { labelled } from '../ui/fields';
import { packedGame, playSettings } from './address';

/** What would do a student's thinking for them. */
const GIVEAWAYS: Part[] = ['autoplay', 'agent', 'hint', 'step', 'reveal', 'why'];

export function embedChoices(
  arcade: Arcade,
  isAutoplaying: boolean,
): { element: HTMLElement; get(): URLSearchParams } {
  const { words, config, session } = arcade;
  const { game } = config;
  const select = (name: string, values: readonly string[]): HTMLSelectElement =>
    h(
      'select',
      { name },
      ...values.map((value) => h('option', { value }, words.say(`embed-${name}-${value}`))),
    );
  const packed = packedGame(arcade);
  const start = select('start', packed ? ['position', 'seed', 'random'] : ['seed', 'random']);
  if (session.status.length === 0 && !session.table.position()) start.value = 'seed';
  const [lang, theme] = [select('lang', ['auto', ...LANGS]), select('theme', THEMES)];
  theme.value = config.theme;
  const agent = agentPicker(arcade, words.say('agent'));
  agent.set(playSettings(arcade).get('agent') ?? game.defaultAgent);
  const [autoplay, exercise] = [
    h('input', { type: 'checkbox', checked: isAutoplaying }),
    h('input', { type: 'checkbox' }),
  ];
  const isAbsent = {
    embed: true,
    reveal: !game.hasSecrets,
    log: !game.hasLog,
    edit: !game.editor,
    pad: game.controls.buttons.length === 0,
  } as Partial<Record<Part, boolean>>;
  const boxes = PARTS.filter((part) => !isAbsent[part]).map((part) =>
    h('input', { type: 'checkbox', name: part, checked: !config.hidden.has(part) }),
  );
  exercise.addEventListener('change', () => {
    for (const box of boxes)
      if (GIVEAWAYS.includes(box.name as Part)) box.checked = !exercise.checked;
  });

  const get = (): URLSearchParams => {
    const settings = playSettings(arcade);
    settings.delete('agent');
    const chosen = canonical(session.table, agent.get());
    if (chosen !== game.defaultAgent) settings.set('agent', chosen);
    if (start.value === 'position' && packed) settings.set('load', packed);
    else for (const [name, value] of changedOptions(arcade)) settings.set(name, value);
    if (start.value === 'seed') settings.set('seed', String(session.status.summary.seed));
    if (autoplay.checked) settings.set('autoplay', '1');
    for (const { name, value } of [lang, theme]) if (value !== 'auto') settings.set(name, value);
    const hidden = boxes.filter(({ checked }) => !checked).map(({ name }) => name);
    if (hidden.length) settings.set('hide', hidden.join());
    return settings;
  };
  const element = h(
    'div.settings',
    {},
    labelled(words.say('embed-start'), start),
    agent.element,
    labelled(words.say('autoplay'), autoplay),
    labelled(words.say('embed-lang'), lang),
    labelled(words.say('embed-theme'), theme),
    labelled(words.say('embed-exercise'), exercise),
    h(
      'fieldset',
      {},
      h('legend', {}, words.say('embed-parts')),
      ...boxes.map((box) => h('label', {}, box, words.say(`embed-part-${box.name}`))),
    ),
  );
  return { element, get };
}

/** A bad agent is passed on as typed, so that the preview names what is wrong. */
function canonical(table: Table, agent: string): string {
  try {
    return table.agent(agent);
  } catch {
    return agent;
  }
}

function changedOptions({ config }: Arcade): [string, string][] {
  const plain = Table.deal(config.game.name, []);
  const usual = plain.options();
  plain.free();
  return [...config.options].filter(([name, value]) => usual[name] !== value);
}
