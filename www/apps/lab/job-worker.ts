// Carries out the grader's jobs, one at a time. Only the page can start a sandbox, so it is asked to.

import { messageOf } from '../../element/core/problem';
import {
  type Code,
  type Message,
  type Sandboxes,
  initSync,
  runJob,
  supplyFile,
} from '../../generated/lab';
import { connect } from './sandbox/connection';

export type Request =
  { module: WebAssembly.Module; files: [string, ArrayBuffer][] } | { job: object };
/** A port comes with `launch`. */
export type Reply =
  { launch: Code; id: number } | { stop: number } | { progress: string } | { failure: Message };

let lastId = 0;

function reply(message: Reply, transfer: MessagePort[] = []): void {
  postMessage(message, { transfer });
}

const host: Sandboxes = {
  start(code) {
    const [{ port1, port2 }, life, id] = [new MessageChannel(), new AbortController(), ++lastId];
    life.signal.addEventListener('abort', () => reply({ stop: id }));
    reply({ launch: code, id }, [port2]);
    return connect(port1, life);
  },
  show: () => undefined,
};

onmessage = ({ data }: MessageEvent<Request>) => {
  if ('module' in data) {
    initSync({ module: data.module });
    for (const [name, bytes] of data.files) supplyFile(name, new Uint8Array(bytes));
  } else
    runJob(data.job, host, (progress) => reply({ progress })).catch((error: unknown) =>
      reply({ failure: messageOf(error) }),
    );
};
