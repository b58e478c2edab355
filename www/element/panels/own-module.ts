import { loadAgents } from '../core/engine';
import init from '../../generated/worker';
import { once } from '../../lib/async';

/** The page's own copy of the worker module, for what is too quick to wait for a worker. */
export const startOwnModule = once(async () => init({ module_or_path: (await loadAgents()).wasm }));
