// The pages around the games, and their weight.

import { DOWNLOAD_BUDGET, firstDownload } from '../../www/tools/download';
import { GAMES, Game, expect, test } from './harness';

test('the home page plays three replays without any agent, and one click starts a game', async ({
  page,
  site,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto(site.url);
  for (const index of GAMES.keys()) {
    const card = await new Game(page, page, index).ready();
    const picture = await card.picture();
    await expect.poll(() => card.picture()).not.toBe(picture);
  }
  expect(fetched.filter((url) => /agents-|\.bin$/.test(url))).toEqual([]);
  await page.getByRole('link', { name: /Snake.*Play/ }).click();
  await expect(page.locator('agent-arcade')).toHaveCount(1);
  expect((await (await new Game(page).ready()).state()).game).toBe('snake');
});

test('language and theme switch without losing the game', async ({ open, page }) => {
  const game = await open('snake', 'seed=1');
  await game.call('act', 'up');
  await page.getByRole('button', { name: /the theme/ }).click();
  await expect.poll(() => game.share([29, 58, 44], 2)).toBeGreaterThan(0.3);
  await page.getByRole('button', { name: '中文' }).click();
  await expect(game.button('新游戏')).toBeVisible();
  await expect(page.getByRole('link', { name: '黑白棋' })).toHaveAttribute(
    'href',
    'index.html?game=othello&theme=dark&lang=zh',
  );
  expect(await game.step()).toBe(1);
});

for (const name of GAMES) {
  // The games share their files, but for Othello's faces.
  for (const lang of name === 'othello' ? ['en', 'zh', 'zh&embed=1'] : ['zh']) {
    test(`${name} is playable within the download budget with lang=${lang}`, async ({
      page,
      site,
    }) => {
      const bytes = await firstDownload(page, `${site.url}?game=${name}&lang=${lang}`);
      expect(bytes).toBeGreaterThan(50_000);
      expect(bytes).toBeLessThanOrEqual(DOWNLOAD_BUDGET);
    });
  }

  test(`${name} fits a 720×520 frame with no scrollbar`, async ({ open }) => {
    const game = await open(name, 'seed=1', 'iframe');
    await game.call('step');
    const size = await game.frame.evaluate(() => [
      document.documentElement.scrollWidth,
      document.documentElement.scrollHeight,
    ]);
    expect(size).toEqual([720, 520]);
    expect((await game.canvas.boundingBox()).height).toBeGreaterThan(380);
    await expect(game.frame.getByRole('navigation')).toHaveCount(0);
  });

  test(`${name}'s offline file plays in a strict sandbox`, async ({ page, site, coursePage }) => {
    await coursePage(
      `<iframe sandbox="allow-scripts" width="720" height="520" src="${site.url}offline/${name}.html?embed=1&autoplay=1"></iframe>`,
    );
    const game = await new Game(page, await (await page.$('iframe')).contentFrame()).ready();
    await expect.poll(() => game.step()).toBeGreaterThan(0);
  });
}

test('a change of language resets no game of a lesson', async ({ page, site }) => {
  await page.goto(`${site.url}learn.html?game=wumpus`);
  // The last exercise comes just before the practice set.
  const game = await new Game(page, page, -2).ready();
  await game.play('left');
  await page.getByRole('button', { name: '中文' }).click();
  await expect(game.button('前进')).toBeVisible();
  expect([await game.step(), await (await game.reload()).step()]).toEqual([1, 1]);
});

test('errors in Chinese hold no English sentence', async ({ open }) => {
  const game = await open('wumpus', 'lang=zh');
  const replay = await game.call('save');
  for (const [method, argument] of [
    ...[
      '{"a":1}',
      '{"format":1}',
      replay.replace('"seed"', '"sd"'),
      'S W/. .',
      'S G/W W',
      '4 4\n1 1',
    ].map((text) => ['load', text]),
    ['reset', { size: '99' }],
    ['reset', { exercise: 1, answer: '?' }],
  ])
    expect(await game.refusal(method, argument)).not.toMatch(
      /[a-z]{2,} [a-z]{2,}|WIDTH|no refusal/,
    );
});
