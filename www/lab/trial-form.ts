// Which games are played: the game's options, the seeds, and the time for a move.

import { Problem, excerpt } from '../core/problem';
import { Referee } from '../generated/worker';
import { h } from '../lib/dom';
import { agentPicker } from '../ui/agent-picker';
import { type Field, inputField, optionField } from '../ui/fields';
import type { Trial } from './contest';
import type { Lab } from './lab';

export const RANGES = {
  seed: [0, 2 ** 32 - 1],
  games: [1, 1_000_000],
  seconds: [0.001, 3600],
} as const;

/** Quick enough for a Python agent, and varied enough to tell agents apart. */
const USUAL: Record<string, Partial<Trial>> = {
  wumpus: { games: 1000 },
  snake: { games: 20, options: { size: '10x10' } },
  othello: { games: 40, options: { opening: '4' } },
};

/** Throws on whatever is out of range, as from a form or a link. */
export function checked(trial: Trial): Trial {
  for (const [option, [min, max]] of Object.entries(RANGES)) {
    const value = trial[option as keyof typeof RANGES];
    const isWhole = option !== 'seconds';
    if (
      value >= min &&
      value <= max &&
      (isWhole ? Number.isInteger(value) : typeof value === 'number')
    )
      continue;
    const allowed = {
      key: isWhole ? 'allowed-integer' : 'allowed-decimal',
      args: { min: String(min), max: String(max) },
    };
    throw new Problem('error-bad-value', { option, value: excerpt(String(value)), allowed });
  }
  Referee.deal(trial.game, Object.entries(trial.options), 0).free();
  return trial;
}

export function trialForm(
  { arcade, words }: Lab,
  { hasOpponent = true, seed = 0 } = {},
): { element: HTMLElement; get(): Trial } {
  const { game } = arcade.config;
  const usual = USUAL[game.name];
  const specs = game.options.filter(
    ({ alternates, kind }) => !alternates && (hasOpponent || kind.type !== 'opponent'),
  );
  const options = specs.map((spec) => {
    const field =
      spec.kind.type === 'opponent'
        ? agentPicker(arcade, words.say(`${game.name}-option-${spec.name}`))
        : optionField(words, game, spec);
    field.set(usual?.options?.[spec.name] ?? spec.default);
    return [spec.name, field] as const;
  });
  const number = (name: keyof typeof RANGES, value: number): Field =>
    inputField(
      words.say(`lab-${name}`),
      h('input', {
        name,
        type: 'number',
        value,
        min: RANGES[name][0],
        max: RANGES[name][1],
        step: name === 'seconds' ? 'any' : 1,
      }),
    );
  const [first, games, seconds] = [
    number('seed', seed),
    number('games', usual?.games ?? 100),
    number('seconds', 1),
  ];
  return {
    element: h(
      'div.settings',
      {},
      ...[...options.map(([, field]) => field), games, first, seconds].map(
        ({ element }) => element,
      ),
    ),
    get: () =>
      checked({
        game: game.name,
        options: Object.fromEntries(options.map(([name, field]) => [name, field.get()])),
        seed: Number(first.get()),
        games: Number(games.get()),
        seconds: Number(seconds.get()),
      }),
  };
}
