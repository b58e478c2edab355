// The play view: levels, days, friends, and the home page that leads to them.

import { AxeBuilder } from '@axe-core/playwright';
import { GAMES, Game, expect, test } from './harness';

test.use({ reducedMotion: 'no-preference' });

const FIRST_CAVE = 'forward left forward grab left forward left forward climb';

async function expectToFit(game) {
  const faults = await game.element.evaluate(({ shadowRoot }) => {
    const boxes = [...shadowRoot.querySelectorAll('.top, .under, .dock, .message p, button')];
    const isOff = (box) => {
      const { left, right, bottom, height } = box.getBoundingClientRect();
      const isSmall = box.localName === 'button' && height < 44;
      return isSmall || left < 0 || right > innerWidth || bottom > innerHeight + 1;
    };
    return boxes.filter(isOff).map((box) => box.className);
  });
  expect(faults).toEqual([]);
  await expect(game.element.locator('.arcade')).not.toContainText('{');
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test('a new player wins the first cave by taps, and the home page goes on from there', async ({
    page,
    site,
  }) => {
    await page.goto(site.url);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(664);
    await page.getByRole('link', { name: /Wumpus World.*Play/ }).tap();
    await page.waitForURL(/level=1/);
    const game = await new Game(page).ready();
    const board = await game.canvas.boundingBox();
    for (const [x, y, button] of [
      [2, 1],
      [2, 2, 'Grab'],
      [1, 1, 'Climb'],
    ]) {
      await game.canvas.tap(await game.cave(x, y, 3));
      await game.expectToRest();
      expect(await game.canvas.boundingBox()).toEqual(board);
      if (button) await game.button(button).tap();
    }
    await expect(game.element.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
    await expect(game.element.locator('.results')).toHaveText(/You\s*10 actions\s*AI\s*11 actions/);
    await expectToFit(game);
    await game.button('Next level').tap();
    await expect(page).toHaveURL(/level=2/);
    await game.element.getByRole('button', { name: /Levels/ }).tap();
    await expect(game.element.getByRole('dialog')).toContainText('3 of 45');
    await page.goto(site.url);
    await expect(page.getByRole('link', { name: /Continue/ })).toContainText(
      'Wumpus World · A breeze',
    );
  });

  test('every game fits with its sentence whole, in both languages', async ({ open }) => {
    for (const name of GAMES)
      for (const lang of ['en', 'zh']) {
        const game = await open(name, `view=play&level=5&resume=0&lang=${lang}`);
        const board = await game.canvas.boundingBox();
        await expectToFit(game);
        await game.element.locator('button.hint, button.start').tap();
        await game.call('step');
        await expectToFit(game);
        expect(board.width).toBeGreaterThan(350);
        expect(await game.canvas.boundingBox()).toEqual(board);
      }
  });

  test('a count of two digits stays on one line with its par', async ({ open }) => {
    const game = await open('wumpus', 'view=play&level=2');
    const meter = game.element.locator('.meter');
    const { height } = await meter.boundingBox();
    await game.play(Array(16).fill('left').join(' '));
    expect((await meter.boundingBox()).height).toBe(height);
  });

  test('a tap just after a crash lands on nothing, in either view', async ({ open, page }) => {
    for (const view of ['play', 'study']) {
      const game = await open('snake', `view=${view}&size=4x4&seed=1`);
      await game.play('right');
      const hit = await game.element.evaluate(async (game) => {
        await game.act('right');
        const { x, y } = game.shadowRoot.querySelector('[role=switch]').getBoundingClientRect();
        return game.shadowRoot.elementFromPoint(x + 20, y + 20)?.closest('button')?.className;
      });
      expect([hit, (await game.state()).over]).toEqual([undefined, true]);
      await game.switch.tap();
      await page.evaluate(() => (localStorage.clear(), sessionStorage.clear()));
    }
  });
});

test('Study loads when it is asked for, has the same game, and is remembered', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}?game=wumpus&seed=1`);
  const game = await new Game(page).ready();
  await expect(game.button('New game')).toBeVisible();
  expect(await game.element.locator('button, select, input').count()).toBeLessThan(10);
  await page.keyboard.press('a');
  const script = page.waitForRequest(/part-.*js$/);
  await game.button('Study').click();
  await script;
  await expect(game.element.getByRole('tab', { name: 'Why' })).toBeVisible();
  await page.keyboard.press('d');
  expect(await game.actions()).toEqual(['left', 'right']);
  await page.goto(`${site.url}?game=snake`);
  await (await game.ready()).button('Play').click();
  await expect(game.button('Study')).toBeVisible();
});

test('a friend opens the same cave, still dark, with a result to beat', async ({
  open,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const game = await open('wumpus', 'view=play&level=1');
  const dark = await game.share([217, 64, 140], 40);
  await game.play(`left right ${FIRST_CAVE}`);
  await game.button('Challenge a friend').click();
  await expect(game.element.getByText('Copied.')).toBeVisible();
  const lines = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
  expect(lines.slice(0, 2)).toEqual([
    'Wumpus World · Level 1 · First steps ★★★',
    '11 actions. Can you match me?',
  ]);
  await page.goto(lines[2]);
  await expect((await game.ready()).element).toContainText('Your friend: 11 actions');
  expect([await game.step(), await game.share([217, 64, 140], 40)]).toEqual([0, dark]);
  await game.play(FIRST_CAVE);
  await expect(game.element).toContainText('You have beaten your friend’s result.');
});

test('the day’s game is that of the local date, and starts a streak', async ({ page, site }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 5, 23, 30));
  await page.goto(site.url);
  await page.getByRole('link', { name: /Daily puzzle/ }).click();
  await expect(page).toHaveURL(/daily=2027-01-05/);
  const [game, helper] = [await new Game(page).ready(), new Game(await page.context().newPage())];
  await helper.page.goto(`${site.url}?game=othello&resume=0`);
  await helper.ready();
  while (!(await game.state()).over) {
    await helper.call('load', await game.call('save'));
    await game.call('act', (await helper.call('hint', 'solver')).action);
    await game.expectToRest();
  }
  await expect(game.element.getByText('Solved!')).toBeVisible();
  await page.goto(site.url);
  await expect(page.getByText('1-day streak')).toBeVisible();
});

test('the coach offers a move back, and axe finds nothing in the play view', async ({
  open,
  page,
}) => {
  const board = `${'-'.repeat(16)}--O--------XO-------X--------O--${'-'.repeat(16)}+X`;
  const check = async () =>
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  const game = await open('othello', `view=play&load=${board}`);
  await game.canvas.click(await game.square('b2'));
  await expect(game.element).toContainText('b2 lets White take the corner a1.');
  await check();
  await game.button('Take it back').click();
  expect(await game.step()).toBe(0);
  await game.element.getByRole('button', { name: /Levels/ }).click();
  await expect(game.element.getByRole('dialog')).toContainText('0 of 10 beaten');
  await check();
  await game.element.getByRole('button', { name: /Rusty/ }).click();
  await expect(game.element.locator('.heading')).toContainText('Opponent 5');
  await (await open('wumpus', 'view=play&level=1')).play(FIRST_CAVE);
  await check();
});

test('keys go by their place, text follows a translation, and a right-to-left host swaps nothing', async ({
  page,
  site,
  coursePage,
}) => {
  await coursePage(
    `<div dir="rtl"><script src="${site.cors}embed.js"></script><agent-arcade game="wumpus" seed="1"></agent-arcade></div>`,
  );
  const game = await new Game(page).ready();
  const [left, right] = await Promise.all(
    ['Left', 'Right'].map((name) => game.button(name).boundingBox()),
  );
  expect(left.x).toBeLessThan(right.x);
  const score = game.element.locator('.score strong');
  await score.evaluate((score) => {
    const font = Object.assign(document.createElement('font'), { textContent: 'нуль' });
    [...score.childNodes].find((node) => node instanceof Text).replaceWith(font);
  });
  // Russian, Greek and AZERTY.
  for (const [key, code] of [
    ['ф', 'KeyA'],
    ['δ', 'KeyD'],
    ['q', 'KeyA'],
    ['z', 'KeyW'],
  ])
    await game.canvas.dispatchEvent('keydown', { key, code });
  expect(await game.actions()).toEqual(['left', 'right', 'left', 'forward']);
  await expect(score).toHaveText('−4');
});

test('a hint shows while Logic is open, and Walk there walks with the pencil on', async ({
  open,
}) => {
  const game = await open('wumpus', 'seed=1');
  const panel = await game.tab('Inside', 'Logic');
  await game.button('Hint').click();
  await expect(panel.locator('.advice')).toContainText('is safe');
  await game.select('Ask about').selectOption('[2,1]');
  await game.button('Mark').click();
  await game.button('Walk there').click();
  expect(await game.actions()).toEqual(['forward']);
});
