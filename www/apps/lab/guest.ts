// The student's agent at the board. Each game from its start is played by the code on screen.

import type { Guest as AnyGuest } from '../../element/core/arcade';
import { Problem, messageOf } from '../../element/core/problem';
import type { Line } from '../../element/core/worker-client';
import { type Fault, Guest, type Message } from '../../generated/lab';
import type { Answer } from '../../generated/worker';
import type { Drafts } from './drafts';
import { connect } from './sandbox/connection';
import { launch } from './sandbox/sandbox';

interface Listener {
  /** What it prints, and its tracebacks. */
  show(text: string): void;
  blame(fault: Fault): void;
  /** Other code has taken over. */
  restart(): void;
}

export class GuestAgent implements AnyGuest {
  private running?: { text: string; guest: Guest; life: AbortController };
  private asked?: { setup: string; step: number };
  /** A sandbox cannot be interrupted, so a question waits until the one before is answered. */
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly drafts: Drafts,
    private readonly seconds: number,
    private readonly listener: Listener,
  ) {}

  /** The next question goes to the code on screen, newly loaded. */
  stop(): void {
    const { running } = this;
    running?.life.abort();
    void this.last.then(() => running?.guest.free());
    this.running = undefined;
  }

  ask(line: Line, step: number, signal: AbortSignal): Promise<Answer> {
    const [setup, codes] = [line.setup(), line.codes(0, step)];
    const hasGoneBack = this.asked?.setup !== setup || step <= this.asked.step;
    if (hasGoneBack && this.running?.text !== this.drafts.text) this.stop();
    this.asked = { setup, step };
    const answer = this.queue(() => {
      signal.throwIfAborted();
      return (this.running ??= this.start()).guest
        .ask(setup, codes)
        .catch((error: Fault | Message) => {
          if (error instanceof Error) throw error;
          if ('key' in error) throw new Problem(error.key, error.args);
          if (!signal.aborted) this.listener.blame(error);
          throw new Problem(error.cause.key, error.cause.args);
        });
    });
    return new Promise((resolve, reject) => {
      const cancel = (): void => reject(signal.reason as Error);
      signal.addEventListener('abort', cancel);
      void answer.then(resolve, reject).finally(() => signal.removeEventListener('abort', cancel));
    });
  }

  /** Gives the failure of its `end()`, if there is one. */
  end(score: number): Promise<Message | undefined> {
    return this.queue(async () => this.running?.guest.end(score));
  }

  private queue<T>(work: () => Promise<T>): Promise<T> {
    const result = this.last.then(work);
    this.last = result.catch(() => undefined);
    return result;
  }

  private start(): NonNullable<GuestAgent['running']> {
    const life = new AbortController();
    this.listener.restart();
    const guest = new Guest(this.drafts.code, this.seconds, {
      async start(code) {
        const [{ port1, port2 }, own] = [new MessageChannel(), new AbortController()];
        life.signal.addEventListener('abort', () => own.abort());
        const [connection] = await Promise.all([
          connect(port1, own),
          launch(code, port2, own.signal),
        ]).catch((error: unknown) => {
          own.abort();
          // eslint-disable-next-line @typescript-eslint/only-throw-error -- Rust reads it
          throw messageOf(error);
        });
        return connection;
      },
      show: (text) => life.signal.aborted || this.listener.show(text),
    });
    return { text: this.drafts.text, guest, life };
  }
}
