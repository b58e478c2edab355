// Batches of games in the page. They are dealt and judged as `arcade bench` deals and judges them.

import { Problem, isCancellation, messageOf } from '../core/problem';
import { WorkerClient } from '../core/worker-client';
import { type Message, Referee, type Summary, limits } from '../generated/worker';
import type { Code } from './sandbox/boot';
import { Student } from './student';

/** The games that every entrant meets. */
export interface Trial {
  game: string;
  options: Record<string, string>;
  seed: number;
  games: number;
  /** For a student's move. */
  seconds: number;
}

export type Entrant = { name: string } & (
  { agent: string } | { code: Code } | { problem: Message }
);

type Result = Pick<Summary, 'score' | 'steps' | 'outcome'>;

/** How an entrant has done so far. */
export class Tally {
  readonly results: Result[] = [];
  forfeits = 0;
  /** The first forfeit's cause, and any stop. */
  errors: Message[] = [];
  worst?: Result & { replay: string };

  constructor(readonly name: string) {}

  add({ score, steps, outcome }: Result, save: () => string): void {
    const { worst } = this;
    this.results.push({ score, steps, outcome });
    if (!worst || score < worst.score || (score === worst.score && steps > worst.steps))
      this.worst = { score, steps, outcome, replay: save() };
  }
}

const ALL_MOVES = 1_000_000;
/** The page gets a turn at least this often. */
const BREATH_MS = 25;
const OPPOSITES = { win: 'loss', loss: 'win', draw: 'draw', unfinished: 'unfinished' } as const;

/** One side of a game. */
class Player {
  private readonly mostForfeits = limits().forfeitsInARow;
  private readonly student?: Student;
  private forfeitsInARow = 0;
  private hasStarted = false;

  constructor(
    readonly entrant: Entrant,
    readonly tally: Tally,
    seconds: number,
  ) {
    if ('code' in entrant) this.student = new Student(entrant.code, seconds);
  }

  /** Nothing if it forfeits. */
  async move(referee: Referee, index: number): Promise<number | undefined> {
    if (this.forfeitsInARow >= this.mostForfeits) return undefined;
    try {
      if (!this.student) throw new Problem(...problemOf(this.entrant));
      const { code } = await this.student.move(referee, this.hasStarted ? undefined : index);
      this.hasStarted = true;
      return code;
    } catch (error) {
      // Neither is the student's fault.
      if (isCancellation(error) || messageOf(error).key === 'error-download') throw error;
      this.tally.errors[0] ??= {
        key: 'agent-forfeit',
        args: { seed: String(referee.summary().seed), cause: messageOf(error) },
      };
      return undefined;
    }
  }

  end(result: Result, hasForfeited: boolean, save: () => string): void {
    if (this.hasStarted && !hasForfeited) this.student?.end(result.score);
    this.hasStarted = false;
    this.forfeitsInARow = hasForfeited ? this.forfeitsInARow + 1 : 0;
    this.tally.forfeits += Number(hasForfeited);
    if (this.student && this.forfeitsInARow >= this.mostForfeits)
      this.tally.errors[1] = { key: 'agent-stopped', args: { count: this.mostForfeits } };
    this.tally.add(result, save);
  }

  close(): void {
    this.student?.close();
  }
}

function problemOf(entrant: Entrant): [string, Message['args']] {
  return 'problem' in entrant ? [entrant.problem.key, entrant.problem.args] : ['agent-missing', {}];
}

export class Contest {
  private readonly worker = new WorkerClient(() => undefined);
  private breathedAt = 0;

  constructor(
    private readonly trial: Trial,
    private readonly signal: AbortSignal,
    private readonly onGame: () => void,
  ) {}

  /** Each entrant plays the trial's games, against the trial's opponent if the game has one. */
  async batches(entrants: Entrant[], tallies: Tally[]): Promise<void> {
    const { game, options, seed, games } = this.trial;
    const pairs = Object.entries({ ...options, seed: String(seed) });
    for (const [index, entrant] of entrants.entries())
      await this.series([[entrant, tallies[index]]], games, (index) =>
        Referee.deal(game, pairs, index),
      );
  }

  /** Each entrant meets each other one, on each seed with both colours. */
  async roundRobin(entrants: Entrant[], tallies: Tally[]): Promise<void> {
    const { game, options, seed, games } = this.trial;
    const deal = (index: number): Referee =>
      Referee.dealPaired(game, Object.entries({ ...options, seed: String(seed) }), index);
    for (const [first, one] of entrants.entries())
      for (const [second, other] of entrants.entries())
        if (first < second)
          await this.series(
            [
              [one, tallies[first]],
              [other, tallies[second]],
            ],
            games + (games % 2),
            deal,
          );
  }

  close(): void {
    this.worker.release();
  }

  private async series(
    sides: [Entrant, Tally | undefined][],
    games: number,
    deal: (index: number) => Referee,
  ): Promise<void> {
    const players = sides.map(
      ([entrant, tally]) => new Player(entrant, tally ?? new Tally(''), this.trial.seconds),
    );
    const close = (): void => players.forEach((player) => player.close());
    this.signal.addEventListener('abort', close);
    try {
      for (let index = 0; index < games; index++) {
        await this.breathe();
        const referee = deal(index);
        await this.play(referee, index, players).finally(() => referee.free());
        this.onGame();
      }
    } finally {
      this.signal.removeEventListener('abort', close);
      close();
    }
  }

  private async play(referee: Referee, index: number, [first, second]: Player[]): Promise<void> {
    let quitter: Player | undefined;
    let summary = referee.summary();
    const line = {
      id: () => referee,
      setup: () => referee.setup(),
      codes: referee.codes.bind(referee),
    };
    while (summary.outcome === 'unfinished') {
      const mover = referee.isOpponentsTurn() ? second : first;
      if (!mover || 'agent' in mover.entrant) {
        const agent = mover && 'agent' in mover.entrant ? mover.entrant.agent : undefined;
        // Asked without `isHint`, the worker lets the game's own opponent take its turns.
        const question = {
          agent: agent ?? 'random',
          isHint: Boolean(second),
          maxMoves: agent && !second ? ALL_MOVES : 1,
        };
        const { codes } = await this.worker.answer(
          { line, step: summary.steps, work: { question } },
          this.signal,
        );
        referee.play(Uint8Array.from(codes));
      } else {
        const code = await mover.move(referee, index);
        if (code === undefined) {
          quitter = mover;
          referee.forfeit();
        } else referee.play(Uint8Array.of(code));
      }
      summary = referee.summary();
    }
    first?.end(summary, quitter === first, () => referee.save());
    second?.end(
      { ...summary, score: 0 - summary.score, outcome: OPPOSITES[summary.outcome] },
      quitter === second,
      () => fromTheOtherSide(referee.save()),
    );
  }

  private async breathe(): Promise<void> {
    if (performance.now() - this.breathedAt > BREATH_MS) {
      // Unlike a timer, a message is not slowed down in a hidden tab.
      const { port1, port2 } = new MessageChannel();
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
      port1.close();
      this.breathedAt = performance.now();
    }
    this.signal.throwIfAborted();
  }
}

function fromTheOtherSide(replay: string): string {
  const parsed = JSON.parse(replay) as { options: Record<string, string> };
  parsed.options.side = parsed.options.side === 'black' ? 'white' : 'black';
  return JSON.stringify(parsed);
}
