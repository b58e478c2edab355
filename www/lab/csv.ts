// A contest's results for a spreadsheet, with all that is needed to hold it again.

import Papa from 'papaparse';
import type { Tally, Trial } from './contest';
import { type Estimate, type Measure, estimate, valuesOf } from './statistics';

interface Row {
  tally: Tally;
  difference?: Estimate;
  error: string;
}

/** With a byte order mark, without which Excel misreads Chinese names. */
export function toCsv(trial: Trial, compared: Measure, rows: Row[]): string {
  const options = Object.entries(trial.options)
    .map((pair) => pair.join('='))
    .join(' ');
  const records = rows.map(({ tally, difference, error }) => {
    const count = (wanted: string): number =>
      tally.results.filter(({ outcome }) => outcome === wanted).length;
    const [score, steps] = [estimate(valuesOf(tally, 'score')), estimate(valuesOf(tally, 'steps'))];
    return {
      agent: tally.name,
      games: tally.results.length,
      wins: count('win'),
      draws: count('draw'),
      losses: count('loss'),
      mean_score: score?.mean,
      score_ci95: score?.margin,
      mean_steps: steps?.mean,
      steps_ci95: steps?.margin,
      [`${compared}_difference`]: difference?.mean,
      difference_ci95: difference?.margin,
      forfeits: tally.forfeits,
      error,
      first_seed: trial.seed,
      options,
    };
  });
  return `\ufeff${Papa.unparse(records, { escapeFormulae: /^\s*[=+\-@]/ })}\r\n`;
}
