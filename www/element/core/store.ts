// Opens the part of the store that a game can be played without, and IndexedDB under it.

import { type UseStore, createStore, promisifyRequest } from 'idb-keyval';
import type { Area, BrowserStorage, Store } from '../../generated/tools';
import { once } from '../../lib/async';
import { entropy } from '../../lib/entropy';
import { loadTools } from './engine';
import { large, storage } from './storage';

/** A database that never opens must not hold a game up. */
const MAX_WAIT_MS = 3000;

let database: UseStore | undefined;
let commits = Promise.resolve(true);
let onRefusal = (): void => undefined;

async function transact<T>(
  mode: IDBTransactionMode,
  work: (records: IDBObjectStore) => Promise<T>,
): Promise<T> {
  return (database ??= createStore('agent-arcade', 'records'))(mode, work);
}

large.commit = (put, removed) => {
  const commit = transact('readwrite', (records) => {
    if (put) records.put(put[1], put[0]);
    if (removed) records.delete(removed);
    // Otherwise a tab that is closing might not live to end it.
    records.transaction.commit();
    return promisifyRequest(records.transaction);
  }).then(
    () => true,
    () => (onRefusal(), false),
  );
  commits = Promise.all([commits, commit]).then((results) => results.every(Boolean));
  return commit;
};

function orGiveUp<T>(work: Promise<T>): Promise<T | undefined> {
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, MAX_WAIT_MS));
  return Promise.race([work, timeout]).catch(() => undefined);
}

/** Whether all that was handed to IndexedDB is safe there. */
export async function isLargeSafe(): Promise<boolean> {
  return (await orGiveUp(commits)) ?? false;
}

/** Reads the large records whose keys start so. The store sees no others. */
export async function loadLarge(prefix: string, refused = onRefusal): Promise<void> {
  onRefusal = refused;
  const range = (): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const read = transact('readonly', async (records) => {
    const [keys, texts] = await Promise.all([
      promisifyRequest(records.getAllKeys(range())),
      promisifyRequest(records.getAll(range()) as IDBRequest<string[]>),
    ]);
    texts.forEach((text, index) => large.texts.set(keys[index] as string, text));
  });
  await read.catch(() => undefined);
}

async function newStore(on: BrowserStorage): Promise<Store> {
  return new (await loadTools()).Store(on, entropy());
}

export const openStore = once(async (): Promise<Store> => {
  const store = await newStore(storage);
  store.migrate([]);
  // The learners that have gone to IndexedDB may have made room for the rest.
  if (large.texts.size && (await isLargeSafe())) store.migrate([]);
  return store;
});

/** For a page that is to keep nothing. With no database under them, large records last for the visit. */
export function passingStore(): Promise<Store> {
  large.commit = undefined;
  const isLarge = (area: Area): boolean => area === 'large';
  return newStore({
    ...storage,
    get: (area, key) => (isLarge(area) ? storage.get(area, key) : undefined),
    put: (area, ...rest) => isLarge(area) && storage.put(area, ...rest),
  });
}
