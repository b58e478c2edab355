// One match on screen, and who moves in it next: a person, the clock, or an agent.

import type { Description, Status, Table } from '../generated/page';
import type { Answer, Question } from '../generated/worker';
import { sleep } from '../lib/async';
import { Clock } from './clock';
import { Commands } from './commands';
import { type Insight, Insights } from './insights';

/** Above this many steps a second, moves come in batches. */
const BATCHES_PER_SECOND = 30;
const LARGEST_BATCH = 20_000;
const FASTEST_HAND_SPEED = 20;
const SLOWEST_REPLY_MS = 550;
const SLOWEST_MOTION_MS = 320;
const ROUTE_STEP_MS = 130;
/** So that dragging the timeline does not set an agent thinking at every step on the way. */
const RECALL_DELAY_MS = 80;

export interface SessionHost {
  readonly agent: string;
  /** Steps a second. */
  readonly speed: number;
  /** False while nobody can see the game. */
  readonly isAwake: boolean;
  /** False while the element is in no page. */
  readonly isPresent: boolean;
  /** The position has changed, by a move or by a seek. */
  stepped(wasPlayed: boolean): void;
  /** The line is new from this step on. */
  rewritten(step: number): void;
  ask(
    question: Question,
    step: number,
    onProgress: (answer: Answer) => void,
    signal: AbortSignal,
  ): Promise<Answer>;
  changed(): void;
  failed(error: unknown): void;
}

export class Session {
  status: Status;
  insight?: Insight;
  /** The picture moves from an earlier step to the present one. */
  motion = { fromStep: 0, began: 0, milliseconds: 0 };
  autoplay = false;
  /** After a seek or a load, the opponent waits too. */
  isHeld = false;
  /** Whether one person has played it all, with no agent, hint or rewind. */
  isUnaided: boolean;
  /** Counts the changes to the line of moves, which a seek is not. */
  revision = 0;

  private readonly insights = new Insights();
  private readonly clock = new Clock(() => this.tick());
  private commands = new Commands(() => this.drive());
  /** Stops what goes on by itself: autoplay, a reply, or the recall of an explanation. */
  private driver = new AbortController();
  private queuedActs = 0;
  private lastMoveAt = 0;

  constructor(
    readonly game: Description,
    readonly table: Table,
    private readonly host: SessionHost,
  ) {
    this.status = table.status();
    this.isUnaided = this.status.length === 0;
  }

  get step(): number {
    return this.status.summary.steps;
  }

  get isOver(): boolean {
    return this.status.summary.outcome !== 'unfinished';
  }

  get isTicking(): boolean {
    return this.clock.isRunning;
  }

  get wasLastMovedByAgent(): boolean {
    return this.insights.agentAt(this.step - 1) !== undefined;
  }

  get isPersonsTurn(): boolean {
    return !this.isOver && !this.autoplay && !this.status.opponentToMove;
  }

  setAutoplay(isOn: boolean): void {
    if (isOn === this.autoplay) return;
    this.halt();
    this.autoplay = isOn;
    this.isHeld = false;
    this.table.handOver();
    this.drive();
  }

  /** Plays as the player. If the opponent owes a move, that comes first. */
  async act(action: string): Promise<void> {
    const code = this.table.code(action);
    if (!this.status.opponentToMove && this.queuedActs === 0) {
      this.table.check(code);
      this.takeOver();
      this.playByHand(code);
      return this.drive();
    }
    this.setAutoplay(false);
    this.queuedActs++;
    await this.command(async (signal) => {
      await this.awaitReplies(signal);
      signal.throwIfAborted();
      this.playByHand(code);
    }).finally(() => this.queuedActs--);
  }

  /** Plays several actions by hand, slowly enough to follow. */
  async walk([first, ...rest]: string[]): Promise<void> {
    if (first === undefined) return;
    const firstStep = this.act(first);
    if (rest.length === 0) return firstStep;
    await this.command(async (signal) => {
      await firstStep;
      for (const action of rest) {
        await sleep(ROUTE_STEP_MS, signal);
        if (!this.isOver) this.playByHand(this.table.code(action), ROUTE_STEP_MS);
      }
    });
  }

  /** A person's key in a game that runs on a clock. */
  steer(action: string): void {
    if (this.isOver) return;
    if (!this.isTicking) this.takeOver();
    if (this.table.steer(action)) this.clock.start();
    this.host.changed();
  }

  toggleClock(): void {
    const wasRunning = this.isTicking || this.autoplay;
    this.takeOver();
    if (!wasRunning && !this.isOver) this.clock.start();
    this.host.changed();
  }

  stopClock(): void {
    this.clock.stop();
    this.table.dropTurns();
    this.host.changed();
  }

  /** One move by an agent. With `thenHold`, the opponent does not reply by itself. */
  async stepOnce(thenHold: boolean): Promise<void> {
    this.setAutoplay(false);
    await this.command(async (signal) => {
      if (!this.isHeld && !thenHold) await this.awaitReplies(signal);
      const answer = await this.ask(this.host.agent, signal);
      signal.throwIfAborted();
      this.isHeld = thenHold;
      this.commit(answer, signal);
    });
  }

  hint(agent: string): Promise<Answer & { action: string }> {
    return this.command(async (signal) => {
      const answer = await this.ask(agent, signal, { isHint: true });
      signal.throwIfAborted();
      this.insight = { kind: 'hint', agent, explanation: answer.explanation };
      return { ...answer, action: this.table.name(answer.codes[0] ?? 0) ?? '' };
    });
  }

  seek(step: number): void {
    const from = this.step;
    this.table.seek(step);
    this.isUnaided = false;
    this.hold();
    this.insight = this.insights.at(step - 1);
    this.arrive(from, step === from + 1 ? this.motionMs() : 0, false);
    this.drive();
  }

  /** Stops everybody, until a person or the switch starts the game again. */
  hold(): void {
    this.takeOver();
    this.isHeld = true;
    this.host.changed();
  }

  /** Lets the opponent go on after a hold. */
  resume(): void {
    this.isHeld = false;
    this.drive();
  }

  /** Starts whatever should now go on by itself. Call it when anything it depends on changes. */
  drive(): void {
    this.driver.abort();
    const { signal } = (this.driver = new AbortController());
    if (this.commands.isIdle) {
      if (this.insight?.kind === 'thinking') this.insight = this.insights.at(this.step - 1);
      // Off screen, only a reply that is owed goes on.
      if (this.autoplay ? this.host.isAwake : this.host.isPresent) {
        this.playOn(signal).catch((error: unknown) => {
          if (signal.aborted) return;
          this.hold();
          this.host.failed(error);
        });
      }
    }
    this.host.changed();
  }

  /** Calls off all thinking, and stops the clock. */
  halt(): void {
    this.driver.abort();
    this.commands.cancel();
    this.commands = new Commands(() => this.drive());
    this.stopClock();
    if (this.insight?.kind === 'thinking') this.insight = this.insights.at(this.step - 1);
  }

  close(): void {
    this.halt();
    this.table.free();
  }

  private takeOver(): void {
    this.halt();
    this.autoplay = false;
  }

  private command<T>(run: (signal: AbortSignal) => Promise<T>): Promise<T> {
    this.driver.abort();
    this.stopClock();
    return this.commands.run(run);
  }

  private async playOn(signal: AbortSignal): Promise<void> {
    while (!this.isOver && (this.autoplay || (this.status.opponentToMove && !this.isHeld))) {
      const { agent, speed } = this.host;
      const batch = Math.min(Math.ceil(speed / BATCHES_PER_SECOND), LARGEST_BATCH);
      const answer = await this.ask(agent, signal, { mostMoves: this.autoplay ? batch : 1 });
      const pause = (1000 * answer.codes.length) / speed;
      const due = this.lastMoveAt + (this.autoplay ? pause : Math.min(pause, SLOWEST_REPLY_MS));
      await sleep(due - performance.now(), signal);
      this.commit(answer, signal);
      // Timers fire a little late, and that must not add up.
      if (this.lastMoveAt - due < pause) this.lastMoveAt = due;
    }
    if (!this.insight) await this.recall(signal);
  }

  private async awaitReplies(signal: AbortSignal): Promise<void> {
    while (this.status.opponentToMove) this.commit(await this.ask(this.host.agent, signal), signal);
  }

  /** Asks again why the last move was made. A decision depends only on the game so far. */
  private async recall(signal: AbortSignal): Promise<void> {
    const step = this.step - 1;
    const agent = this.insights.agentAt(step);
    if (agent === undefined) return;
    await sleep(RECALL_DELAY_MS, signal);
    const answer = await this.ask(agent, signal, { step });
    const isSameMove = answer.codes[0] === this.table.codes(step, step + 1)[0];
    this.insight = isSameMove ? { kind: 'move', ...answer } : undefined;
    this.host.changed();
  }

  private ask(
    agent: string,
    signal: AbortSignal,
    { isHint = false, mostMoves = 1, step = this.step } = {},
  ): Promise<Answer> {
    const onProgress = (progress: Answer): void => {
      this.insight = { kind: 'thinking', ...progress };
      this.host.changed();
    };
    this.isUnaided = false;
    return this.host.ask({ agent, isHint, mostMoves }, step, onProgress, signal);
  }

  /** Plays an answer, unless it has come too late. */
  private commit({ codes, agent, explanation }: Answer, signal: AbortSignal): void {
    signal.throwIfAborted();
    const from = this.step;
    const isReply = !this.autoplay && !this.isHeld && Boolean(this.status.opponentToMove);
    const madeAt = this.table.playAgents(Uint8Array.from(codes));
    const { steps, cause } = this.table.status().summary;
    this.insights.rewrite(from, steps, this.host.agent);
    // A stall can cut a batch short of the move that was explained.
    const isExplained = explanation && (cause !== 'stalled' || codes.length === 1);
    this.insight = isExplained
      ? { kind: isReply ? 'reply' : 'move', agent, explanation }
      : undefined;
    if (this.insight) this.insights.keep(madeAt, { ...this.insight, kind: 'move' });
    this.arrive(from, codes.length === 1 ? this.motionMs() : 0, true);
  }

  private playByHand(
    code: number,
    milliseconds = Math.min(this.motionMs(), SLOWEST_MOTION_MS),
  ): void {
    this.table.play(code);
    this.movedByHand(milliseconds);
  }

  private tick(): number | undefined {
    const interval = 1000 / Math.min(this.host.speed, FASTEST_HAND_SPEED);
    if (!this.host.isAwake || !this.table.tick()) return undefined;
    this.movedByHand(interval);
    return this.isOver ? undefined : interval;
  }

  private movedByHand(milliseconds: number): void {
    this.isHeld = false;
    this.insight = undefined;
    this.insights.rewrite(this.step, this.step);
    this.arrive(this.step, milliseconds, true);
  }

  private motionMs(): number {
    const interval = 1000 / this.host.speed;
    const glides = this.game.controls.input === 'steering';
    return glides ? interval : Math.min(0.8 * interval, SLOWEST_MOTION_MS);
  }

  private arrive(fromStep: number, milliseconds: number, wasPlayed: boolean): void {
    this.status = this.table.status();
    this.motion = { fromStep, began: performance.now(), milliseconds };
    if (wasPlayed) {
      this.lastMoveAt = this.motion.began;
      this.revision++;
      this.host.rewritten(fromStep);
    }
    this.host.stepped(wasPlayed);
  }
}
