// Runs inside the sandbox: one submission, in JavaScript or Python, behind a message port.

import { harness } from '../../../../python/agent_arcade/_harness/harness.mjs';
import type { PythonBoot, Runtime, ScriptBoot } from './boot';
import type { PyodideConfig, loadPyodide } from 'pyodide';

type Take = (line: string) => unknown;
type Send = (line: string) => void;

/** What the frame adds. `snapshot` is the memory of a Python that has started. */
type Python = PythonBoot & {
  runtime: Runtime;
  harness: Record<string, string>;
  snapshot?: Uint8Array;
};

const REMARK_MS = 50;
const SIGINT = 2;
const HOME = '/submission';
const PRELUDE = `
import collections, dataclasses, heapq, itertools, math, typing, sys
sys.path.append("/harness")
from agent_arcade import browser
browser.cache_in_python()`;

/** WebKit and Firefox 115 import no `blob:` module in a worker without an origin. */
function moduleAt(source: string): string {
  return `data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`;
}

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
  const { take, remark } = harness({
    load: async () =>
      (await import(addresses.get(main) ?? link(main, []))) as Record<string, unknown>,
    root: `${HOME}/`,
    // WebKit names a module by its address, whatever `sourceURL` says.
    rename: (stack) =>
      [...addresses].reduce(
        (text, [path, address]) => text.replaceAll(address, `${HOME}/${encodeURI(path)}`),
        stack,
      ),
    send,
  });
  let rounds = 0;
  Object.assign(self, {
    __looping: (file: string, line: number) => ++rounds % 1009 === 0 && remark({ file, line }),
  });
  return take;
}

/** Python looks here for a signal as it runs. Reading the clock each time would slow it. */
function signalNowAndThen(): Int32Array {
  let [looks, last] = [0, 0];
  const get = (): number => {
    if (++looks % 64 !== 0 || performance.now() - last < REMARK_MS) return 0;
    last = performance.now();
    return SIGINT;
  };
  return Object.defineProperty({}, 0, { get, set: () => undefined }) as Int32Array;
}

/** Starting Python takes seconds, and restoring its memory a fraction of that. */
async function startPython(
  { main, files, runtime, harness, snapshot }: Python,
  send: Send,
): Promise<[Take, Uint8Array?]> {
  const file = (name: string): ArrayBuffer => runtime[name] ?? new ArrayBuffer(0);
  const text = (name: string): string => new TextDecoder().decode(file(name));
  const realFetch = fetch;
  // Pyodide fetches its own files, and there is no network here.
  self.fetch = (address) =>
    Promise.resolve(
      new Response(file((address as URL).toString().split('/').pop() ?? ''), {
        headers: { 'Content-Type': 'application/wasm' },
      }),
    );
  const loader = (await import(moduleAt(text('pyodide.mjs')))) as {
    loadPyodide: typeof loadPyodide;
  };
  const core = (await import(moduleAt(text('pyodide.asm.mjs')))) as {
    default: PyodideConfig['createPyodideModule'];
  };
  const ignore = (): null => null;
  const python = await loader.loadPyodide({
    indexURL: 'https://python.invalid/',
    createPyodideModule: core.default,
    lockFileContents: text('pyodide-lock.json'),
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
  if (!snapshot) python.runPython(PRELUDE);
  // No student's file is here yet, so the next submission can start from this.
  const made = snapshot ? undefined : python.makeMemorySnapshot();
  python.FS.mkdirTree(HOME);
  for (const { path, bytes } of files) {
    try {
      write(`${HOME}/${path}`, bytes);
    } catch {
      // A name that cannot be held must not stop the class.
    }
  }
  const start = python.runPython('browser.start') as (
    main: string,
    root: string,
    send: Send,
  ) => Take;
  const take = start(`${HOME}/${main}`, HOME, send);
  python.setInterruptBuffer(signalNowAndThen());
  return [take, made];
}

onmessage = ({ data: boot, ports: [port] }: MessageEvent<ScriptBoot | Python>) => {
  if (!port) return;
  onmessage = null;
  const send = port.postMessage.bind(port);
  // As when Python runs out of memory or is told to exit. True says that it ran out of stack.
  const fail = (error: unknown): void => send(/call stack|too much recursion/i.test(String(error)));
  const started =
    boot.language === 'python'
      ? startPython(boot, send)
      : ([startScript(boot, send)] as [Take, Uint8Array?]);
  Promise.resolve(started)
    .then(([take, snapshot]) => {
      postMessage({ hasBooted: true, snapshot });
      let last: Promise<unknown> = Promise.resolve();
      port.onmessage = ({ data: lines }: MessageEvent<string[]>) => {
        for (const line of lines) last = last.then(() => take(line));
        last.catch(fail);
      };
      send('booted');
    })
    .catch(() => postMessage({ hasBooted: false }));
};
