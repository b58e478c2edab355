// The page's end of the agents' worker: one question at a time, cancellable, and crash-proof.

import type { Answer } from '../../generated/worker';
import type { Arcade } from './arcade';
import { loadFile } from './engine';
import { Problem } from './problem';
import type { Reply, Request, Work } from './worker-protocol';

/** A worker reports several times a second, so one that is silent for this long is gone. */
const MAX_SILENCE_MS = 5000;
const MAX_TRIES = 3;

/** A match, as far as a worker must know it. */
export interface Line {
  /** While this stays the same, the moves only grow. */
  id(): unknown;
  setup(): string;
  codes(from: number, to: number): Uint8Array;
}

interface Task<Report> {
  line: Line;
  step: number;
  work: Work;
  /** With the latest report, and how much of the work is done. */
  onProgress?: (report?: Report, share?: number) => void;
}

export class WorkerClient {
  private worker?: Worker;
  /** The worker's, which is that of one game. */
  private script?: string;
  /** The match that the worker has, and up to which step it is the same as the page's. */
  private mirrored?: { setup: string; id: unknown; agreed: number };
  private lastId = 0;
  private onReply?: (reply: Reply) => void;

  constructor(private readonly arcade: Arcade) {}

  answer(task: Task<Answer>, signal: AbortSignal): Promise<Answer> {
    return this.ask(task, signal) as Promise<Answer>;
  }

  /** Gives the last report. Abort the question before this one first. */
  async ask<Report>(task: Task<Report>, signal: AbortSignal): Promise<Report | undefined> {
    const lineId = task.line.id();
    let report: Report | undefined;
    const onProgress = (latest?: Report, share?: number): void => {
      report = latest ?? report;
      task.onProgress?.(report, share);
    };
    for (let tries = 1; ; tries++) {
      const { script, wasm } = await this.arcade.loadAgents(signal);
      signal.throwIfAborted();
      if (task.line.id() !== lineId) throw new DOMException('', 'AbortError');
      if (script !== this.script) this.release();
      this.script = script;
      this.worker ??= this.start(script, wasm);
      const reply = await this.send({ ...task, onProgress }, signal);
      signal.throwIfAborted();
      if ('isDone' in reply) return (reply.report as Report | undefined) ?? report;
      if ('crash' in reply) {
        if (tries >= MAX_TRIES) throw new Problem('error-worker-failed', { detail: reply.crash });
        continue;
      }
      this.mirrored = undefined;
      const { key, args } = reply.refusal;
      if (key !== 'error-needs-file' || typeof args.file !== 'string' || tries > MAX_TRIES)
        throw new Problem(key, args);
      const bytes = await this.arcade.waitFor(args.file, loadFile(args.file), signal);
      signal.throwIfAborted();
      this.post({ file: args.file, bytes });
    }
  }

  /** Frees the worker. The next question starts a new one. */
  release(): void {
    this.worker?.terminate();
    this.worker = this.mirrored = undefined;
  }

  private start(script: string, wasm: ArrayBuffer): Worker {
    const worker = new Worker(script);
    const receive = (reply: Reply): void => {
      if (worker === this.worker) this.receive(reply);
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>) => receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      receive({ crash: event.message || event.type });
    };
    worker.postMessage({ wasm } satisfies Request);
    return worker;
  }

  private receive(reply: Reply): void {
    if ('crash' in reply) {
      this.release();
      this.arcade.fail(new Problem('error-worker-crashed', { detail: reply.crash }));
    }
    this.onReply?.(reply);
  }

  /** Settles with the job's last reply, or rejects once it is aborted. */
  private send<Report>(
    { line, step, work, onProgress }: Task<Report>,
    signal: AbortSignal,
  ): Promise<Reply> {
    const [id, setup] = [++this.lastId, line.setup()];
    const known = this.mirrored?.setup === setup ? this.mirrored : undefined;
    const from = known && known.id === line.id() ? Math.min(known.agreed, step) : 0;
    this.post({
      job: { id, setup: known ? undefined : setup, from, codes: line.codes(from, step), work },
    });
    this.mirrored = { setup, id: line.id(), agreed: step };

    return new Promise((resolve, reject) => {
      const watch = (): number =>
        window.setTimeout(() => this.receive({ crash: 'timeout' }), MAX_SILENCE_MS);
      let watchdog = watch();
      const finish = (): void => {
        clearTimeout(watchdog);
        signal.removeEventListener('abort', cancel);
        this.onReply = undefined;
      };
      const cancel = (): void => {
        finish();
        this.post({ cancel: true });
        reject(signal.reason as Error);
      };
      signal.addEventListener('abort', cancel);
      this.onReply = (reply) => {
        if ('id' in reply && reply.id !== id) return;
        if ('isDone' in reply && !reply.isDone) {
          clearTimeout(watchdog);
          watchdog = watch();
          onProgress?.(reply.report as Report | undefined, reply.share);
        } else {
          finish();
          resolve(reply);
        }
      };
    });
  }

  private post(request: Request): void {
    this.worker?.postMessage(request);
  }
}
