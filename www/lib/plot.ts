// A small line chart.

import { svg } from './dom';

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
}: Plot): SVGElement {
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
  const tick = (value: number, at: number[], anchor: string): SVGElement =>
    svg(
      'text',
      { x: at[0], y: at[1], 'text-anchor': anchor },
      String(Math.round(value)).replace('-', '−'),
    );
  const levels = y[0] < 0 && y[1] > 0 ? [...y, 0] : y;
  const chart = svg(
    'svg',
    { class: 'plot', viewBox: `0 0 ${width} ${height}`, role: 'img', 'aria-label': label },
    ...levels.flatMap((level) => [
      svg('path', { class: 'rule', d: `M${left} ${up(level)}H${right}` }),
      tick(level, [left - 4, up(level) + 4], 'end'),
    ]),
    tick(x[0], [left, height - 3], 'start'),
    tick(x[1], [right, height - 3], 'end'),
    ...series.map((points, index) =>
      svg('polyline', {
        class: `series series-${index % 6}`,
        points: points.map(([a, b]) => `${across(a).toFixed(1)},${up(b).toFixed(1)}`).join(' '),
      }),
    ),
    cursor !== undefined &&
      svg('path', { class: 'cursor', d: `M${across(cursor)} ${top}V${bottom}` }),
  );
  chart.addEventListener('click', ({ clientX }) => {
    const box = chart.getBoundingClientRect();
    const share = (((clientX - box.left) * width) / box.width - left) / (right - left);
    onPick?.(x[0] + Math.min(Math.max(share, 0), 1) * (x[1] - x[0]));
  });
  return chart;
}

/** A sample of a series' line, for a legend. */
export function seriesKey(index: number): SVGElement {
  return svg(
    'svg',
    { class: 'plot key', viewBox: '0 0 28 8', 'aria-hidden': 'true' },
    svg('path', { class: `series series-${index % 6}`, d: 'M1 4H27' }),
  );
}
