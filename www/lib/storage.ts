// The browser's storage, which may be full, forbidden or damaged.

import type { Area } from '../generated/page';

const PREFIX = 'agent-arcade:';
const VERSION = 1;

function areaOf(area: Area): Storage {
  return area === 'tab' ? sessionStorage : localStorage;
}

/** For the session, which decides what is kept of games. */
export const storage = {
  get: (area: Area, key: string): string | undefined =>
    attempt(() => areaOf(area).getItem(PREFIX + key) ?? undefined),
  head: (key: string, characters: number): string | undefined =>
    storage.get('browser', key)?.slice(0, characters),
  length: (key: string): number => storage.get('browser', key)?.length ?? 0,
  keys: (): string[] =>
    (attempt(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length)),
  /** Without a value, it removes the key. False if it failed. */
  set({ area, key, value }: { area: Area; key: string; value?: string }): boolean {
    const write = (): boolean => {
      // A tab's old copy would otherwise come back after a failure, in place of a newer game.
      if (value === undefined || area === 'tab') areaOf(area).removeItem(PREFIX + key);
      if (value !== undefined) areaOf(area).setItem(PREFIX + key, value);
      return true;
    };
    return attempt(write) ?? false;
  },
};

/** A text that a page remembers, such as its language. `read` checks what was found, and throws if it cannot be used. */
export class Stored<T> {
  constructor(
    private readonly name: string,
    private readonly read: (found: unknown) => T,
  ) {}

  get(): T | undefined {
    return attempt(() => this.find().value);
  }

  /** False if it could not be kept. */
  set(value: unknown): boolean {
    const text = JSON.stringify({ version: VERSION, saved: Date.now(), value });
    return (
      attempt(() => {
        localStorage.setItem(this.find().key, text);
        return true;
      }) ?? false
    );
  }

  /** Data that cannot be read may be a newer version's, so it stays, and the next key is used. */
  private find(): { key: string; value?: T } {
    for (let key = PREFIX + this.name; ; key += '+') {
      const text = localStorage.getItem(key);
      if (text === null) return { key };
      const value = attempt(() => this.read(open(text).value));
      if (value !== undefined) return { key, value };
    }
  }
}

export function asText(found: unknown): string {
  if (typeof found !== 'string') throw new TypeError('not text');
  return found;
}

function open(text: string): { saved: number; value: unknown } {
  const stored = JSON.parse(text) as { version: unknown; saved: number; value: unknown };
  if (stored.version !== VERSION) throw new TypeError('another version');
  return stored;
}

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
