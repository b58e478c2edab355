// Each entrant's games from its lowest to its highest, which shows the spread that a mean hides.

import { html } from 'lit-html';
import type { Measure, Report } from '../../generated/lab';
import { type Content, when } from '../../lib/elements';
import { plot, seriesKey } from '../../lib/plot';
import type { Words } from '../../lib/words';

export function spreadChart(words: Words, { rows, spreads }: Report, measure: Measure): Content {
  const shown = rows.slice(0, spreads.length);
  const series = spreads.map((sorted) =>
    sorted.map((value, point): [number, number] => [(100 * point) / (sorted.length - 1), value]),
  );
  const values = series.flat().map(([, value]) => value);
  const label = words.say('lab-plot', { measure: words.say(`lab-measure-${measure}`) });
  return when(
    values.length,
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
