// What is kept between visits. Storage may be full, forbidden or damaged, and then nothing is kept.

const PREFIX = 'agent-arcade:';
const VERSION = 1;

/** One stored value. `read` checks what was found, and throws if it cannot be used. */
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

  remove(): void {
    attempt(() => localStorage.removeItem(this.find().key));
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

/** Keeps only the latest of the values whose names start alike. */
export function prune(start: string, most: number): void {
  attempt(() => {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    if (keys.length <= most) return;
    const dated = keys.flatMap(
      (key) => attempt(() => ({ key, ...open(localStorage.getItem(key) ?? '') })) ?? [],
    );
    for (const { key } of dated.sort((a, b) => b.saved - a.saved).slice(most))
      localStorage.removeItem(key);
  });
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
