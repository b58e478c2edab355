// The learner's worker. It trains in slices, and answers in between.

import { messageOf } from '../../element/core/problem';
import { Trainer, type TrainingStatus, initSync } from '../../generated/worker';
import type { Reply, Request } from './protocol';

let trainer: Trainer;
/** Only the slice that was scheduled last is trained. */
let ticket = 0;

// A message to itself lets the page's messages in, without the 4 ms that a timer would add.
const breather = new MessageChannel();
breather.port1.onmessage = ({ data }: MessageEvent<number>) =>
  data === ticket && goOn(...trainer.advance());

function reply(message: Reply): void {
  postMessage(message);
}

function goOn(status?: TrainingStatus, delay?: number): void {
  const own = ++ticket;
  if (status) reply({ status });
  if (delay) setTimeout(() => breather.port2.postMessage(own), delay);
  else if (delay === 0) breather.port2.postMessage(own);
}

function take(request: Request): unknown {
  if ('ask' in request) return trainer.answer(request.ask.setup, request.ask.codes);
  if ('save' in request) return trainer.save();
  if ('wasm' in request) return void initSync({ module: request.wasm });
  if ('start' in request)
    trainer = new Trainer(request.start.game, request.start.parameters, request.start.stored);
  const status = 'start' in request ? trainer.firstStatus() : trainer.command(request.command);
  goOn(status, 0);
  return status.isRunning;
}

onmessage = ({ data: { id, request } }: MessageEvent<{ id: number; request: Request }>) => {
  try {
    reply({ id, result: take(request) });
  } catch (error) {
    reply({ id, refusal: messageOf(error) });
  }
};
