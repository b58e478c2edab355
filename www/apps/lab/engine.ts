// Loads the grader's wasm module, which only the lab needs.

import assets from 'virtual:assets';
import harness from 'virtual:harness';
import { download } from '../../element/core/download';
import { loadFile } from '../../element/core/engine';
import init from '../../generated/lab';
import { once } from '../../lib/async';

/** A file of the site's `assets` folder. */
export function fetchAsset(path: string, onBytes?: (count: number) => void): Promise<ArrayBuffer> {
  return download(new URL(path, import.meta.url), onBytes);
}

/** Starts it on this thread, and gives it compiled for the workers. */
export const loadGrader = once(async (): Promise<WebAssembly.Module> => {
  const module = await WebAssembly.compile(await fetchAsset(harness.wasm));
  await init({ module_or_path: module });
  return module;
});

/** The file that the game's built-in agents need, if there is one. */
export async function weightsOf(game: string): Promise<[string, ArrayBuffer][]> {
  const name = `${game}.bin`;
  return assets[name] ? [[name, await loadFile(name)]] : [];
}
