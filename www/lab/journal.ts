// The finished jobs of grading, kept for a week so that a stop or a reload loses none of them.

import { clear, createStore, delMany, entries, set } from 'idb-keyval';

const MAX_AGE_MS = 7 * 24 * 3600 * 1000;
/** They last for the visit even where nothing can be stored. */
const recent: string[] = [];
let store: ReturnType<typeof createStore> | undefined;

/** Where storage is full or blocked, grading goes on without it. */
async function attempt<T>(
  work: (opened: NonNullable<typeof store>) => Promise<T>,
): Promise<T | undefined> {
  try {
    return await work((store ??= createStore('agent-arcade-grading', 'finished')));
  } catch {
    return undefined;
  }
}

export const journal = {
  async read(): Promise<string[]> {
    const all = (await attempt((opened) => entries<[number, number], string>(opened))) ?? [];
    const old = all.map(([key]) => key).filter(([time]) => Date.now() - time > MAX_AGE_MS);
    await attempt((opened) => delMany(old, opened));
    return [...all.slice(old.length).map(([, line]) => line), ...recent];
  },
  add(line: string): void {
    recent.push(line);
    void attempt((opened) => set([Date.now(), Math.random()], line, opened));
  },
  async clear(): Promise<void> {
    recent.length = 0;
    await attempt(clear);
  },
};
