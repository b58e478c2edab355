// The page's end of the agents' worker: one question at a time, cancellable, and crash-proof.

import type { Table } from '../generated/page';
import { loadAgents, loadFile } from './engine';
import { Problem } from './problem';
import type { Reply, Request, Work } from './worker-protocol';

/** A worker reports several times a second, so one that is silent for this long is gone. */
const MAX_SILENCE_MS = 5000;
const MAX_TRIES = 3;

/** A match, as far as the worker must know it. */
type Line = Pick<Table, 'setup' | 'codes'>;

export interface Query<Findings> {
  table: Line;
  step: number;
  work: Work;
  onProgress?: (findings: Findings) => void;
}

export class Mind {
  private worker?: Worker;
  /** The match that the worker has, and up to which step it is the same as the page's. */
  private mirrored?: { table: Line; agreed: number };
  private lastId = 0;
  private onReply?: (reply: Reply) => void;

  constructor(private readonly onCrash: (problem: Problem) => void) {}

  /** Abort the question before this one first. */
  async ask<Findings>(query: Query<Findings>, signal: AbortSignal): Promise<Findings> {
    let findings: Findings | undefined;
    const onProgress = (latest: Findings): void => {
      findings = latest;
      query.onProgress?.(latest);
    };
    for (let tries = 1; ; tries++) {
      const { script, wasm } = await loadAgents();
      signal.throwIfAborted();
      this.worker ??= this.start(script, wasm);
      const reply = await this.send({ ...query, onProgress }, signal);
      signal.throwIfAborted();
      if ('isDone' in reply) return (reply.findings ?? findings) as Findings;
      if ('crash' in reply) {
        if (tries >= MAX_TRIES) throw new Problem('error-worker-failed', { detail: reply.crash });
        continue;
      }
      this.mirrored = undefined;
      const { key, args } = reply.refusal;
      if (key !== 'error-needs-file' || typeof args.file !== 'string' || tries > MAX_TRIES)
        throw new Problem(key, args);
      const bytes = await loadFile(args.file);
      signal.throwIfAborted();
      this.post({ file: args.file, bytes });
    }
  }

  /** The page's match has changed from this step on. */
  forget(step: number): void {
    if (this.mirrored) this.mirrored.agreed = Math.min(this.mirrored.agreed, step);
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
      this.onCrash(new Problem('error-worker-crashed', { detail: reply.crash }));
    }
    this.onReply?.(reply);
  }

  /** Settles with the job's last reply, or rejects once it is aborted. */
  private send<Findings>(
    { table, step, work, onProgress }: Query<Findings>,
    signal: AbortSignal,
  ): Promise<Reply> {
    const id = ++this.lastId;
    const known = this.mirrored?.table === table ? this.mirrored : undefined;
    const from = Math.min(known?.agreed ?? 0, step);
    const setup = known ? undefined : table.setup();
    this.post({ job: { id, setup, from, codes: table.codes(from, step), work } });
    this.mirrored = { table, agreed: step };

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
          if (reply.findings) onProgress?.(reply.findings as Findings);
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
