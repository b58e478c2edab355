// One contest while it runs and afterwards: its progress, and its latest report.

import { html } from 'lit-html';
import { isCancellation } from '../../element/core/problem';
import type { Contest, Measure, Report } from '../../generated/lab';
import { type Content, button, when } from '../../lib/elements';
import { runJobs } from './jobs';
import type { Lab } from './lab';

const REFRESH_MS = 400;

export class Run {
  contest?: Contest;
  status: 'ready' | 'running' | 'done' | 'cancelled' = 'ready';
  private running?: AbortController;
  private latest?: { report: Report; lang: string };

  /** With a measure, each row is compared with the first. */
  constructor(
    private readonly lab: Lab,
    private measure?: Measure,
  ) {}

  get compared(): Measure | undefined {
    return this.measure;
  }

  get report(): Report | undefined {
    const { words } = this.lab;
    if (this.contest && this.latest?.lang !== words.lang)
      this.latest = { report: this.contest.report(this.measure, words), lang: words.lang };
    return this.latest?.report;
  }

  compare(measure: Measure): void {
    this.measure = measure;
    this.refresh();
  }

  stop(): void {
    this.running?.abort();
  }

  /** Drops the last one, and shows this one before it has run. */
  replace(contest?: Contest): void {
    this.stop();
    this.contest?.free();
    [this.contest, this.status, this.running, this.latest] = [
      contest,
      'ready',
      undefined,
      undefined,
    ];
  }

  async start(contest: Contest, keep: (line: string) => void = () => undefined): Promise<void> {
    this.replace(contest);
    const running = (this.running = new AbortController());
    const show = (status: Run['status']): void => {
      if (this.running !== running) return;
      this.status = status;
      this.refresh();
    };
    show('running');
    const timer = setInterval(() => show('running'), REFRESH_MS);
    try {
      await runJobs(contest, this.lab.game.name, running.signal, keep);
      show('done');
    } catch (error) {
      show('cancelled');
      if (!isCancellation(error)) throw error;
    } finally {
      clearInterval(timer);
    }
  }

  progress(): Content {
    const [{ words }, { report, status }] = [this.lab, this];
    if (!report || status === 'ready') return undefined;
    const { played, total } = report;
    return html`<progress
        aria-label=${words.say('lab-progress')}
        value=${played / (total || 1)}
      ></progress>
      <span class="soft" role="status">${words.say(`lab-${status}`, { played, total })}</span>
      ${when(status === 'running', () => button(words.say('lab-cancel'), () => this.stop()))}`;
  }

  private refresh(): void {
    this.latest = undefined;
    this.lab.update();
  }
}
