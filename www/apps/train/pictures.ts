// The learner's curve, and its values on the board.

import { type TemplateResult, html, nothing } from 'lit-html';
import type { Cell, Tile, TrainingReport, TrainingScene } from '../../generated/worker';
import { when } from '../../lib/elements';
import { plot, seriesKey } from '../../lib/plot';
import type { Words } from '../../lib/words';

export function curve(
  words: Words,
  game: string,
  { curves, episodes, unit }: TrainingReport,
  { benchmarks }: TrainingScene,
  size: [number, number] = [480, 170],
): TemplateResult {
  const title = (agent: string): string => words.say(`${game}-agent-${agent.split(':')[0]}`);
  const last = Math.max(episodes, 1);
  const lines = [
    ...curves.map(({ rival, points }) => ({
      points,
      name: words.say(rival ? 'train-against' : 'train-yours', { rival: rival && title(rival) }),
    })),
    ...benchmarks.map(([agent, score]) => ({
      points: [0, last].map((x): [number, number] => [x, score]),
      name: title(agent),
    })),
  ];
  const most = Math.max(0.1, ...lines.flatMap(({ points }) => points.map(([, y]) => y)));
  const step = 10 ** Math.floor(Math.log10(most));
  const top = curves[0]?.rival ? 100 : Math.ceil(most / step) * step;
  const key = ({ name, points }: (typeof lines)[number], index: number): TemplateResult =>
    html`<li>${seriesKey(index)}${name} <b>${points.at(-1)?.[1].toFixed(top < 5 ? 3 : 1)}</b></li>`;
  const label = words.say(`train-${game}-curve`);
  return html`<h2>${label} <span class="soft">${words.say(`train-by-${unit}`)}</span></h2>
    ${plot({ label, series: lines.map(({ points }) => points), x: [0, last], y: [0, top], size })}
    <ul class="keys">
      ${lines.map(key)}
    </ul>`;
}

/** Over the picture of its one world, each is a button. */
export function tiles(
  words: Words,
  rows: Tile[][],
  world?: TrainingScene['world'],
  onPick?: (cell: Cell) => void,
): TemplateResult {
  const tile = ({ cell, name, value, level, arrow, exact, isFocused }: Tile): TemplateResult => {
    const style = `--tint:${level < 0 ? '255,77,94' : '40,190,120'},${0.55 * Math.abs(level)}`;
    const label = `${words.tell(name)} ${value} ${arrow ?? ''}`;
    if (!value) return html`<div role="img" aria-label=${words.say('train-wall')}></div>`;
    if (!onPick) return html`<div .style=${style} title=${label}>${value}</div>`;
    return html`<button
      type="button"
      .style=${style}
      aria-label=${label}
      aria-pressed=${String(isFocused)}
      @click=${() => onPick(cell)}
    >
      <i>${arrow ?? nothing}</i><b>${value}${when(exact, () => html`<small>${exact}</small>`)}</b>
    </button>`;
  };
  const columns = rows[0]?.length ?? 1;
  const frame = (world?.margin ?? 0) / (1 - 2 * (world?.margin ?? 0));
  const ratio = (columns * (1 + 2 * frame)) / (rows.length + 2 * frame * columns);
  const style = `--columns:${columns};--margin:${100 * (world?.margin ?? 0)}%;--ratio:${ratio}`;
  return html`<div class=${world ? 'tiles world' : 'tiles'} .style=${style}>
    ${world && html`<img alt="" src=${world.picture} />`}
    <div>${rows.flat().map(tile)}</div>
  </div>`;
}
