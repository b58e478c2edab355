// Which games are played: the game's options, the seeds, and the time for a move.

import { html } from 'lit-html';
import { Problem, excerpt } from '../core/problem';
import { Referee } from '../generated/worker';
import { field, typed } from '../lib/elements';
import { agentFields, optionField } from '../ui/fields';
import type { Trial } from './contest';
import type { Lab, Part } from './lab';

export const RANGES = {
  seed: [0, 2 ** 32 - 1],
  games: [1, 1_000_000],
  seconds: [0.001, 3600],
} as const;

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
  lab: Lab,
  { hasOpponent = true, seed = 0 } = {},
): { render: Part; get(): Trial } {
  const { game } = lab;
  const usual = new Map(game.headline?.labOptions);
  const specs = game.options.filter(
    ({ alternates, kind }) => !alternates && (hasOpponent || kind.type !== 'opponent'),
  );
  const options = Object.fromEntries(
    specs.map((spec) => [spec.name, usual.get(spec.name) ?? spec.default]),
  );
  const numbers = { games: game.headline?.labGames ?? 100, seed, seconds: 1 };
  const render: Part = () => {
    const fields = specs.map((spec) => {
      const set = (value: string): void => {
        options[spec.name] = value;
        lab.update();
      };
      const value = options[spec.name] ?? '';
      return spec.kind.type === 'opponent'
        ? agentFields(lab, lab.words.say(`${game.name}-option-${spec.name}`), value, set)
        : optionField(lab, spec, value, set);
    });
    const number = (name: keyof typeof RANGES): unknown =>
      field(
        lab.words.say(`lab-${name}`),
        html`<input
          type="number"
          value=${numbers[name]}
          min=${RANGES[name][0]}
          max=${RANGES[name][1]}
          step=${name === 'seconds' ? 'any' : 1}
          @input=${typed((text) => (numbers[name] = Number(text)))}
        />`,
      );
    return html`<div class="settings">
      ${fields}${number('games')}${number('seed')}${number('seconds')}
    </div>`;
  };
  return {
    render,
    get: () =>
      checked({
        game: game.name,
        options: { ...options },
        seed: numbers.seed,
        games: numbers.games,
        seconds: numbers.seconds,
      }),
  };
}
