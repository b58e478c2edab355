// Loads the large files, once for all the elements of a page.

import assets from 'virtual:assets';
import init, { type Description, catalog } from '../../generated/page';
import { once, onceEach } from '../../lib/async';
import type { Lang } from '../../lib/lang';
import { Words } from '../../lib/words';
import { download, importPart } from './download';
import { Problem } from './problem';

/** How much has come of each file, from 0 to 1. */
export const shares = new Map<string, number>();
const onNearlyLoaded = new Map<string, () => void>();

async function read(name: string): Promise<ArrayBuffer> {
  const asset = assets[name];
  if (!asset) throw new Problem('error-needs-file', { file: name });
  if (typeof asset === 'function') return asset();
  let received = 0;
  shares.set(name, 0);
  return download(asset.url, (count) => {
    shares.set(name, (received += count) / asset.size);
    if (received > 0.9 * asset.size) onNearlyLoaded.get(name)?.();
  });
}

/** The time to ask for the next file, so that a slow link is not idle for a round trip. */
function nearlyLoaded(name: string, loading: Promise<unknown>): Promise<unknown> {
  return Promise.race([loading, new Promise<void>((resolve) => onNearlyLoaded.set(name, resolve))]);
}

/** Starts the rules and the drawing, and gives the games. */
export const loadEngine = once(async (): Promise<Description[]> => {
  const bytes = await read('page.wasm');
  await init({ module_or_path: bytes }).catch((cause: unknown) => {
    throw new Problem('error-wasm-refused', { detail: String(cause) });
  });
  return catalog();
});

/** One game's agents. A classic worker from a blob is the one kind that runs from disk and in a sandboxed frame. */
export const loadAgents = onceEach(async (game) => {
  if (!assets[`agents-${game}.js`]) {
    await loadLaterWords();
    throw new Problem('error-other-file');
  }
  const [source, wasm] = await Promise.all([
    loadFile(`agents-${game}.js`),
    loadFile(`agents-${game}.wasm`),
    loadLaterWords(),
  ]);
  return { script: URL.createObjectURL(new Blob([source], { type: 'text/javascript' })), wasm };
});

/**
 * Fetches a game's AI before it is asked for, unless the browser is saving data. The rules come
 * first, and the weights last, since the first opponent does without them.
 */
export async function prefetchAgents(game: string): Promise<void> {
  if ((navigator as { connection?: { saveData: boolean } }).connection?.saveData) return;
  try {
    await nearlyLoaded('page.wasm', loadEngine());
    // Only the files, so that a game which is still starting does not wait for the words.
    const words = [...languages.keys()].map((lang) => `${lang}-later.ftl`);
    const agents = Promise.all(
      [`agents-${game}.js`, `agents-${game}.wasm`, ...words].map(loadFile),
    );
    await nearlyLoaded(`agents-${game}.wasm`, agents);
    await Promise.all([agents, assets[`${game}.bin`] && loadFile(`${game}.bin`)]);
  } catch {
    // Whoever needs the file tries again, and says so if that fails too.
  }
}

export type Tools = typeof import('../../generated/tools');

/** The readers and writers of files, the editor, Race, and the rest of the store. */
export const loadTools = once(async (): Promise<Tools> => {
  const [bytes] = await Promise.all([read('tools.wasm'), loadLaterWords()]);
  const tools = await importPart(() => import('../../generated/tools'));
  await tools.default({ module_or_path: bytes });
  return tools;
});

/** A file that is needed only by some, such as an agent's weights. */
export const loadFile = onceEach(read);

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
