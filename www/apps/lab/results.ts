// A contest's rows as a table, with what lies behind each.

import { type TemplateResult, html } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { Measure, GradeRow } from '../../generated/lab';
import { type Content, button, field, select, when } from '../../lib/elements';
import { download } from '../../lib/files';
import { type Lab, MEASURES } from './lab';
import { markList } from './marks';
import type { Run } from './run';
import { spreadChart } from './spread';

type Column = [head: string, cell: (row: GradeRow, index: number) => Content];

export class Results {
  isTournament = false;
  /** The row whose feedback or games are on show. */
  private opened?: number;

  constructor(
    private readonly lab: Lab,
    private readonly run: Run,
  ) {}

  /** `more` goes among the buttons above the table. */
  render(more?: Content): Content {
    const [{ words }, { run }, { report, contest, compared }] = [this.lab, this, this.run];
    if (!report || !contest) return undefined;
    const columns = this.columns(report.rows);
    const order = report.rows.map((row, index) => [row, index] as const);
    if (this.isTournament && run.status !== 'running')
      order.sort(([a], [b]) => (b.rating ?? 0) - (a.rating ?? 0));
    // A row is drawn again only when it has changed, so that a class of hundreds stays quick.
    const rows = order.map(([row, index]) =>
      guard([contest, JSON.stringify(row), index, compared, words, this.opened === index], () =>
        this.row(row, index, columns),
      ),
    );
    const measures = MEASURES.map((name) => [name, words.say(`lab-measure-${name}`)] as const);
    const label = words.say('lab-compare');
    return html`<div class="results">
      <div class="buttons">
        ${when(!this.lab.practice || run.status === 'running', () => run.progress())}
        ${
          compared &&
          field(
            label,
            select(label, measures, compared, (chosen) => run.compare(chosen as Measure)),
          )
        }
        ${button(words.say('lab-csv'), () => download('grades.csv', contest.csv(compared, words).slice(), 'text/csv'))}
        ${more}
      </div>
      <div class="scroller" tabindex="0" role="group" aria-label=${words.say('lab-results')}>
        <table class="data">
          <thead>
            <tr>
              <th scope="col">${words.say('lab-name')}</th>
              ${columns.map(([head]) => html`<th scope="col">${head}</th>`)}
              <th scope="col" class="cause">${words.say('lab-notes')}</th>
            </tr>
          </thead>
          <tbody>
            ${rows}
          </tbody>
        </table>
      </div>
      ${compared && spreadChart(words, report, compared)}
    </div>`;
  }

  private columns(rows: GradeRow[]): Column[] {
    const [{ words }, [first]] = [this.lab, rows];
    const number = (value?: number): string =>
      value === undefined || Number.isNaN(value) ? '' : words.tell(value);
    const estimate = (mean?: number, margin?: number): Content =>
      html`${number(mean)}${when(margin !== undefined, () => html`<span class="soft"> ± ${number(margin)}</span>`)}`;
    const opener = (head: string): Column => [
      head,
      ({ name }, index) =>
        html`<button
          type="button"
          class="link"
          aria-label=${words.say('lab-show-of', { what: head, name })}
          aria-expanded=${String(index === this.opened)}
          @click=${() => this.toggle(index)}
        >
          ${words.say('lab-show')}
        </button>`,
    ];
    const ids: Column[] = rows.some(({ id }) => id) ? [[words.say('lab-id'), ({ id }) => id]] : [];
    if (first?.questions.length)
      return [
        ...ids,
        ...first.questions.map((_, at): Column => [
          words.say('lab-question-short', { number: at + 1 }),
          ({ questions }) => String(questions[at]?.points ?? ''),
        ]),
        [
          words.say('lab-points-of', { most: first.max_points ?? 0 }),
          ({ points, not_graded: cause }) =>
            cause
              ? html`<span class="soft">${words.say('lab-not-graded')}</span>`
              : html`<strong>${points}</strong>`,
        ],
        opener(words.say('lab-feedback')),
      ];
    const figures: Column[] = [
      [words.say('lab-games'), ({ games }) => number(games)],
      [words.say('lab-measure-score'), (row) => estimate(row.mean_score, row.score_ci95)],
      [
        words.say('lab-measure-wins'),
        ({ games, wins, win_rate_low: low, win_rate_high: high }) =>
          when(
            games,
            () =>
              html`${number((100 * wins) / games)}<span class="soft">
                  (${number(100 * low)}–${number(100 * high)})</span
                >`,
          ),
      ],
    ];
    if (this.isTournament)
      return [
        ...ids,
        [words.say('lab-rating'), (row) => estimate(row.rating, row.rating_ci95)],
        ...figures,
        opener(words.say('lab-replays')),
      ];
    const differences: Column[] =
      this.run.compared && rows.length > 1
        ? [
            [
              words.say('lab-difference', { first: first?.name ?? '' }),
              ({ difference }) => estimate(difference?.mean, difference?.margin),
            ],
          ]
        : [];
    return [
      ...ids,
      ...figures,
      [words.say('lab-measure-steps'), (row) => estimate(row.mean_steps, row.steps_ci95)],
      ...differences,
      [words.say('lab-worst'), (row, index) => this.worst(row, index)],
    ];
  }

  private toggle(index: number): void {
    this.opened = this.opened === index ? undefined : index;
    this.lab.update();
  }

  private worst({ name }: GradeRow, index: number): Content {
    const [{ words }, score] = [this.lab, this.run.report?.worst[index]];
    const watch = (): void => this.lab.watch(this.run.contest?.gamesOf(index)[0]?.replay ?? '');
    return when(
      score !== undefined,
      () =>
        html`<button
          type="button"
          class="link"
          aria-label=${words.say('lab-replay-worst', { name })}
          @click=${watch}
        >
          ${words.say('lab-replay', { score: words.tell(score ?? 0) })}
        </button>`,
    );
  }

  private row(row: GradeRow, index: number, columns: Column[]): TemplateResult {
    const [{ lab, run }, { words }, { name, error, forfeits, late, notes }] = [this, this.lab, row];
    const games = (): TemplateResult =>
      html`<div class="buttons">
        ${run.contest?.gamesOf(index).map(({ opponent, score, replay }) => button(words.say('lab-game-against', { opponent, score }), () => lab.watch(replay), 'small'))}
      </div>`;
    const count = when(
      forfeits && run.report?.worst[index] !== undefined,
      () => html`<strong>${words.say('lab-forfeits', { count: forfeits })} </strong>`,
    );
    return html`<tr>
        <th scope="row">${name}</th>
        ${columns.map(([, cell]) => html`<td>${cell(row, index)}</td>`)}
        <td class="cause">
          ${count}${[row.not_graded ?? error, late && words.say('lab-late'), ...notes].filter(Boolean).join(' ')}
        </td>
      </tr>
      ${when(
        index === this.opened && (this.isTournament || row.questions.length),
        () =>
          html`<tr class="opened">
            <td colspan=${columns.length + 2}>
              ${this.isTournament ? games() : markList(lab, run, index)}
            </td>
          </tr>`,
      )}`;
  }
}
