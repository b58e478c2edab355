// Measures the built site in Chromium: the first download, and the wait for the AI on a slow link.

import type { Page } from '@playwright/test';
import { DIST } from '../www/tools/browser';
import { DOWNLOAD_BUDGET, firstDownload } from '../www/tools/download';
import { report, run, site, withPage } from './bench';
import { serveSlowly } from './slow-link';

/** By then the service worker has begun to fetch the whole site. */
const HOME_PAGE_MS = 3000;

interface Visit {
  query: string;
  /** The visitor's move against the opponent. Without one, they switch autoplay on. */
  action?: string;
  isFromHome?: boolean;
  /** In seconds. */
  budget: number;
}

const VISITS: Visit[] = [
  { query: 'game=wumpus', budget: 4.5 },
  { query: 'game=wumpus&lang=zh', budget: 4.5 },
  { query: 'game=snake', budget: 4.5 },
  { query: 'game=tictactoe', budget: 4.5 },
  { query: 'game=othello', action: 'f5', budget: 4.5 },
  { query: 'game=othello&opponent=expert', action: 'f5', budget: 7.5 },
  // In autoplay, `expert` takes the visitor's seat.
  { query: 'game=othello', budget: 7.5 },
  { query: 'game=wumpus', isFromHome: true, budget: 4.5 },
  { query: 'game=othello&opponent=expert', action: 'f5', isFromHome: true, budget: 7.5 },
];

/** The seconds from opening the game's page until it can be played, and until the AI has moved. */
async function firstMove(
  page: Page,
  url: string,
  { query, action, isFromHome }: Visit,
): Promise<{ ready: number; moved: number }> {
  if (isFromHome) {
    await page.goto(url);
    await page.locator('agent-arcade canvas').first().waitFor();
    await page.waitForTimeout(HOME_PAGE_MS);
  }
  await page.goto(`${url}/?${query}`, { waitUntil: 'commit' });
  return page.evaluate(async (action) => {
    let game;
    while (!(game = document.querySelector('agent-arcade'))?.ready)
      await new Promise((resolve) => setTimeout(resolve, 10));
    await game.ready;
    const ready = performance.now() / 1000;
    await new Promise<void>((resolve, reject) => {
      game.addEventListener('arcade-error', ({ detail }) => reject(new Error(detail.message)));
      game.addEventListener('arcade-step', ({ detail }) => {
        if (detail.step > (action ? 1 : 0)) resolve();
      });
      if (action) void game.act(action);
      else game.autoplay = true;
    });
    return { ready, moved: performance.now() / 1000 };
  }, action);
}

await run(async () => {
  for (const game of ['wumpus', 'snake', 'othello']) {
    for (const query of ['lang=en', 'lang=zh', 'lang=zh&embed=1'].map(
      (more) => `game=${game}&${more}`,
    )) {
      const bytes = await withPage((page) => firstDownload(page, `${site.url}/?${query}`));
      report(`first download, ${query}`, bytes / 1000, 'KB', DOWNLOAD_BUDGET / 1000);
    }
  }
  const slow = await serveSlowly(DIST);
  try {
    for (const visit of VISITS) {
      const times = [];
      while (times.length < 3)
        times.push(await withPage((page) => firstMove(page, slow.url, visit)));
      const [, median] = times.sort((a, b) => a.moved - b.moved);
      const what = `${visit.action ? 'reply' : 'move in autoplay'}${visit.isFromHome ? ' from the home page' : ''}`;
      report(`first ${what}, ${visit.query}`, median?.moved ?? NaN, 's', visit.budget);
      report('and playable after', median?.ready ?? NaN, 's');
    }
  } finally {
    slow.close();
  }
});
