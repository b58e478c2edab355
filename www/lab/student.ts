// A student's code as a player. It is started again after a failure that took its sandbox down.

import { type Judgement, Referee, limits } from '../generated/worker';
import { type Code, prepare } from './sandbox/boot';
import { Sandbox } from './sandbox/sandbox';

/** What a harness sends beside its answer. */
export interface Remarks {
  printed?: unknown;
  error?: { file?: unknown; line?: unknown };
}

export class Student {
  private readonly startUpSeconds = limits().startUpSeconds;
  private sandbox?: Sandbox;
  /** The last game's end, which waits to go with the next request. */
  private unsent: string[] = [];
  private isClosed = false;

  constructor(
    private readonly code: Code,
    private readonly seconds: number,
    private readonly onRemarks?: (remarks: Remarks) => void,
  ) {}

  /** False until it has been told of a game's start, and again after it has gone down. */
  get isRunning(): boolean {
    return this.sandbox?.isClosed === false;
  }

  /** One at a time. With a `seed`, a new game starts for it here. It throws what forfeits. */
  async move(referee: Referee, seed?: number): Promise<Judgement> {
    const sandbox = this.sandbox?.isClosed === false ? this.sandbox : await this.boot();
    sandbox.send([
      ...this.unsent.splice(0),
      ...(seed === undefined ? [] : [referee.start(seed)]),
      referee.observe(),
    ]);
    if (seed !== undefined) await sandbox.receive(this.startUpSeconds, 'agent-slow-start');
    const line = await sandbox.receive(this.seconds, 'agent-timed-out');
    this.onRemarks?.(remarksOf(line));
    return referee.judge(line, this.onRemarks !== undefined);
  }

  end(score: number): void {
    this.unsent = [Referee.end(score)];
  }

  close(): void {
    this.isClosed = true;
    this.sandbox?.close();
  }

  private async boot(): Promise<Sandbox> {
    const sandbox = (this.sandbox = new Sandbox(await prepare(this.code)));
    if (this.isClosed) sandbox.close();
    this.unsent = [];
    await sandbox.booted();
    return sandbox;
  }
}

/** The referee names whatever is wrong with the line. */
function remarksOf(line: string): Remarks {
  try {
    return { ...(JSON.parse(line) as Remarks) };
  } catch {
    return {};
  }
}
