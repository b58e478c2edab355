// Runs inside the sandbox: one submission, in JavaScript or Python, behind a message port.

import { harness } from '../../../src/arena/harness/harness.mjs';
import type { Boot, PythonBoot, ScriptBoot } from './boot';
import type { PyodideConfig, loadPyodide } from 'pyodide';

type Take = (line: string) => unknown;
type Send = (line: string) => void;

const HOME = '/submission';
const PRELUDE = `
import collections, dataclasses, heapq, io, itertools, sys
sys.path.append("/harness")
sys.stdin = io.StringIO()
from agent_arcade.harness import Harness`;

const moduleAt = (source: BlobPart): string =>
  URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));

function startScript({ main, modules }: ScriptBoot, send: Send): Take {
  const addresses = new Map<string, string>();
  // A module is named by its text, so those that it imports must be named first.
  const link = (path: string, importers: string[]): string => {
    const module = modules[path];
    if (!module) throw new Error(`cannot find ${path}`);
    if (importers.includes(path)) throw new Error(`${path} imports itself`);
    if ('line' in module)
      throw Object.assign(new SyntaxError(module.text), {
        stack: `${HOME}/${encodeURI(path)}:${module.line}`,
      });
    const source = module.parts.map((part) =>
      typeof part === 'string'
        ? part
        : JSON.stringify(addresses.get(part.path) ?? link(part.path, [...importers, path])),
    );
    const address = moduleAt(`${source.join('')}\n//# sourceURL=${HOME}/${encodeURI(path)}`);
    addresses.set(path, address);
    return address;
  };
  const locate = ({ stack = '' }: Error): { file: string; line: number } | undefined => {
    const [, file, line] = /^(.+?):(\d+)/.exec(stack.split(`${HOME}/`)[1] ?? '') ?? [];
    return file ? { file: decodeURI(file), line: Number(line) } : undefined;
  };
  return harness({
    load: async () => (await import(addresses.get(main) ?? link(main, []))) as object,
    locate,
    send,
  });
}

/** Starting Python takes seconds, and restoring its memory a fraction of that. */
async function startPython(
  { main, files, runtime, harness, snapshot }: PythonBoot,
  port: MessagePort,
): Promise<Take> {
  const file = (name: string): ArrayBuffer => runtime[name] ?? new ArrayBuffer(0);
  const realFetch = fetch;
  // Pyodide fetches its own files, and there is no network here.
  self.fetch = (address) =>
    Promise.resolve(
      new Response(file((address as URL).toString().split('/').pop() ?? ''), {
        headers: { 'Content-Type': 'application/wasm' },
      }),
    );
  const loader = (await import(moduleAt(file('pyodide.mjs')))) as {
    loadPyodide: typeof loadPyodide;
  };
  const core = (await import(moduleAt(file('pyodide.asm.mjs')))) as {
    default: PyodideConfig['createPyodideModule'];
  };
  const ignore = (): null => null;
  const python = await loader.loadPyodide({
    indexURL: 'https://python.invalid/',
    createPyodideModule: core.default,
    lockFileContents: new TextDecoder().decode(file('pyodide-lock.json')),
    env: { PYTHONHASHSEED: '0', PYTHONDONTWRITEBYTECODE: '1' },
    stdin: ignore,
    stdout: ignore,
    stderr: ignore,
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
  self.fetch = realFetch;
  const write = (path: string, content: string | Uint8Array): void => {
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    python.FS.writeFile(path, content);
  };
  for (const [path, text] of Object.entries(harness)) write(`/harness/agent_arcade/${path}`, text);
  if (!snapshot) {
    python.runPython(PRELUDE);
    // No student's file is here yet, so the next submission can start from this.
    port.postMessage(python.makeMemorySnapshot());
  }
  for (const [path, bytes] of files) write(`${HOME}/${path}`, bytes);
  const start = python.runPython('lambda main, send: Harness(main, send).take') as (
    main: string,
    send: Send,
  ) => Take;
  return start(`${HOME}/${main}`, port.postMessage.bind(port));
}

onmessage = ({ data: boot, ports: [port] }: MessageEvent<Boot>) => {
  if (!port) return;
  onmessage = null;
  const send = port.postMessage.bind(port);
  // As when Python runs out of stack or memory, or is told to exit.
  const fail = (): void => send(null);
  Promise.resolve(boot.language === 'python' ? startPython(boot, port) : startScript(boot, send))
    .then((take) => {
      let last: Promise<unknown> = Promise.resolve();
      port.onmessage = ({ data: lines }: MessageEvent<string[]>) => {
        for (const line of lines) last = last.then(() => take(line));
        last.catch(fail);
      };
      send('booted');
    })
    .catch(fail);
};
