// All that a sandbox is given to start with, since it can fetch nothing.

import { parse } from 'acorn';
import harness from 'virtual:harness';
import { Problem } from '../../core/problem';
import { once } from '../../lib/async';
import { readText } from '../../lib/files';

/** A submission's files by their paths, and the one that defines the agent. */
export interface Code {
  main: string;
  files: [string, Uint8Array<ArrayBuffer>][];
}

/** A module's text, with gaps where it names others; or why it does not parse. */
type Module = { parts: (string | { path: string })[] } | { line: number; text: string };

export interface ScriptBoot {
  language: 'javascript';
  main: string;
  modules: Record<string, Module | undefined>;
}

export interface PythonBoot extends Code {
  language: 'python';
  runtime: Record<string, ArrayBuffer | undefined>;
  harness: Record<string, string>;
  /** The memory of a Python that has started. */
  snapshot?: Uint8Array;
}

export type Boot = ScriptBoot | PythonBoot;

/** Hears the share of Python that has been downloaded, from 0 to 1, and `starting` until it runs. */
export const pythonDownload = new EventTarget();

export function report(detail: number | 'starting'): void {
  pythonDownload.dispatchEvent(new CustomEvent('progress', { detail }));
}

const loadRuntime = once(async (): Promise<PythonBoot['runtime']> => {
  const total = harness.runtime.reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  const count = (): TransformStream<Uint8Array> =>
    new TransformStream({
      transform(chunk, controller) {
        received += chunk.length;
        report(received / total);
        controller.enqueue(chunk);
      },
    });
  const load = async ({
    name,
    path,
  }: (typeof harness.runtime)[number]): Promise<[string, ArrayBuffer]> => {
    const url = new URL(path, import.meta.url).href;
    try {
      const response = await fetch(url);
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      return [name, await new Response(response.body?.pipeThrough(count())).arrayBuffer()];
    } catch (cause) {
      throw new Problem('error-download', { url, detail: String(cause) });
    }
  };
  report(0);
  return Object.fromEntries(await Promise.all(harness.runtime.map(load)).finally(() => report(1)));
});

export async function prepare(code: Code): Promise<Boot> {
  if (/\.py$/i.test(code.main))
    return { ...code, language: 'python', runtime: await loadRuntime(), harness: harness.python };
  const scripts = code.files.filter(([path]) => /\.m?js$/i.test(path));
  const modules = scripts.map(
    async ([path, bytes]) => [path, split(path, await readText(new Blob([bytes])))] as const,
  );
  return {
    language: 'javascript',
    main: code.main,
    modules: Object.fromEntries(await Promise.all(modules)),
  };
}

/** A browser names no line for a module that does not parse, so this is found out here. */
function split(path: string, source: string): Module {
  try {
    const parts: (string | { path: string })[] = [];
    let end = 0;
    for (const node of parse(source, { ecmaVersion: 'latest', sourceType: 'module' }).body) {
      const name = 'source' in node ? node.source : undefined;
      if (!name) continue;
      const { pathname } = new URL(
        String(name.value),
        `file:///${path.split('/').map(encodeURIComponent).join('/')}`,
      );
      parts.push(source.slice(end, name.start), {
        path: decodeURIComponent(pathname).replace(/^\//, ''),
      });
      end = name.end;
    }
    return { parts: [...parts, source.slice(end)] };
  } catch (error) {
    const { loc, message } = error as Error & { loc?: { line: number } };
    return { line: loc?.line ?? 0, text: message.replace(/ \(\d+:\d+\)$/, '') };
  }
}
