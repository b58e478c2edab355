// Which games are played: the game's options, the seeds, and the time for a move. Rust judges the values.

import { html } from 'lit-html';
import { Problem, excerpt } from '../../element/core/problem';
import type { Message, Plan } from '../../generated/lab';
import { type Content, field, typed } from '../../lib/elements';
import { agentFields, optionField } from '../../element/ui/fields';
import type { Lab } from './lab';

const MAX_WHOLE = 2 ** 32 - 1;
type Numbers = Record<'games' | 'seed' | 'seconds', string>;

export interface Settings extends Numbers {
  options: Record<string, string>;
}

/** Those of the open assignment, or the lab's usual ones. */
export function usualSettings({ game, assignment }: Lab): Settings {
  const asked = assignment?.questions.flatMap((question) =>
    question.kind === 'performance' ? [question.games] : [],
  );
  return {
    options: { ...(assignment?.options ?? Object.fromEntries(game.headline?.labOptions ?? [])) },
    games: String(asked?.[0] ?? game.headline?.labGames ?? 100),
    seed: String(assignment?.seed ?? 0),
    seconds: String(assignment?.seconds ?? 1),
  };
}

export function hasOpponent({ game }: Lab): boolean {
  return game.options.some(({ kind }) => kind.type === 'opponent');
}

/** A form's text as a number that Rust can be given. */
export function numberOf(label: string, text: string, isWhole = true): number {
  const value = text.trim() ? Number(text) : NaN;
  if (
    isWhole ? Number.isInteger(value) && value >= 0 && value <= MAX_WHOLE : Number.isFinite(value)
  )
    return value;
  const allowed: Message = isWhole
    ? { key: 'allowed-integer', args: { min: '0', max: String(MAX_WHOLE) } }
    : { key: 'lab-a-number', args: {} };
  throw new Problem('error-bad-value', { option: label, value: excerpt(text), allowed });
}

/** Without `games`, each question has its own number. */
export function planOf({ game, words }: Lab, { options, games, seed, seconds }: Settings): Plan {
  return {
    game: game.name,
    options: { ...options },
    games: games.trim() ? numberOf(words.say('lab-games'), games) : undefined,
    seed: numberOf(words.say('lab-seed'), seed),
    seconds: numberOf(words.say('lab-seconds'), seconds, false),
    isTournament: false,
  };
}

export function numberField(
  label: string,
  value: string,
  onInput: (text: string) => void,
  placeholder = '',
): Content {
  return field(
    label,
    html`<input
      type="number"
      step="any"
      placeholder=${placeholder}
      .value=${value}
      @input=${typed(onInput)}
    />`,
  );
}

/** `hidden` names the options and numbers to leave out. */
export function planForm(
  lab: Lab,
  settings: Settings,
  onChange: () => void,
  hidden: string[] = [],
): Content {
  const { game, words } = lab;
  const changed = (): void => {
    onChange();
    lab.update();
  };
  const setOption = (name: string) => (value: string) => {
    settings.options[name] = value;
    changed();
  };
  const specs = game.options.filter(
    ({ alternates, name }) => !alternates && !hidden.includes(name),
  );
  const options = specs.map((spec) => {
    const [value, set] = [settings.options[spec.name] ?? spec.default, setOption(spec.name)];
    return spec.kind.type === 'opponent'
      ? agentFields(lab, words.say(`${game.name}-option-${spec.name}`), value, set)
      : optionField(lab, spec, value, set);
  });
  const numbers = (['games', 'seed', 'seconds'] as const)
    .filter((name) => !hidden.includes(name))
    .map((name) => {
      const set = (text: string): void => {
        settings[name] = text;
        changed();
      };
      return numberField(
        words.say(`lab-${name}`),
        settings[name],
        set,
        name === 'games' && lab.assignment ? words.say('lab-as-assigned') : '',
      );
    });
  const tries = hasOpponent(lab)
    ? undefined
    : numberField(words.say('lab-tries'), settings.options.tries ?? '1', setOption('tries'));
  return html`<div class="settings">${options}${numbers}${tries}</div>`;
}
