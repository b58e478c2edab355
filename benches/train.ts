// Measures the Train page: a whole run, the main thread during it, and memory.

import type { Page } from '@playwright/test';
import { report, residentMegabytes, run, site, withPage } from './bench';

/** Presses Train, and waits until it pauses by itself. */
async function train(page: Page): Promise<{ seconds: number; longestFrame: number }> {
  await page.getByRole('button', { name: 'Train', exact: true }).click();
  const began = performance.now();
  await page.getByRole('button', { name: 'Pause', exact: true }).first().waitFor();
  const longestFrame = await page.evaluate(async () => {
    let [longest, last] = [0, performance.now()];
    while (document.querySelector('.toolbar button')?.textContent.includes('Pause')) {
      const now = await new Promise(requestAnimationFrame);
      [longest, last] = [Math.max(longest, now - last), now];
    }
    return longest;
  });
  return { seconds: (performance.now() - began) / 1000, longestFrame };
}

await run(async () => {
  for (const [game, budget] of Object.entries({ snake: 15, othello: 90 })) {
    await withPage(async (page) => {
      await page.goto(`${site.url}/train.html?game=${game}`);
      const first = await train(page);
      report(`${game}: a whole run`, first.seconds, 's', budget);
      for (let runs = 2; runs <= 5; runs++) {
        const { longestFrame } = await train(page);
        first.longestFrame = Math.max(first.longestFrame, longestFrame);
        if (runs % 3 === 2) report(`${game}: memory after ${runs} runs`, residentMegabytes(), 'MB');
      }
      report(`${game}: the longest wait for a frame`, first.longestFrame, 'ms', 100);
    });
  }
});
