// What the benchmarks share: the built site in Chromium, and a table of results against budgets.

import { execFileSync } from 'node:child_process';
import { type Page, chromium } from '@playwright/test';
import sirv from 'sirv';
import { DIST, launchOptions, serve } from '../www/tools/browser';

export const site = await serve(sirv(DIST, { dev: true }));
export const browser = await chromium.launch(launchOptions);
const rows: { measure: string; result: string; budget: string; holds: boolean }[] = [];

export async function withPage<T>(measure: (page: Page) => Promise<T>): Promise<T> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  // tsx wraps named functions in a helper, which code that is sent to the page would miss.
  await page.addInitScript('globalThis.__name = (named) => named');
  return measure(page).finally(() => page.close());
}

/** Of all of the browser's processes, as Linux and macOS report it. */
export function residentMegabytes(): number {
  const lines = execFileSync('ps', ['-eo', 'rss=,args='], { encoding: 'utf8' }).split('\n');
  return (
    lines
      .filter((line) => line.includes('--type=renderer'))
      .reduce((sum, line) => sum + parseInt(line), 0) / 1024
  );
}

export function report(measure: string, result: number, unit: string, budget = Infinity): void {
  rows.push({
    measure,
    result: `${result.toFixed(1)} ${unit}`,
    budget: budget < Infinity ? `${budget} ${unit}` : '',
    holds: result <= budget,
  });
}

/** Fails the process if a budget is missed. */
export async function run(measure: () => Promise<void>): Promise<void> {
  try {
    await measure();
    console.table(rows);
    process.exitCode = rows.every(({ holds }) => holds) ? 0 : 1;
  } finally {
    await browser.close();
    site.close();
  }
}
