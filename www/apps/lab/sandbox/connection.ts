// The referee's end of a sandbox: lines go in and come out, against a clock.

import type { Connection, Silence } from '../../../generated/lab';

const MAX_CHARACTERS = 2 ** 20;
/** A harness sends fewer than this between two requests. */
const MAX_UNREAD = 1000;

/** Resolves once the harness has started. Aborting `life` ends the sandbox, and closing aborts it. */
export async function connect(port: MessagePort, life: AbortController): Promise<Connection> {
  const [unread, unsent]: [string[], string[]] = [[], []];
  let silence: Silence | undefined;
  let wake: (() => void) | undefined;
  let deadline = Infinity;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const fallSilent = (cause: Silence): void => {
    silence ??= cause;
    clearTimeout(timer);
    port.close();
    life.abort();
    wake?.();
  };
  // One timer serves many moves, since setting one for each would cost more than a quick move does.
  const watch = (): void => {
    const left = deadline - performance.now();
    timer = wake && left > 0 ? setTimeout(watch, Math.min(left, 50)) : undefined;
    if (wake && left <= 0) fallSilent('late');
  };
  const receive = async (): Promise<string> => {
    if (unsent.length) port.postMessage(unsent.splice(0));
    if (!silence && unread.length === 0) {
      timer ??= setTimeout(watch, Math.min(deadline - performance.now(), 50));
      await new Promise<void>((resolve) => (wake = resolve));
      wake = undefined;
    }
    // eslint-disable-next-line @typescript-eslint/prefer-promise-reject-errors -- Rust reads it
    return unread.shift() ?? Promise.reject(silence);
  };

  life.signal.addEventListener('abort', () => fallSilent('exited'));
  port.onmessage = ({ data }: MessageEvent<unknown>) => {
    if (typeof data !== 'string') fallSilent(data === true ? 'overflowed' : 'exited');
    else if (data.length > MAX_CHARACTERS || unread.length > MAX_UNREAD) fallSilent('flooded');
    else unread.push(data);
    wake?.();
  };
  await receive();
  return {
    send: (line) => unsent.push(line),
    startClock: (seconds) => (deadline = performance.now() + 1000 * seconds),
    receive,
    close: () => fallSilent('exited'),
  };
}
