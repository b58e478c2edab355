// Loads the grader's wasm module, which only the lab needs.

import assets from 'virtual:assets';
import harness from 'virtual:harness';
import { loadFile } from '../core/engine';
import { Problem } from '../core/problem';
import init from '../generated/lab';
import { once } from '../lib/async';

/** A file of the site's `assets` folder. `through` may watch it arrive. */
export async function fetchAsset(
  path: string,
  through = new TransformStream<Uint8Array>(),
): Promise<ArrayBuffer> {
  const url = new URL(path, import.meta.url).href;
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return await new Response(response.body?.pipeThrough(through)).arrayBuffer();
  } catch (cause) {
    throw new Problem('error-download', { url, detail: String(cause) });
  }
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
