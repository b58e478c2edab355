// A panel's query to Rust, in a worker of its own so that the agents do not wait for it.

import { html } from 'lit-html';
import { type Line, WorkerClient } from '../core/worker-client';
import { type Mark, type Overlay, legendOf } from '../../generated/page';
import { type Content, button } from '../../lib/elements';
import { legend, progress } from '../ui/reason';
import type { Ui } from '../ui/ui';

export interface Request<Query, Report> {
  query: Query;
  line: Line;
  step: number;
  onProgress: (report?: Report, share?: number) => void;
}

type State = 'quiet' | 'working' | 'stopped';

/** The last review that was finished, so that a look at another tab does not start it again. */
const reviews = new WeakMap<Ui, [string, unknown]>();

export class Analysis<Query extends { type: string }, Report extends { type: Query['type'] }> {
  /** The latest one about what is being asked. */
  report?: Report;
  private readonly workers: WorkerClient[] = [];
  private running?: AbortController;
  private share?: number;
  /** Shown once the work has gone on for long enough to report on. */
  private state: State = 'quiet';
  private key?: string;
  private overlay?: Overlay;

  /** A review is of the whole main line. Anything else is of the position on screen. */
  constructor(
    protected readonly ui: Ui,
    private readonly onReport?: (report: Report) => void,
  ) {}

  protected worker(index: number): WorkerClient {
    return (this.workers[index] ??= new WorkerClient(this.ui.arcade));
  }

  protected work(
    { query, ...task }: Request<Query, Report>,
    signal: AbortSignal,
  ): Promise<Report | undefined> {
    return this.worker(0).ask<Report>({ ...task, work: { query } }, signal);
  }

  /** Does nothing if this is being asked, or has been answered, already. */
  ask(query: Query): void {
    const { arcade, view } = this.ui;
    const isOfGame = query.type === 'review';
    const key = JSON.stringify([query, isOfGame ? view.mainLine : [view.line, view.summary.steps]]);
    if (key === this.key) return;
    this.running?.abort();
    const { signal } = (this.running = new AbortController());
    [this.key, this.report, this.state] = [key, undefined, 'quiet'];
    const main: Line = {
      ...arcade.line,
      id: () => (arcade.view.players.length ? arcade.view.mainLine : arcade.line.id()),
      codes: (from, to) => arcade.session.mainCodes(from, to),
    };
    const take = (state: State, report?: Report, share?: number): void => {
      if (report && report !== this.report) this.onReport?.(report);
      Object.assign(this, { state, report, share });
      this.ui.update();
    };
    const [line, step] = isOfGame ? [main, view.mainLength] : [arcade.line, view.summary.steps];
    const onProgress = (report?: Report, share?: number): void => take('working', report, share);
    const [reviewed, review] = reviews.get(this.ui) ?? [];
    arcade.attempt(async () => {
      const report = await (reviewed === key
        ? (review as Report)
        : this.work({ query, line, step, onProgress }, signal));
      if (isOfGame) reviews.set(this.ui, [key, report]);
      if (!signal.aborted) take('quiet', report);
    });
  }

  /** Draws on the board in place of the agent. */
  show(marks?: Mark[]): void {
    if (this.overlay && this.overlay.marks === marks) return;
    this.ui.arcade.session.setOverlay((this.overlay = { marks }));
    this.ui.board.schedule();
  }

  legend(marks?: Mark[]): Content {
    return marks && legend(this.ui.words, legendOf(marks));
  }

  /** How far it has come, and a way to stop it or to start again. */
  progress(): Content {
    const { words } = this.ui;
    const change = (state: State): void => {
      this.running?.abort();
      Object.assign(this, { state, key: state === 'stopped' ? this.key : undefined });
      this.ui.update();
    };
    if (this.state === 'quiet')
      return this.report ? undefined : html`<p class="soft">${words.say('working')}</p>`;
    if (this.state === 'working')
      return progress(words, words.say('working'), this.share, () => change('stopped'));
    return html`<div class="working">
      <span class="soft">${words.say('stopped')}</span
      >${button(words.say('start-again'), () => change('quiet'), 'small')}
    </div>`;
  }

  close(): void {
    this.running?.abort();
    for (const worker of this.workers) worker.release();
  }
}

/** The query and the report of one kind. */
export type Of<Union, Type extends string> = Extract<Union, { type: Type }>;

/** For a board that is to stay empty until there is a report. */
export const NO_MARKS: Mark[] = [];
