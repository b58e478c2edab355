// Loads the large files, once for all the elements of a page.

import assets from 'virtual:assets';
import init, { type Description, catalog } from '../../generated/page';
import { once } from '../../lib/async';
import type { Lang } from '../../lib/lang';
import { Words } from '../../lib/words';
import { download, importPart } from './download';
import { Problem } from './problem';

const files = new Map<string, () => Promise<ArrayBuffer>>();

async function read(name: string): Promise<ArrayBuffer> {
  const asset = assets[name];
  if (!asset) throw new Problem('error-needs-file', { file: name });
  return typeof asset === 'function' ? asset() : download(asset.url);
}

/** Starts the rules and the drawing, and gives the games. */
export const loadEngine = once(async (): Promise<Description[]> => {
  const bytes = await read('page.wasm');
  await init({ module_or_path: bytes }).catch((cause: unknown) => {
    throw new Problem('error-wasm-refused', { detail: String(cause) });
  });
  return catalog();
});

/** A classic worker from a blob is the one kind that runs from disk and in a sandboxed frame. */
export const loadAgents = once(async (): Promise<{ script: string; wasm: ArrayBuffer }> => {
  const [source, wasm] = await Promise.all([
    read('worker.js'),
    read('worker.wasm'),
    loadLaterWords(),
  ]);
  return { script: URL.createObjectURL(new Blob([source], { type: 'text/javascript' })), wasm };
});

export type Tools = typeof import('../../generated/tools');

/** The readers and writers of files, the editor, Race, and the rest of the store. */
export const loadTools = once(async (): Promise<Tools> => {
  const [bytes] = await Promise.all([read('tools.wasm'), loadLaterWords()]);
  const tools = await importPart(() => import('../../generated/tools'));
  await tools.default({ module_or_path: bytes });
  return tools;
});

/** A file that is needed only by some, such as an agent's weights. */
export function loadFile(name: string): Promise<ArrayBuffer> {
  const load = files.get(name) ?? once(() => read(name));
  files.set(name, load);
  return load();
}

const languages = new Map<Lang, Words>();
const completed = new WeakSet<Words>();
let needsLaterWords = false;

async function loadText(name: string): Promise<string> {
  return new TextDecoder().decode(await loadFile(name));
}

/** Only the language that is read is downloaded. */
export async function loadWords(lang: Lang): Promise<Words> {
  const source = await loadText(`${lang}.ftl`);
  const words = languages.get(lang) ?? new Words(lang, source);
  languages.set(lang, words);
  if (needsLaterWords && !completed.has(words)) {
    words.add(await loadText(`${lang}-later.ftl`));
    completed.add(words);
  }
  return words;
}

/** What only agents and panels say is no part of the first download. */
export async function loadLaterWords(): Promise<void> {
  needsLaterWords = true;
  await Promise.all([...languages.keys()].map(loadWords));
}
