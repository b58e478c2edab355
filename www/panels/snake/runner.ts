// One side of a race: a match of its own, with its own worker.

import type { Arcade } from '../../core/arcade';
import { Mind } from '../../core/mind';
import { type Status, Table } from '../../generated/page';
import type { Answer } from '../../generated/worker';

export class Runner {
  readonly table: Table;
  status: Status;
  /** The step and the score, whenever the score was seen to change. */
  readonly scores: [number, number][] = [[0, 0]];
  private readonly mind: Mind;

  constructor(
    arcade: Arcade,
    readonly agent: string,
  ) {
    this.table = Table.load(arcade.session.table.setup());
    this.status = this.table.status();
    this.mind = new Mind((problem) => arcade.failed(problem));
  }

  get isOver(): boolean {
    return this.status.summary.outcome !== 'unfinished';
  }

  async runTo(goal: number, signal: AbortSignal): Promise<void> {
    while (!this.isOver && this.status.length < goal) {
      const step = this.status.length;
      const question = { agent: this.agent, isHint: false, mostMoves: goal - step };
      const { codes } = await this.mind.ask<Answer>(
        { table: this.table, step, work: { question } },
        signal,
      );
      signal.throwIfAborted();
      this.table.playAgents(Uint8Array.from(codes));
      this.status = this.table.status();
      const { steps, score } = this.status.summary;
      if (score !== this.scores.at(-1)?.[1]) this.scores.push([steps, score]);
    }
  }

  close(): void {
    this.mind.release();
    this.table.free();
  }
}
