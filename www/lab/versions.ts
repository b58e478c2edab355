// Earlier versions of a student's code for one game, from every tab and assignment.

import { Stored, storage } from '../lib/storage';
import { LANGUAGES, type Language } from './starters';

const MAX_VERSIONS = 40;
const MAX_CHARACTERS = 400_000;
/** Typing goes into one version for so long. */
const VERSION_MS = 5 * 60_000;

export interface Version {
  time: number;
  /** Of its assignment. */
  title: string;
  language: Language;
  text: string;
}

function asVersion(found: unknown): Version {
  const version = found as Version;
  if (!LANGUAGES.includes(version.language) || typeof version.text !== 'string')
    throw new TypeError('no version');
  return version;
}

/** Each has a key of its own, so that two tabs never write the same one. */
export class Versions {
  private current?: { key: string; began: number; text: string };

  constructor(
    private readonly game: string,
    private readonly title: string,
  ) {}

  /** The newest first. */
  list(): (Version & { key: string })[] {
    const keys = storage.keys().filter((key) => key.startsWith(`version:${this.game}:`));
    const found = keys.flatMap((key) => {
      const version = new Stored(key, asVersion).get();
      return version ? [{ ...version, key }] : [];
    });
    return found.sort((a, b) => b.time - a.time);
  }

  /** The next change leaves what is there as a version of its own. */
  begin(): void {
    this.current = undefined;
  }

  /** Those of `replaced` that are in no version become one first. */
  save(language: Language, text: string, replaced: string[]): void {
    const [now, { current }] = [Date.now(), this];
    // Much going at once is more likely a slip than an edit.
    const goesOn =
      current && now - current.began < VERSION_MS && text.length > current.text.length / 2;
    const unknown = [...new Set(replaced)].filter((old) => old !== current?.text);
    if (!goesOn || unknown.length) {
      const known = this.list();
      for (const old of unknown.filter((old) => known.every(({ text }) => text !== old)))
        this.write(this.newKey(), language, old, now - 1);
      this.prune(known);
    }
    this.current = goesOn ? { ...current, text } : { key: this.newKey(), began: now, text };
    this.write(this.current.key, language, text, now);
  }

  private newKey(): string {
    return `version:${this.game}:${Math.random().toString(36).slice(2)}`;
  }

  private write(key: string, language: Language, text: string, time: number): void {
    new Stored(key, asVersion).set({ time, title: this.title, language, text } satisfies Version);
  }

  private prune(versions: ReturnType<Versions['list']>): void {
    let characters = 0;
    for (const [index, { key, text }] of versions.entries()) {
      characters += text.length;
      if (index > 0 && (index >= MAX_VERSIONS || characters > MAX_CHARACTERS))
        storage.set({ area: 'browser', key });
    }
  }
}
