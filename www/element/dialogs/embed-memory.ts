// What an instructor has chosen in Embed, and the exercises of their set. Both outlast the dialog,
// another game and a reload.

import type { Store } from '../../generated/tools';

export const MAX_EXERCISES = 10;
/** These mean nothing in another game. */
const OF_ONE_GAME = /^(start|agent|question|goal|right-\w+|choices)$/;

/** What the browser would not store lasts as long as the page. */
const unstored = new Map<string, string>();

function read(store: Store, name: string): unknown {
  try {
    return JSON.parse(unstored.get(name) ?? store.setting(name) ?? '');
  } catch {
    return undefined;
  }
}

function write(store: Store, name: string, value: unknown): void {
  const json = JSON.stringify(value);
  store.setSetting(name, json);
  if (store.setting(name) === json) unstored.delete(name);
  else unstored.set(name, json);
}

/** A value, and what the page had when it was chosen. */
type Choice = [value: string, onPage?: string];

/** A field follows the page until something is chosen, and again once the page has changed. */
export class Choices {
  private readonly chosen: Record<string, Choice | undefined>;

  constructor(
    private readonly store: Store,
    private readonly game: string,
    private readonly onPage: Record<string, string | undefined>,
  ) {
    this.chosen = { ...(read(store, 'embed-choices') as object) };
  }

  private key(name: string): string {
    return OF_ONE_GAME.test(name) ? `${this.game}/${name}` : name;
  }

  get(name: string): string | undefined {
    const choice = this.chosen[this.key(name)];
    const holds = typeof choice?.[0] === 'string' && choice[1] === this.onPage[name];
    return holds ? choice[0] : this.onPage[name];
  }

  /** Without a value, the field follows the page again. */
  set(name: string, value?: string): void {
    const onPage = this.onPage[name];
    this.chosen[this.key(name)] =
      value === undefined ? undefined : onPage === undefined ? [value] : [value, onPage];
    write(this.store, 'embed-choices', this.chosen);
  }
}

/** Each exercise is a query string. The list is read anew each time, since another tab may add to it. */
export class OwnExercises {
  constructor(private readonly store: Store) {}

  get all(): string[] {
    const list = read(this.store, 'embed-exercises');
    return Array.isArray(list) ? list.filter((each) => typeof each === 'string') : [];
  }

  get isStored(): boolean {
    return !unstored.has('embed-exercises');
  }

  add(exercise: string): void {
    write(this.store, 'embed-exercises', [...new Set([...this.all, exercise])]);
  }

  remove(exercise: string): void {
    const others = this.all.filter((each) => each !== exercise);
    write(this.store, 'embed-exercises', others);
  }
}
