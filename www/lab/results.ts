// Runs a contest, and shows it as it goes: progress, a table, a plot, and CSV.

import { isCancellation } from '../core/problem';
import { shareCi95 } from '../generated/worker';
import { button, fill, h, setText } from '../lib/dom';
import { download } from '../lib/files';
import { labelled } from '../ui/fields';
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
  readonly element = h('div.results', { hidden: true });
  private tallies: Tally[] = [];
  private trial?: Trial;
  private isPaired = true;
  private running?: AbortController;
  /** A row is built again only when it has changed, so that a class of hundreds stays quick. */
  private rows = new Map<Tally, { key: string; row: HTMLElement }>();
  private readonly progress = h('progress', { value: 0 });
  private readonly status = h('span.soft', { role: 'status' });
  private readonly measure = h('select');
  private readonly cancel: HTMLButtonElement;
  private readonly head = h('thead');
  private readonly body = h('tbody');
  private readonly chart = h('div');

  /** Without `isCompared`, rows are not set against the first one. */
  constructor(
    private readonly lab: Lab,
    private readonly isCompared = false,
  ) {
    const { words } = lab;
    this.cancel = button('text', {}, () => this.stop(), words.say('lab-cancel'));
    this.progress.ariaLabel = words.say('lab-progress');
    fill(
      this.measure,
      ...MEASURES.map((value) => h('option', { value }, words.say(`lab-measure-${value}`))),
    );
    this.measure.addEventListener('change', () => this.render());
    const save = (): void => {
      const rows = this.tallies.map((tally) => ({
        tally,
        difference: this.difference(tally),
        error: this.errorOf(tally),
      }));
      if (this.trial)
        download('results.csv', toCsv(this.trial, this.measure.value as Measure, rows), 'text/csv');
    };
    fill(
      this.element,
      h(
        'div.buttons',
        {},
        this.progress,
        this.status,
        this.cancel,
        this.isCompared && labelled(words.say('lab-compare'), this.measure),
        button('text', {}, save, words.say('lab-csv')),
      ),
      h(
        'div.scroller',
        { tabindex: 0, role: 'group', 'aria-label': words.say('lab-results') },
        h('table.data', {}, this.head, this.body),
      ),
      this.chart,
    );
    lab.signal.addEventListener('abort', () => this.stop());
  }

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
      this.progress.value = played / total;
      this.cancel.hidden = key !== 'lab-running';
      setText(this.status, this.lab.words.say(key, { played, total }));
      this.render();
    };
    this.trial = trial;
    this.isPaired = this.isCompared && !isRoundRobin;
    this.rows.clear();
    this.element.hidden = false;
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

  private render(): void {
    const { words } = this.lab;
    const [first] = this.tallies;
    const hasDifferences = this.isPaired && this.tallies.length > 1;
    const columns = [
      words.say('agent'),
      words.say('lab-games'),
      ...MEASURES.map((name) => words.say(`lab-measure-${name}`)),
      ...(hasDifferences ? [words.say('lab-difference', { first: first?.name ?? '' })] : []),
      words.say('lab-worst'),
      words.say('lab-forfeits'),
    ];
    fill(this.head, h('tr', {}, ...columns.map((text) => h('th', { scope: 'col' }, text))));
    const rows = this.tallies.map((tally) => {
      const key = [tally.results.length, first?.results.length, this.measure.value].join();
      const kept = this.rows.get(tally);
      const row = kept?.key === key ? kept.row : this.row(tally, hasDifferences);
      this.rows.set(tally, { key, row });
      return row;
    });
    rows.forEach((row, index) => {
      const old = this.body.children[index];
      if (!old) this.body.append(row);
      else if (old !== row) old.replaceWith(row);
    });
    while (this.body.children.length > rows.length) this.body.lastElementChild?.remove();
    if (this.isCompared)
      fill(this.chart, spreadChart(words, this.tallies, this.measure.value as Measure));
  }

  private difference(tally: Tally): Estimate | undefined {
    const [[first], measure] = [this.tallies, this.measure.value as Measure];
    return this.isPaired && first && first !== tally
      ? pairedDifference(valuesOf(tally, measure), valuesOf(first, measure))
      : undefined;
  }

  private row(tally: Tally, hasDifferences: boolean): HTMLElement {
    const { words } = this.lab;
    const cell = (found?: Estimate): HTMLElement =>
      h(
        'td',
        {},
        found && words.tell(found.mean),
        found?.margin !== undefined && h('span.soft', {}, ` ± ${words.tell(found.margin)}`),
      );
    const { name, worst, forfeits } = tally;
    const replay =
      worst &&
      (worst.steps > 0 || forfeits < tally.results.length) &&
      button(
        'link',
        { 'aria-label': words.say('lab-replay-worst', { name }) },
        () => this.lab.watch(worst.replay),
        words.say('lab-replay', { score: words.tell(worst.score) }),
      );
    return h(
      'tr',
      {},
      h('th', { scope: 'row' }, name),
      h('td', {}, words.tell(tally.results.length)),
      ...MEASURES.map((measure) =>
        measure === 'wins' ? this.winCell(tally) : cell(estimate(valuesOf(tally, measure))),
      ),
      hasDifferences && cell(this.difference(tally)),
      h('td', {}, replay),
      h(
        'td.cause',
        {},
        forfeits > 0 && h('strong', {}, `${words.tell(forfeits)} · `),
        this.errorOf(tally),
      ),
    );
  }

  private winCell({ results }: Tally): HTMLElement {
    if (results.length === 0) return h('td');
    const wins = results.filter(({ outcome }) => outcome === 'win').length;
    const [share, low, high] = [wins / results.length, ...shareCi95(results.length, wins)].map(
      (part) => this.lab.words.tell(100 * part),
    );
    return h('td', {}, share, h('span.soft', {}, ` (${low}–${high})`));
  }

  private errorOf({ errors }: Tally): string {
    return errors.map((error) => this.lab.words.tell(error)).join(' · ');
  }
}
