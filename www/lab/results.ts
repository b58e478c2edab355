// Runs a contest, and shows it as it goes: progress, a table, a plot, and CSV.

import { type TemplateResult, html } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { isCancellation } from '../core/problem';
import { shareCi95 } from '../generated/worker';
import { type Content, button, field, select, when } from '../lib/elements';
import { download } from '../lib/files';
import { Contest, type Entrant, Tally, type Trial } from './contest';
import { toCsv } from './csv';
import type { Lab } from './lab';
import { spreadChart } from './spread';
import {
  type Estimate,
  MEASURES,
  type Measure,
  estimate,
  pairedDifference,
  valuesOf,
} from './statistics';

const REFRESH_MS = 400;

export class Results {
  private tallies: Tally[] = [];
  private trial?: Trial;
  private isPaired = true;
  private running?: AbortController;
  private status = { key: '', played: 0, total: 0 };
  private measure: Measure = MEASURES[0];

  /** Without `isCompared`, rows are not set against the first one. */
  constructor(
    private readonly lab: Lab,
    private readonly isCompared = false,
  ) {}

  stop(): void {
    this.running?.abort();
  }

  /** Gives the tallies, unless it is cancelled. */
  async run(trial: Trial, entrants: Entrant[], isRoundRobin = false): Promise<Tally[] | undefined> {
    this.stop();
    const running = (this.running = new AbortController());
    const tallies = (this.tallies = entrants.map(({ name }) => new Tally(name)));
    const count = entrants.length;
    const total = isRoundRobin
      ? ((count * (count - 1)) / 2) * (trial.games + (trial.games % 2))
      : count * trial.games;
    let played = 0;
    const contest = new Contest(trial, running.signal, () => played++);
    const show = (key: string): void => {
      if (this.running !== running) return;
      this.status = { key, played, total };
      this.lab.update();
    };
    this.trial = trial;
    this.isPaired = this.isCompared && !isRoundRobin;
    show('lab-running');
    const timer = setInterval(() => show('lab-running'), REFRESH_MS);
    try {
      await (isRoundRobin
        ? contest.roundRobin(entrants, tallies)
        : contest.batches(entrants, tallies));
      show('lab-done');
      return tallies;
    } catch (error) {
      show('lab-cancelled');
      if (isCancellation(error)) return undefined;
      throw error;
    } finally {
      clearInterval(timer);
      contest.close();
    }
  }

  render(): Content {
    const [{ words }, { trial, tallies, status, measure }] = [this.lab, this];
    if (!trial) return undefined;
    const [first] = tallies;
    const hasDifferences = this.isPaired && tallies.length > 1;
    const measures = MEASURES.map((name) => [name, words.say(`lab-measure-${name}`)] as const);
    const columns = [
      words.say('agent'),
      words.say('lab-games'),
      ...measures.map(([, text]) => text),
      ...(hasDifferences ? [words.say('lab-difference', { first: first?.name ?? '' })] : []),
      words.say('lab-worst'),
      words.say('lab-forfeits'),
    ];
    const save = (): void => {
      const rows = tallies.map((tally) => ({
        tally,
        difference: this.difference(tally),
        error: this.errorOf(tally),
      }));
      download('results.csv', toCsv(trial, measure, rows), 'text/csv');
    };
    const compare = (chosen: string): void => {
      this.measure = chosen as Measure;
      this.lab.update();
    };
    // A row is worked out again only when it has changed, so that a class of hundreds stays quick.
    const rows = tallies.map((tally) =>
      guard([tally, tally.results.length, first?.results.length, measure, words], () =>
        this.row(tally, hasDifferences),
      ),
    );
    return html`<div class="results">
      <div class="buttons">
        <progress
          aria-label=${words.say('lab-progress')}
          value=${status.played / (status.total || 1)}
        ></progress>
        <span class="soft" role="status">${words.say(status.key, status)}</span>
        ${when(status.key === 'lab-running', () => button(words.say('lab-cancel'), () => this.stop()))}
        ${when(this.isCompared, () => field(words.say('lab-compare'), select(words.say('lab-compare'), measures, measure, compare)))}
        ${button(words.say('lab-csv'), save)}
      </div>
      <div class="scroller" tabindex="0" role="group" aria-label=${words.say('lab-results')}>
        <table class="data">
          <thead>
            <tr>
              ${columns.map((text) => html`<th scope="col">${text}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${rows}
          </tbody>
        </table>
      </div>
      ${guard([status, measure, words], () => when(this.isCompared, () => spreadChart(words, tallies, measure)))}
    </div>`;
  }

  private difference(tally: Tally): Estimate | undefined {
    const [[first], { measure }] = [this.tallies, this];
    return this.isPaired && first && first !== tally
      ? pairedDifference(valuesOf(tally, measure), valuesOf(first, measure))
      : undefined;
  }

  private row(tally: Tally, hasDifferences: boolean): TemplateResult {
    const { words } = this.lab;
    const cell = (found?: Estimate): TemplateResult =>
      html`<td>
        ${found && words.tell(found.mean)}${found?.margin === undefined ? '' : html`<span class="soft"> ± ${words.tell(found.margin)}</span>`}
      </td>`;
    const { name, worst, forfeits } = tally;
    const replay =
      worst && (worst.steps > 0 || forfeits < tally.results.length)
        ? html`<button
            type="button"
            class="link"
            aria-label=${words.say('lab-replay-worst', { name })}
            @click=${() => this.lab.watch(worst.replay)}
          >
            ${words.say('lab-replay', { score: words.tell(worst.score) })}
          </button>`
        : '';
    return html`<tr>
      <th scope="row">${name}</th>
      <td>${words.tell(tally.results.length)}</td>
      ${MEASURES.map((measure) => (measure === 'wins' ? this.winCell(tally) : cell(estimate(valuesOf(tally, measure)))))}
      ${when(hasDifferences, () => cell(this.difference(tally)))}
      <td>${replay}</td>
      <td class="cause">
        ${when(forfeits, () => html`<strong>${words.tell(forfeits)} · </strong>${this.errorOf(tally)}`)}
      </td>
    </tr>`;
  }

  private winCell({ results }: Tally): TemplateResult {
    if (results.length === 0) return html`<td></td>`;
    const wins = results.filter(({ outcome }) => outcome === 'win').length;
    const [share, low, high] = [wins / results.length, ...shareCi95(results.length, wins)].map(
      (part) => this.lab.words.tell(100 * part),
    );
    return html`<td>${share}<span class="soft"> (${low}–${high})</span></td>`;
  }

  private errorOf({ errors }: Tally): string {
    return errors.map((error) => this.lab.words.tell(error)).join(' · ');
  }
}
