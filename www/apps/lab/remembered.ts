// What the lab's forms hold, which outlives a reload. Each game and assignment has its own.

import type { Form } from '../../generated/tools';
import type { Lab } from './lab';

const formOf = ({ store }: Lab, name: string, game: string, title: string): Form =>
  store.form(`${name}:${game}:${title}`);

/** `basis` stands for the assignment that it was filled in for. */
const unpack = <T>(json = '[]'): [basis?: string, value?: T] => JSON.parse(json) as [string?, T?];

/** What was left in a game's form while no assignment was open. */
export function leftIn<T>(lab: Lab, name: string, game: string): T | undefined {
  return unpack<T>(formOf(lab, name, game, '').json())[1];
}

export interface Remembered<T> {
  /** It is changed in place. */
  value: T;
  keep: () => void;
  /** What other tabs have left in this form, each with its time and what brings it here. */
  others: () => { time: number; value: T; take: () => void }[];
}

export function remembered<T extends object>(
  lab: Lab,
  name: string,
  initial: T,
  title = lab.assignment?.title ?? '',
): Remembered<T> {
  const { options = {}, seed, seconds, questions } = lab.assignment ?? {};
  // A corrected assignment must not be graded by the settings of the one before.
  const basis = JSON.stringify([options, seed, seconds, questions]);
  const form = formOf(lab, name, lab.game.name, title);
  const read = (json?: string): T | undefined => {
    const [known, kept] = unpack<T>(json);
    return known === basis ? kept : undefined;
  };
  const keep = (): void => form.save(JSON.stringify([basis, value]));
  const others: Remembered<T>['others'] = () =>
    form.others().flatMap(([time, json]) => {
      const other = read(json);
      const take = (): void => {
        form.branch();
        Object.assign(value, other);
        keep();
      };
      return other ? [{ time, value: other, take }] : [];
    });
  const own = read(form.json());
  if (!own) form.branch();
  const value = { ...initial, ...(own ?? others()[0]?.value) };
  return { value, keep, others };
}
