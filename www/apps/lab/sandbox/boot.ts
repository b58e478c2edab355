// All that a sandbox is given to start with, since it can fetch nothing.

import { type Node, parse } from 'acorn';
import { full } from 'acorn-walk';
import harness from 'virtual:harness';
import type { Code, SourceFile } from '../../../generated/lab';
import { once } from '../../../lib/async';
import { fetchAsset } from '../engine';

/** A module's text, with gaps where it names others; or why it does not parse. */
type Module = { parts: Part[] } | { line: number; text: string };
type Part = string | { path: string };

export interface ScriptBoot {
  language: 'javascript';
  main: string;
  modules: Record<string, Module | undefined>;
}

export interface PythonBoot {
  language: 'python';
  main: string;
  files: SourceFile[];
}

/** Python's own files, by name. */
export type Runtime = Record<string, ArrayBuffer | undefined>;

/** Hears the share of Python that has been downloaded, from 0 to 1, and `starting` until it runs. */
export const pythonDownload = new EventTarget();

export function report(detail: number | 'starting'): void {
  pythonDownload.dispatchEvent(new CustomEvent('progress', { detail }));
}

export const loadRuntime = once(async (): Promise<Runtime> => {
  const total = harness.runtime.reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  const count = (bytes: number): void => report((received += bytes) / total);
  const files = harness.runtime.map(
    async ({ name, path }) => [name, await fetchAsset(path, count)] as const,
  );
  report(0);
  return Object.fromEntries(await Promise.all(files).finally(() => report(1)));
});

export function prepare(code: Code): ScriptBoot | PythonBoot {
  if (!('files' in code)) throw new TypeError('A page runs only files.');
  const { main, files } = code.files;
  if (!/\.m?js$/i.test(main)) return { language: 'python', main, files };
  const scripts = files.filter(({ path }) => /\.m?js$/i.test(path));
  const modules = scripts.map(
    ({ path, bytes }) => [path, split(path, new TextDecoder().decode(bytes))] as const,
  );
  return { language: 'javascript', main, modules: Object.fromEntries(modules) };
}

/**
 * A browser names no line for a module that does not parse, nor for one that never ends. So it is
 * parsed here, and each loop is made to say where it is.
 */
function split(path: string, source: string): Module {
  try {
    const edits: [start: number, end: number, part: Part][] = [];
    const folder = `file:///${path.split('/').map(encodeURIComponent).join('/')}`;
    full(
      parse(source, { ecmaVersion: 'latest', sourceType: 'module', locations: true }),
      (node) => {
        if ('source' in node && node.source?.type === 'Literal') {
          const { pathname } = new URL(String(node.source.value), folder);
          if (node.type !== 'ImportExpression' || String(node.source.value).startsWith('.'))
            edits.push([
              node.source.start,
              node.source.end,
              { path: decodeURIComponent(pathname).slice(1) },
            ]);
        } else if (/^(For|While|DoWhile)/.test(node.type)) {
          const { start, end } = (node as { body: Node }).body;
          edits.push(
            [start, start, `{__looping(${JSON.stringify(path)},${node.loc?.start.line});`],
            [end, end, '}'],
          );
        }
      },
    );
    let done = 0;
    const parts = edits
      .sort(([a], [b]) => a - b)
      .flatMap(([start, end, part]) => {
        const before = source.slice(done, start);
        done = end;
        return [before, part];
      });
    return { parts: [...parts, source.slice(done)] };
  } catch (error) {
    const { loc, message } = error as Error & { loc?: { line: number } };
    return { line: loc?.line ?? 0, text: message.replace(/ \(\d+:\d+\)$/, '') };
  }
}
