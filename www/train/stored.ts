// The learner of one address, kept over a reload. Each tab also has a copy of its own.

import { Stored, asText, storage } from '../lib/storage';

/** These say how the page looks, and not what is learned. */
const LOOKS = ['lang', 'theme'];

export class StoredLearner {
  private readonly key: string;
  private readonly shared: Stored<string>;

  constructor(game: string, settings: Map<string, string>) {
    const query = new URLSearchParams([...settings]);
    for (const name of [...LOOKS, 'game']) query.delete(name);
    query.sort();
    this.key = `learner:${game}?${query.toString()}`;
    this.shared = new Stored(this.key, (found) => {
      // One of a newer version is left alone.
      if (!asText(found).includes('"version":1,')) throw new TypeError('another version');
      return asText(found);
    });
  }

  get(): string | undefined {
    return storage.get('tab', this.key) ?? this.shared.get();
  }

  /** The learner from before the last new start. */
  get earlier(): string | undefined {
    return storage.get('tab', `${this.key}#earlier`) ?? undefined;
  }

  set earlier(file: string) {
    storage.set({ area: 'tab', key: `${this.key}#earlier`, value: file });
  }

  /** False if it could not be kept. */
  set(file: string): boolean {
    storage.set({ area: 'tab', key: this.key, value: file });
    return this.shared.set(file);
  }
}
