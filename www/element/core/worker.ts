// The agents' worker. It thinks in slices, and listens in between.

import { type Analysis, Mirror, type Slice, initSync, supply } from '../../generated/worker';
import { isMessage } from './problem';
import type { Job, Reply, Request } from './worker-protocol';

/** More often than this, progress cannot be read and only costs the page time. */
const PROGRESS_INTERVAL_MS = 100;

let mirror: Mirror | undefined;
let current: (Job & { analysis?: Analysis; unsent?: object; reportedAt: number }) | undefined;

// A message to itself lets the page's messages in, without the 4 ms that a timer would add.
const breather = new MessageChannel();
breather.port1.onmessage = ({ data: id }: MessageEvent<number>) => guard(() => think(id));

function reply(message: Reply): void {
  postMessage(message);
}

function slice(mirror: Mirror, job: NonNullable<typeof current>): Slice {
  const { question, query, playOut } = job.work;
  if (!question)
    return (job.analysis ??= playOut ? mirror.playOut(playOut) : mirror.analyse(query)).advance();
  const report = mirror.think(question);
  return { report, share: undefined, isDone: report.codes.length > 0 };
}

function think(id: number): void {
  if (!mirror || current?.id !== id) return;
  const { report, share, isDone } = slice(mirror, current);
  current.unsent = report ?? current.unsent;
  if (isDone || performance.now() - current.reportedAt >= PROGRESS_INTERVAL_MS) {
    reply({ id, report: current.unsent, share, isDone });
    Object.assign(current, { unsent: undefined, reportedAt: performance.now() });
  }
  if (!isDone) breather.port2.postMessage(id);
}

function take(request: Request): void {
  current?.analysis?.free();
  current = 'job' in request ? { ...request.job, reportedAt: performance.now() } : undefined;
  if ('wasm' in request) initSync({ module: request.wasm });
  if ('file' in request) supply(request.file, new Uint8Array(request.bytes));
  if (!current) return;
  if (current.setup) {
    mirror?.free();
    mirror = new Mirror(current.setup);
  }
  mirror?.follow(current.from, current.codes);
  think(current.id);
}

function guard(work: () => void): void {
  try {
    work();
  } catch (error) {
    reply(
      current && isMessage(error) ? { id: current.id, refusal: error } : { crash: String(error) },
    );
  }
}

onmessage = ({ data }: MessageEvent<Request>) => guard(() => take(data));
