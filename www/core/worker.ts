// The agents' worker. It thinks in slices, and listens in between.

import { Mirror, initSync } from '../generated/worker';
import { isMessage } from './problem';
import type { Job, Reply, Request } from './worker-protocol';

let mirror: Mirror | undefined;
let current: Job | undefined;

// A message to itself lets the page's messages in, without the 4 ms that a timer would add.
const breather = new MessageChannel();
breather.port1.onmessage = ({ data: id }: MessageEvent<number>) => guard(() => think(id));

function reply(message: Reply): void {
  postMessage(message);
}

function think(id: number): void {
  if (!mirror || current?.id !== id) return;
  const answer = mirror.think(current.question);
  reply({ id, answer });
  if (answer.codes.length === 0) breather.port2.postMessage(id);
}

function take(request: Request): void {
  current = 'job' in request ? request.job : undefined;
  if ('wasm' in request) initSync({ module: request.wasm });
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
