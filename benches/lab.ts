// Measures the lab: a Python agent through many games, and classes of growing size.

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { report, residentMegabytes, run, site, withPage } from './bench';

const STARTER = fs.readFileSync(
  new URL('../src/games/wumpus/starters/wumpus_agent.py', import.meta.url),
);

/** From choosing the files to the last row, Python's download and start included. */
async function grade(
  page: Page,
  students: number,
  games: number,
): Promise<{ seconds: number; megabytes: number }> {
  await page.goto(`${site.url}/lab.html`);
  await page.getByRole('button', { name: 'Grade', exact: true }).click();
  await page.getByRole('spinbutton', { name: 'Games' }).fill(String(games));
  let megabytes = 0;
  const sampler = setInterval(() => (megabytes = Math.max(megabytes, residentMegabytes())), 1000);
  const began = performance.now();
  await page.getByLabel('Choose files').setInputFiles(
    Array.from({ length: students }, (_, index) => ({
      name: `${index}.py`,
      mimeType: 'text/plain',
      buffer: STARTER,
    })),
  );
  await page.getByRole('button', { name: 'Start grading' }).click();
  await page.waitForFunction(
    () =>
      [...document.querySelectorAll('.results [role=status]')].some(({ textContent }) =>
        textContent.startsWith('Done'),
      ),
    null,
    { polling: 200, timeout: 0 },
  );
  clearInterval(sampler);
  if (await page.getByText('Forfeited').count()) throw new Error('The starter forfeited.');
  return { seconds: (performance.now() - began) / 1000, megabytes };
}

/** The same class with a release build of the command line, in seconds. */
function gradeNatively(students: number, games: number): number {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'class-'));
  for (let index = 0; index < students; index++)
    fs.writeFileSync(path.join(folder, `${index}.py`), STARTER);
  const began = performance.now();
  execFileSync('target/release/arcade', [
    'grade',
    'wumpus',
    folder,
    `--games=${games}`,
    '--seed=918273',
  ]);
  const seconds = (performance.now() - began) / 1000;
  fs.rmSync(folder, { recursive: true });
  return seconds;
}

execFileSync('cargo', ['build', '--release', '--bin', 'arcade'], { stdio: 'inherit' });
await run(async () => {
  report(
    '10,000 games of Wumpus World in Python',
    (await withPage((page) => grade(page, 1, 10_000))).seconds,
    's',
    30,
  );
  for (const students of [30, 300]) {
    const { seconds, megabytes } = await withPage((page) => grade(page, students, 100));
    report(`${students} submissions of 100 games`, seconds, 's');
    report(`${students} submissions, peak memory`, megabytes, 'MB', 1000);
    const native = gradeNatively(students, 100);
    report(`${students} submissions on the command line`, native, 's');
    report('the page against that', seconds / native, 'times', students < 300 ? Infinity : 5);
  }
});
