// The student's agent at the board, where it can be stepped, rewound and asked for hints.

import { GUEST, type Guest } from '../core/arcade';
import type { Line } from '../core/worker-client';
import { type Answer, Referee } from '../generated/worker';
import type { Student } from './student';

export class GuestAgent implements Guest {
  private match?: { setup: string; referee: Referee };
  /** The moves up to and including its last answer, which it assumes was played. */
  private assumed?: Uint8Array;
  private last: Promise<unknown> = Promise.resolve();

  constructor(private student: Student) {}

  replace(student: Student): void {
    this.student.close();
    this.student = student;
    this.assumed = undefined;
  }

  /** A sandbox cannot be interrupted, so a question waits until the one before is answered. */
  ask(line: Line, step: number, signal: AbortSignal): Promise<Answer> {
    const answer = this.last.then(() => {
      signal.throwIfAborted();
      return this.think(line, step);
    });
    this.last = answer.catch(() => undefined);
    return new Promise((resolve, reject) => {
      const cancel = (): void => reject(signal.reason as Error);
      signal.addEventListener('abort', cancel);
      void answer.then(resolve, reject).finally(() => signal.removeEventListener('abort', cancel));
    });
  }

  private async think(line: Line, step: number): Promise<Answer> {
    const setup = line.setup();
    if (this.match?.setup !== setup) {
      this.match?.referee.free();
      this.match = { setup, referee: Referee.open(setup) };
      this.assumed = undefined;
    }
    const [{ referee }, { student, assumed }, codes] = [this.match, this, line.codes(0, step)];
    referee.follow(0, codes);
    const followsOn =
      student.isRunning &&
      assumed?.every((code, index) => code === codes[index]) &&
      referee.isOnlyRepliesSince(assumed.length);
    this.assumed = undefined;
    const { code, explanation } = await student.move(referee, followsOn ? undefined : 0);
    if (student === this.student) {
      this.assumed = new Uint8Array(step + 1).fill(code);
      this.assumed.set(codes);
    }
    return { codes: [code], explanation, agent: GUEST };
  }
}
