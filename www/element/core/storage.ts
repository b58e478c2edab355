// Lends Rust the browser's storage, which may be full or forbidden.

import type { Area, BrowserStorage } from '../../generated/page';

const PREFIX = 'agent-arcade:';

/** What this page has read from IndexedDB or written to it. `store.ts` connects the two. */
export const large = {
  texts: new Map<string, string>(),
  /** One transaction, which stores a key and its text, and removes another key. */
  commit: undefined as ((put?: [string, string], removed?: string) => Promise<boolean>) | undefined,
};

function attempt<T>(area: Area, work: (storage: Storage) => T): T | undefined {
  try {
    return work(area === 'tab' ? sessionStorage : localStorage);
  } catch {
    return undefined;
  }
}

function get(area: Area, key: string): string | undefined {
  if (area === 'large') return large.texts.get(key);
  return attempt(area, (storage) => storage.getItem(PREFIX + key) ?? undefined);
}

function set(area: Area, key: string, text: string): boolean {
  return attempt(area, (storage) => (storage.setItem(PREFIX + key, text), true)) ?? false;
}

function remove(area: Area, key: string): void {
  if (area !== 'large') attempt(area, (storage) => storage.removeItem(PREFIX + key));
  else if (large.texts.delete(key)) void large.commit?.(undefined, key);
}

function keys(area: Area, prefix: string): string[] {
  const all = area === 'large' ? [...large.texts.keys()] : (attempt(area, Object.keys) ?? []);
  const own = area === 'large' ? '' : PREFIX;
  return all.flatMap((key) => (key.startsWith(own + prefix) ? key.slice(own.length) : [])).sort();
}

/** IndexedDB answers later, and what it refuses lasts for the visit. */
function putLarge(key: string, text: string, replaced?: [Area, string]): true {
  const own = replaced?.[0] === 'large' ? replaced[1] : undefined;
  large.texts.set(key, text).delete(own ?? '');
  void large.commit?.([key, text], own).then((isSafe) => isSafe && replaced && remove(...replaced));
  return true;
}

function put(area: Area, key: string, text: string, replaced?: [Area, string]): boolean {
  if (area === 'large') return putLarge(key, text, replaced);
  if (!replaced) return set(area, key, text);
  // The old one goes first, since there may be room for only one of the two.
  const old = get(...replaced);
  remove(...replaced);
  const isKept = set(area, key, text);
  if (!isKept && old !== undefined) set(...replaced, old);
  return isKept;
}

export const storage: BrowserStorage = {
  get,
  length: (area, key) => get(area, key)?.length ?? 0,
  keys,
  put,
  remove,
};
