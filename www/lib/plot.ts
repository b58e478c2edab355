// A small line chart.

import { type TemplateResult, html, svg } from 'lit-html';

export interface Plot {
  label: string;
  /** Each is told apart by its dashes as well as its colour. */
  series: [number, number][][];
  x: [number, number];
  y: [number, number];
  /** Where to draw an upright line. */
  cursor?: number;
  onPick?: (x: number) => void;
  size?: [number, number];
}

const MARGIN = { left: 38, right: 8, top: 8, bottom: 18 };

export function plot({
  label,
  series,
  x,
  y,
  cursor,
  onPick,
  size: [width, height] = [300, 120],
}: Plot): TemplateResult {
  const [left, right, top, bottom] = [
    MARGIN.left,
    width - MARGIN.right,
    MARGIN.top,
    height - MARGIN.bottom,
  ];
  const across = (value: number): number =>
    left + ((right - left) * (value - x[0])) / (x[1] - x[0] || 1);
  const up = (value: number): number =>
    bottom - ((bottom - top) * (value - y[0])) / (y[1] - y[0] || 1);
  const tick = (value: number, at: number[], anchor: string): TemplateResult =>
    svg`<text x=${at[0]} y=${at[1]} text-anchor=${anchor}>${String(Math.abs(value) < 5 ? Number(value.toFixed(2)) : Math.round(value)).replace('-', '−')}</text>`;
  const levels = y[0] < 0 && y[1] > 0 ? [...y, 0] : y;
  const line = (points: [number, number][], index: number): TemplateResult =>
    svg`<polyline class="series series-${index % 6}" points=${points.map(([a, b]) => `${across(a).toFixed(1)},${up(b).toFixed(1)}`).join(' ')} />`;
  const pick = ({ clientX, currentTarget }: MouseEvent): void => {
    const box = (currentTarget as Element).getBoundingClientRect();
    const share = (((clientX - box.left) * width) / box.width - left) / (right - left);
    onPick?.(x[0] + Math.min(Math.max(share, 0), 1) * (x[1] - x[0]));
  };
  return html`<svg
    class="plot"
    viewBox="0 0 ${width} ${height}"
    role="img"
    aria-label=${label}
    @click=${pick}
  >
    ${levels.map((level) => [svg`<path class="rule" d="M${left} ${up(level)}H${right}" />`, tick(level, [left - 4, up(level) + 4], 'end')])}
    ${tick(x[0], [left, height - 3], 'start')} ${tick(x[1], [right, height - 3], 'end')}
    ${series.map(line)}
    ${cursor === undefined ? '' : svg`<path class="cursor" d="M${across(cursor)} ${top}V${bottom}" />`}
  </svg>`;
}

/** A sample of a series' line, for a legend. */
export function seriesKey(index: number): TemplateResult {
  return html`<svg class="plot key" viewBox="0 0 28 8" aria-hidden="true">
    <path class="series series-${index % 6}" d="M1 4H27" />
  </svg>`;
}
