// The service worker, the web manifest and the link preview.

import sirv from 'sirv';
import { DIST, serve } from '../../www/tools/browser';
import { Game, expect, test } from './harness';

test.use({ serviceWorkers: 'allow' });

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test('an open tab outlives an update, and a visited site plays with no network', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load/);
  const files = sirv(DIST, { dev: true });
  let isUpdated = false;
  const site = await serve((request, response) =>
    isUpdated && request.url.startsWith('/assets/')
      ? response.writeHead(404).end()
      : files(request, response),
  );
  await page.goto(`${site.url}/?game=snake`);
  const game = await new Game(page).ready();
  await controlled(page);
  isUpdated = true;
  await game.button('Study').click();
  await game.call('step');
  await expect(game.why).toContainText('apple');

  site.close();
  await page.goto(`${site.url}/?game=othello&level=2&lang=zh`);
  await (await game.ready()).play('f5');
  await expect.poll(() => game.step()).toBe(2);
  await page.goto(site.url);
  await expect(page.getByRole('link', { name: /Continue/ })).toContainText('Hopper');
});

test('an embed registers no service worker', async ({ open, page, site }) => {
  await page.clock.install();
  await open('snake', 'embed=1');
  await page.clock.runFor(10_000);
  await open('snake', '', 'iframe');
  await page.clock.runFor(10_000);
  await page.goto(`${site.url}embed.js`);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});

test('the manifest and the link preview name pictures that are there', async ({ page, site }) => {
  await page.goto(`${site.url}?game=wumpus&level=4&beat=20`);
  const fetched = (file) => page.request.get(new URL(file, site.url).href);
  const manifest = await (await fetched(await page.getAttribute('[rel=manifest]', 'href'))).json();
  const preview = await page.getAttribute('[property="og:image"]', 'content');
  expect(manifest.display).toBe('standalone');
  for (const file of [...manifest.icons.map(({ src }) => src), preview.split('/').pop()])
    expect((await fetched(file)).headers()['content-type']).toBe('image/png');
});
