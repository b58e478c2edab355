// The finished jobs of grading, so that a stop or a reload loses none of them.

import { createStore, entries } from 'idb-keyval';
import { isLargeSafe, loadLarge } from '../../element/core/store';
import type { Store } from '../../generated/tools';

/** Version 2 of the store kept them in a database of their own. */
const FORMER = 'agent-arcade-grading';

async function migrate(store: Store): Promise<void> {
  const former = createStore(FORMER, 'finished');
  const jobs = await entries<[number, number], string>(former);
  await former('readonly', ({ transaction }) => transaction.db.close());
  store.migrate(jobs.map(([[time], line]) => [time, line]));
  if (await isLargeSafe()) indexedDB.deleteDatabase(FORMER);
}

let migrated: Promise<unknown> | undefined;

export async function finishedJobs(store: Store): Promise<string[]> {
  // Where storage is blocked, grading goes on without it.
  await (migrated ??= migrate(store).catch(() => undefined));
  await loadLarge('job/');
  return store.jobs();
}
