// Each entrant's games from its lowest to its highest, which shows the spread that a mean hides.

import { html } from 'lit-html';
import { type Content, when } from '../lib/elements';
import { plot, seriesKey } from '../lib/plot';
import type { Words } from '../lib/words';
import type { Tally } from './contest';
import { type Measure, valuesOf } from './statistics';

const MAX_PLOTTED = 6;
const POINTS_PER_LINE = 200;

export function spreadChart(words: Words, tallies: Tally[], measure: Measure): Content {
  const shown = tallies.slice(0, MAX_PLOTTED).filter(({ results }) => results.length > 0);
  const series = shown.map((tally) => {
    const sorted = Float64Array.from(valuesOf(tally, measure)).sort();
    return Array.from({ length: POINTS_PER_LINE + 1 }, (_, point): [number, number] => [
      (100 * point) / POINTS_PER_LINE,
      sorted[Math.round(((sorted.length - 1) * point) / POINTS_PER_LINE)] ?? 0,
    ]);
  });
  const values = series.flat().map(([, value]) => value);
  const label = words.say('lab-plot', { measure: words.say(`lab-measure-${measure}`) });
  return when(
    shown.length,
    () =>
      html`<figure>
        ${plot({ label, series, x: [0, 100], y: [Math.min(0, ...values), Math.max(1, ...values)], size: [640, 200] })}
        <figcaption>
          <p class="soft">${label}</p>
          <div class="buttons">
            ${shown.map(({ name }, index) => html`<span>${seriesKey(index)}${name}</span>`)}
          </div>
        </figcaption>
      </figure>`,
  );
}
