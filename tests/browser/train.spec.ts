// The Train page: a learner is the command line's, is kept, and plays.

import fs from 'node:fs';
import { GAMES, Game, arcade, expect, saved, test } from './harness';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const status = (page) => page.locator('.toolbar [role=status]');
const refusal = (page) => page.locator('.desk .problem[role=alert]');

for (const game of GAMES) {
  test(`${game} learns what it does on the command line, survives a reload, and plays`, async ({
    page,
    site,
  }, info) => {
    await page.goto(`${site.url}train.html?game=${game}&seed=5&episodes=12`);
    await expect(status(page)).toContainText(/^12 /);
    await button(page, game === 'wumpus' ? 'One sweep' : 'One game').click();
    await expect(status(page)).toContainText(/^13 /);
    await page.reload();
    await expect(status(page)).toContainText(/^13 /);

    const file = info.outputPath('native.json');
    arcade('learn', game, '--seed=5', '--episodes=13', `--out=${file}`);
    const own = await saved(page, button(page, 'Save it as a file'));
    expect(fs.readFileSync(own, 'utf8')).toBe(fs.readFileSync(file, 'utf8').trim());

    await button(page, 'Let it play').click();
    await expect(page.locator('.reason').first()).toContainText(/learned/);
  });
}

test('a new start can be undone, and a wrong file or value loses nothing', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto(`${site.url}train.html?game=snake&episodes=50`);
  await expect(status(page)).toContainText('50 games');
  await page.getByLabel('Which moves keep its tail in reach').uncheck();
  await expect(status(page)).toContainText(/^0 games/);
  await page.reload();
  await button(page, 'Bring back the last learner').click();
  await expect(page.getByLabel('Which moves keep its tail in reach')).toBeChecked();

  await page.getByLabel('Open a file').setInputFiles('tests/fixtures/learner-v1.json');
  await expect(refusal(page)).toContainText(/learner-v1.json.*is for/);
  await expect(refusal(page)).toBeInViewport();
  await page.locator('.settings').getByLabel('Seed').fill('abc');
  await page.keyboard.press('Enter');
  await expect(refusal(page)).toContainText('abc');
  await expect(refusal(page)).toBeInViewport();
  await expect(page.locator('.settings').getByLabel('Seed')).toBeInViewport();
  await expect(status(page)).toContainText('50 games');
  await page.getByLabel('Which moves would kill it').uncheck();
  await expect(page.locator('.settings .advice')).toContainText('also loses the tail');
});

test('the wall of the 4×3 world stands on the board while the learner plays', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}train.html?game=wumpus&world=4x3&episodes=100`);
  await expect(status(page)).toContainText('no longer change');
  await button(page, 'Let it play').click();
  // Of the four cells across, the second. Its bricks are bluer than any floor.
  const blueOfWall = (canvas) =>
    canvas.getContext('2d').getImageData(0.35 * canvas.width, canvas.height / 2, 1, 1).data[2];
  const board = page.locator('agent-arcade .stage canvas').first();
  await expect.poll(() => board.evaluate(blueOfWall)).toBe(0x88);
  await expect.poll(() => new Game(page).step()).toBeGreaterThan(1);
  expect(await board.evaluate(blueOfWall)).toBe(0x88);
});

test('a person pauses the Othello learner, and plays against it', async ({ page, site }) => {
  await page.goto(`${site.url}train.html?game=othello`);
  await button(page, 'Train').click();
  await expect(status(page)).toContainText(/\d{3} games/);
  await button(page, 'Play against it').click();
  await expect(button(page, 'Train')).toBeVisible();
  const game = new Game(page);
  await expect.poll(() => game.state()).toMatchObject({ step: 0, autoplay: false });
  await game.play('d3');
  await expect.poll(() => game.step()).toBe(2);
  await expect(page.locator('.reason').first()).toContainText('it has learned');

  const before = await game.actions();
  await game.reload();
  expect(await game.actions()).toEqual(before);
  await game.call('step');
  await expect.poll(() => game.step()).toBe(4);
  await expect(page.locator('.reason').first()).toContainText('it has learned');
});

test.describe('in a Chinese browser at 320 px', () => {
  test.use({ locale: 'zh-CN', viewport: { width: 320, height: 640 } });

  test('the Train page is whole, and no wider than the screen', async ({ page, site }) => {
    for (const game of GAMES) {
      await page.goto(`${site.url}train.html?game=${game}&episodes=5`);
      await expect(status(page)).toContainText('5');
      await expect(page.getByText(/\{[a-z$]+-[a-z-]+\}/)).toHaveCount(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), game).toBe(320);
    }
  });
});

test('no learner is lost to an older tab, to a new start or to many others', async ({
  page,
  site,
  context,
}) => {
  const address = `${site.url}train.html?game=othello`;
  const newer = await context.newPage();
  for (const tab of [page, newer]) {
    await tab.goto(address);
    await expect(status(tab)).toContainText(/^0 games/);
  }
  const trainOne = async (tab, count) => {
    await button(tab, 'One game').click();
    await expect(status(tab)).toContainText(new RegExp(`^${count} game`));
  };
  const setSeed = async (tab, seed) => {
    await tab.locator('.settings').getByLabel('Seed').fill(String(seed));
    await tab.keyboard.press('Enter');
    await expect(status(tab)).toContainText(/^0 games/);
  };
  for (const count of [1, 2, 3]) await trainOne(newer, count);
  await trainOne(page, 1);
  await setSeed(newer, 2);
  await Promise.all([page.close(), newer.close()]);

  const later = await context.newPage();
  await later.goto(address);
  await expect(status(later)).toContainText(/^3 games/);
  for (let seed = 2; seed < 16; seed++) {
    await setSeed(later, seed);
    await trainOne(later, 1);
  }
  await later.reload();
  await expect(later.locator('.learners li')).toHaveCount(15);
  await later.getByRole('button', { name: /^3 games/ }).click();
  await expect(status(later)).toContainText(/^3 games/);
  await later.locator('.learners summary').first().click();
  await button(later, 'Delete it for good').click();
  await expect(later.locator('.learners li')).toHaveCount(14);
  await expect(refusal(later)).toHaveCount(0);
});
