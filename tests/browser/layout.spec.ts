// Every control can be reached, at every size at which a game is shown.

import { snippet } from '../../www/lib/snippets';
import { GAMES, Game, expect, test } from './harness';
import { unreachable } from './reach';

async function expectToBeWhole(game) {
  await expect.poll(() => unreachable(game.element.first())).toEqual([]);
  const overflow = () => [
    document.documentElement.scrollWidth - innerWidth,
    document.documentElement.scrollHeight - innerHeight,
  ];
  expect(await game.frame.evaluate(overflow)).toEqual([0, 0]);
}

for (const [width, height] of [
  [390, 664],
  [844, 390],
  [768, 1024],
]) {
  test.describe(`on a ${width}×${height} touch screen`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test('board, reason, switch and controls are on screen together', async ({ open }) => {
      for (const name of GAMES) {
        for (const lang of ['en', 'zh']) {
          const game = await open(name, `seed=1&resume=0&lang=${lang}`);
          await game.call('step');
          await expectToBeWhole(game);
          await expect(game.element.locator('.reason')).toBeInViewport({ ratio: 1 });
          expect((await game.canvas.boundingBox()).width).toBeGreaterThan(320);
          await game.element.locator('.reason').tap();
          await expectToBeWhole(game);
        }
      }
    });

    test('an error, and the result of a load, are in view', async ({ open }) => {
      const game = await open('othello');
      await game.button('Menu').tap();
      await game.button('Files').tap();
      for (const [text, result] of [
        ['f5 a1', 'would flip nothing'],
        ['f5d6c3', '3 steps is loaded'],
      ]) {
        await game.element.getByLabel('Paste here').fill(text);
        await game.button('Load the text').tap();
        await expect(game.notice).toContainText(result);
        await expect(game.notice).toBeInViewport({ ratio: 1 });
      }
    });
  });
}

for (const size of [
  [720, 520],
  [800, 450],
  [640, 400],
  [360, 520],
]) {
  test(`controls can be clicked in a frame of ${size.join('×')}`, async ({ open }) => {
    for (const name of GAMES) {
      const game = await open(name, 'seed=1', 'iframe', size);
      await game.call('step');
      await expectToBeWhole(game);
    }
  });
}

test('controls can be clicked in the offline file at 720×520, and in Embed’s preview', async ({
  open,
  page,
}) => {
  await page.setViewportSize({ width: 720, height: 520 });
  for (const name of GAMES) await expectToBeWhole(await open(name, 'seed=1', 'disk'));
  await page.setViewportSize({ width: 1280, height: 720 });
  const game = await open('wumpus', 'seed=1');
  await game.button('Embed').click();
  const preview = await new Game(page, page, 1).ready();
  await expect.poll(() => unreachable(preview.element)).toEqual([]);
});

test('the element keeps its width in a flex parent', async ({ page, site, coursePage }) => {
  for (const style of ['', 'flex-direction:column;align-items:center', 'justify-content:center']) {
    await coursePage(
      `<div style="display:flex;width:900px;${style}"><agent-arcade game="othello"></agent-arcade></div><script src="${site.cors}embed.js"></script>`,
    );
    const game = await new Game(page).ready();
    await expect.poll(async () => (await game.canvas.boundingBox()).width).toBeGreaterThan(400);
    expect((await game.element.boundingBox()).width).toBe(900);
  }
});

test('the copied iframe and element are whole on a phone', async ({ page, site, coursePage }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  for (const name of GAMES) {
    const embedding = {
      site: new URL(site.cors),
      title: name,
      settings: new URLSearchParams({ game: name }),
    };
    await coursePage(snippet('lms', embedding));
    const framed = await new Game(page, await (await page.$('iframe')).contentFrame()).ready();
    await expectToBeWhole(framed);
    expect((await framed.canvas.boundingBox()).width).toBeGreaterThan(320);
    await coursePage(snippet('html', embedding));
    const element = await new Game(page).ready();
    await expect.poll(() => unreachable(element.element)).toEqual([]);
    expect((await element.canvas.boundingBox()).width).toBeGreaterThan(320);
  }
});

test('on a phone the menu stops the snake, and the prompt keeps off its head', async ({
  open,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  const game = await open('snake', 'seed=1&speed=1&size=40x40');
  await game.button('Start').click();
  await game.button('Menu').click();
  await expect(game.element.locator('.arcade')).toHaveAttribute('data-activity', 'waiting');
  await game.button('Back to the game').click();
  for (const [way, isHigh] of [
    ['down', true],
    ['up', false],
  ]) {
    await game.call('reset', { seed: 1, size: '8x8' });
    await game.play(`${way} ${way} ${way}`);
    await expect(
      game.element.locator(isHigh ? '.prompt.high' : '.prompt:not(.high)'),
    ).toBeVisible();
  }
});

test('Edit outlasts turning the phone, and never reopens by itself', async ({ open, page }) => {
  const game = await open('wumpus', 'seed=1');
  await game.tab('More', 'Edit');
  await page.setViewportSize({ width: 390, height: 664 });
  await expect(game.element.locator('[data-layout=tall]')).toContainText('Play from here');
  await game.tab('Why');
  await expect(await game.tab('More')).toContainText('Start with these settings');
});

test('news goes by itself', async ({ open }) => {
  const game = await open('wumpus', 'seed=1');
  await game.play('left');
  await game.button('New game').click();
  await game.notice.evaluate((notice) => notice.getAnimations()[0].finish());
  await expect(game.notice).toHaveCount(0);
});
