// The opponents' faces, as shapes on a 100 × 100 grid.

import { type TemplateResult, html, svg } from 'lit-html';

/** A colour, SVG path data and, for a line, its width. */
type Shape = [color: string, path: string, width?: number];

const INK = '#2a2438';

const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;
/** On both sides, `away` from the middle. */
const pair = (away: number, y: number, across: number, down = across): string =>
  oval(50 - away, y, across, down) + oval(50 + away, y, across, down);
const eyes = (away: number, y: number, size = 4): Shape[] => [
  [INK, pair(away, y, size)],
  ['#fff', oval(51.3 - away, y - 1.3, size / 3) + oval(51.3 + away, y - 1.3, size / 3)],
];

/** The background's colour, and the shapes. */
const FACES: [string, Shape[]][] = [
  [
    '#fff4c7',
    [
      ['#f2a900', 'M50 28q-2-10-9-11M50 28q1-11 8-13', 3.5],
      ['#ffd43b', oval(50, 56, 30)],
      ['#ffb08a', pair(19, 62, 5, 3.5)],
      ...eyes(11, 51),
      ['#f77f00', 'M42 59l8-4 8 4-8 8z'],
    ],
  ],
  [
    '#dbf6e4',
    [
      ['#5cc160', oval(50, 60, 34, 25) + pair(17, 36, 13)],
      ['#fff', pair(17, 36, 8.5)],
      ...eyes(17, 37, 4.5),
      ['#1f6b2c', 'M31 62q19 17 38 0', 3.5],
      ['#1f6b2c', pair(5, 53, 1.5)],
    ],
  ],
  [
    '#dcecfc',
    [
      ['#fff', pair(13, 28, 8, 21) + oval(50, 63, 26, 23)],
      ['#ffb3c7', pair(13, 27, 4, 14) + pair(17, 68, 4.5, 3)],
      ...eyes(10, 58, 3.5),
      ['#f06292', 'M46 65h8l-4 5z'],
      [INK, 'M50 70v2q-3 5-7 2M50 72q3 5 7 2', 1.8],
    ],
  ],
  [
    '#ffe8ee',
    [
      ['#ff8fab', 'M22 44q-5-17 3-23 13 2 18 11zM78 44q5-17-3-23-13 2-18 11z'],
      ['#ffb3c6', oval(50, 56, 31, 28)],
      ...eyes(13, 49),
      ['#ff8fab', oval(50, 64, 13, 9.5)],
      ['#b23a63', pair(4.5, 64, 2.2, 3.2)],
    ],
  ],
  [
    '#ffe9d2',
    [
      ['#f57c1f', 'M18 17l22 15h20l22-15q4 22 3 36-12 22-35 31Q27 75 15 53q-1-14 3-36z'],
      ['#7a3310', 'M23 27l11 8-10 7zM77 27l-11 8 10 7z'],
      ['#fff', 'M15 53q23-1 35 20 12-21 35-20-12 22-35 31Q27 75 15 53z'],
      ...eyes(14, 51),
      [INK, oval(50, 75, 5, 3.8)],
    ],
  ],
  [
    '#e8e6ff',
    [
      ['#9a98ad', 'M20 50V18l21 14h18l21-14v32z'],
      ['#9a98ad', oval(50, 57, 31, 26)],
      ['#ffb3c7', 'M25 28l10 7-10 6zM75 28l-10 7 10 6z'],
      ['#d4ef5b', pair(13, 53, 7)],
      [INK, pair(13, 53, 2.4, 5.5)],
      ['#f06292', 'M46 63h8l-4 5z'],
      ['#fff', 'M33 66l-18-2M33 70l-16 5M67 66l18-2M67 70l16 5', 1.8],
      [INK, 'M50 68q-2 7-8 4M50 68q2 7 8 4', 1.8],
    ],
  ],
  [
    '#d9f2d5',
    [
      [INK, pair(23, 30, 11)],
      ['#fff', oval(50, 56, 32, 28)],
      [INK, pair(14, 53, 8, 10) + oval(50, 65, 5, 3.5)],
      ['#fff', pair(13, 52, 3)],
      [INK, 'M43 72q7 6 14 0', 2.2],
    ],
  ],
  [
    '#f5e6cf',
    [
      ['#8b5a34', 'M19 20l18 9h26l18-9v36a31 29 0 0 1-62 0z'],
      ['#fdf1dc', pair(14, 50, 15)],
      ['#f5b301', pair(14, 50, 9)],
      ...eyes(14, 50, 5),
      ['#f77f00', 'M44 59h12l-6 13z'],
      ['#5a371c', 'M25 33l19 7M75 33l-19 7', 3],
    ],
  ],
  [
    '#d7f3fa',
    [
      ['#5c86a3', 'M50 30V17M17 50v14M83 50v14', 5],
      ['#f03e3e', oval(50, 15, 5)],
      ['#7fb2d1', 'M31 29h38q10 0 10 10v32q0 10-10 10H31q-10 0-10-10V39q0-10 10-10z'],
      ['#fff', `${pair(13, 49, 8)}M35 64h30v9H35z`],
      ['#1b3a6b', pair(13, 49, 4)],
      ['#5c86a3', 'M43 64v9M50 64v9M57 64v9', 1.6],
    ],
  ],
  [
    '#372a8c',
    [
      ['#ffc53d', 'M31 35l-3-21 13 10 9-14 9 14 13-10-3 21z'],
      ['#dcd7ff', 'M34 34h32q13 0 13 13v22q0 13-13 13H34q-13 0-13-13V47q0-13 13-13z'],
      ['#17122f', 'M36 43h28a10 10 0 0 1 0 20H36a10 10 0 0 1 0-20z'],
      ['#4df0c8', 'M35 51l9 3M65 51l-9 3', 4],
      ['#8577e8', 'M42 72h16', 3],
    ],
  ],
];

/** `rank` counts from 1. */
export function face(rank: number): TemplateResult {
  const [background, shapes] = FACES[rank - 1] ?? ['none', []];
  const draw = ([color, path, width]: Shape): TemplateResult =>
    width
      ? svg`<path d=${path} fill="none" stroke=${color} stroke-width=${width} stroke-linecap="round" />`
      : svg`<path d=${path} fill=${color} />`;
  return html`<svg class="face" viewBox="0 0 100 100" aria-hidden="true">
    <circle cx="50" cy="50" r="50" fill=${background} />
    ${shapes.map(draw)}
  </svg>`;
}
