import bindings from 'virtual:bindings';
import type { Arcade } from '../core/arcade';
import { importPart } from '../core/download';
import { loadAgents } from '../core/engine';
import { onceEach } from '../../lib/async';

type Module = typeof import('../../generated/worker');

const start = onceEach(async (game): Promise<Module> => {
  const { wasm } = await loadAgents(game);
  const module = (await importPart(bindings[game]!)) as Module;
  await module.default({ module_or_path: wasm });
  return module;
});

/** The page's own copy of the game's module, for what is too quick to wait for a worker. */
export async function startOwnModule(arcade: Arcade, signal: AbortSignal): Promise<Module> {
  return (await Promise.all([start(arcade.game.name), arcade.loadAgents(signal)]))[0];
}
