// The student's agent at the board, where it can be stepped, rewound and asked for hints.

import { GUEST, type Guest } from '../core/arcade';
import type { Table } from '../generated/page';
import { type Answer, Referee } from '../generated/worker';
import type { Student } from './student';

export class Seat implements Guest {
  private line?: { table: Table; referee: Referee };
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
  ask(table: Table, step: number, signal: AbortSignal): Promise<Answer> {
    const answer = this.last.then(() => {
      signal.throwIfAborted();
      return this.think(table, step);
    });
    this.last = answer.catch(() => undefined);
    return new Promise((resolve, reject) => {
      const cancel = (): void => reject(signal.reason as Error);
      signal.addEventListener('abort', cancel);
      void answer.then(resolve, reject).finally(() => signal.removeEventListener('abort', cancel));
    });
  }

  private async think(table: Table, step: number): Promise<Answer> {
    if (this.line?.table !== table) {
      this.line?.referee.free();
      this.line = { table, referee: Referee.open(table.setup()) };
      this.assumed = undefined;
    }
    const [{ referee }, { student, assumed }, codes] = [this.line, this, table.codes(0, step)];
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
