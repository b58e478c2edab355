// Each submission runs in a worker of its own, inside a frame that has no origin and may load
// nothing. So a student's code reaches no network, storage, page or classmate.

import harness from 'virtual:harness';
import { Problem } from '../../../element/core/problem';
import type { Code } from '../../../generated/lab';
import { type Runtime, loadRuntime, prepare, report } from './boot';

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: data:; worker-src data:";
/**
 * The frame's script. A module worker starts there only from a `data:` address. Holding Python's
 * module lets the browser reuse its compiled code. A worker's first message comes before any
 * student's code has run, so only that one is believed.
 */
const RELAY = `const kept = {}, workers = new Map();
onmessage = ({ source, data: { keep, start, stop }, ports: [reply, port] }) => {
  if (source !== parent) return;
  Object.assign(kept, keep);
  if (keep?.runtime) self.held = WebAssembly.compile(keep.runtime['pyodide.asm.wasm']);
  workers.get(stop)?.terminate();
  workers.delete(stop);
  if (!start) return reply?.postMessage(true);
  const worker = new Worker('data:text/javascript,' + encodeURIComponent(kept.source), { type: 'module' });
  workers.set(start.id, worker);
  worker.onerror = (event) => event.preventDefault();
  worker.onmessage = ({ data }) => {
    worker.onmessage = null;
    kept.snapshot ??= data.snapshot;
    reply.postMessage(data.hasBooted);
  };
  const { runtime, harness, snapshot } = kept;
  worker.postMessage(start.boot.language === 'python' ? { ...start.boot, runtime, harness, snapshot } : start.boot, [port]);
};`;
/** Python starts in a second or two, and on a slow computer in many. */
const BOOT_SECONDS = 60;
const ANSWER_SECONDS = 10;

class Frame {
  private readonly element = Object.assign(document.createElement('iframe'), {
    sandbox: 'allow-scripts',
    hidden: true,
    srcdoc: `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${RELAY}</script>`,
  });
  private readonly loaded = new Promise((resolve) =>
    this.element.addEventListener('load', resolve),
  );
  private runtime?: Runtime;
  hasRunPython = false;
  /** Python's first start, while it lasts. The others wait for it, and then restore its memory. */
  firstStart?: Promise<unknown>;

  constructor() {
    document.body.append(this.element);
  }

  post(message: object, ports: MessagePort[] = []): void {
    this.element.contentWindow?.postMessage(message, '*', ports);
  }

  /** False if it says so, or nothing in time. */
  ask(message: object, seconds: number, ...ports: MessagePort[]): Promise<boolean> {
    const { port1, port2 } = new MessageChannel();
    this.post(message, [port2, ...ports]);
    return new Promise<boolean>((resolve) => {
      port1.onmessage = ({ data }) => resolve(data === true);
      setTimeout(() => resolve(false), 1000 * seconds);
    }).finally(() => port1.close());
  }

  /** False if it has crashed, as when a submission used up the memory. */
  async supply(runtime?: Runtime): Promise<boolean> {
    await this.loaded;
    const python = runtime && !this.runtime && { runtime, harness: harness.python };
    this.runtime ??= runtime;
    const isAlive = await this.ask({ keep: { source: harness.worker, ...python } }, ANSWER_SECONDS);
    if (!isAlive) this.element.remove();
    return isAlive;
  }
}

let shared: Frame | undefined;
let lastId = 0;

/** Starts a harness for this code behind the port, until the signal aborts. */
export async function launch(code: Code, port: MessagePort, signal: AbortSignal): Promise<void> {
  const [boot, id] = [prepare(code), ++lastId];
  const runtime = boot.language === 'python' ? await loadRuntime() : undefined;
  let frame = (shared ??= new Frame());
  if (!(await frame.supply(runtime))) {
    frame = shared = shared === frame ? new Frame() : shared;
    await frame.supply(runtime);
  }
  while (runtime && frame.firstStart) await frame.firstStart;
  if (signal.aborted) return;
  const isFirst = runtime && !frame.hasRunPython;
  if (isFirst) report('starting');
  const hasBooted = frame.ask({ start: { id, boot } }, BOOT_SECONDS, port);
  const isStopped = new Promise<true>((resolve) =>
    signal.addEventListener('abort', () => {
      frame.post({ stop: id });
      resolve(true);
    }),
  );
  const started = Promise.race([hasBooted, isStopped]);
  if (isFirst) frame.firstStart = started;
  const isFine = await started;
  if (isFirst) frame.firstStart = undefined;
  if (runtime) report(1);
  if (!isFine) throw new Problem('agent-no-sandbox');
  frame.hasRunPython ||= Boolean(runtime) && !signal.aborted;
}
