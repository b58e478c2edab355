// Means with their 95% intervals.

import { ci95 } from '../generated/worker';
import type { Tally } from './contest';

export const MEASURES = ['score', 'wins', 'steps'] as const;
export type Measure = (typeof MEASURES)[number];

export interface Estimate {
  mean: number;
  /** Half the interval's width. One value gives none. */
  margin?: number;
}

/** Game by game. A win counts 100, so that the mean is a percentage. */
export function valuesOf({ results }: Tally, measure: Measure): number[] {
  return results.map((result) =>
    measure === 'wins' ? 100 * Number(result.outcome === 'win') : result[measure],
  );
}

export function estimate(values: number[]): Estimate | undefined {
  const count = values.length;
  if (count === 0) return undefined;
  const mean = values.reduce((sum, value) => sum + value, 0) / count;
  const spread = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { mean, margin: count > 1 ? ci95(count, spread / (count - 1)) : undefined };
}

/** On the same worlds, so the luck of the deal cancels out. */
export function pairedDifference(values: number[], baseline: number[]): Estimate | undefined {
  return estimate(
    values.slice(0, baseline.length).map((value, index) => value - (baseline[index] ?? 0)),
  );
}
