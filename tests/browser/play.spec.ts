// Each game from start to end, as a person plays it, in each place where it can be opened.

import { expect, test } from './harness';

const MARK = [255, 197, 61];

const SCRIPTS = {
  wumpus: {
    query: 'seed=1',
    color: [44, 36, 57],
    async byHand(game) {
      await game.canvas.click(await game.spot(0.17, 0.83));
      await game.page.keyboard.press('ArrowUp');
      expect(await game.actions()).toEqual(['left', 'forward']);
    },
  },
  snake: {
    query: 'seed=1&size=10x10&agent=greedy&speed=4',
    color: [74, 125, 255],
    async byHand(game) {
      await game.canvas.focus();
      await game.page.keyboard.press('ArrowUp');
      await game.page.keyboard.press('Space');
      expect((await game.actions())[0]).toBe('up');
    },
  },
  othello: {
    query: 'seed=1',
    color: [36, 140, 90],
    async byHand(game) {
      await game.canvas.click(await game.square('f5'));
      await expect.poll(() => game.step()).toBe(2);
      expect((await game.actions())[0]).toBe('f5');
    },
  },
};

// Without motion, a position has exactly one picture.

for (const [name, { query, color, byHand }] of Object.entries(SCRIPTS)) {
  for (const where of ['site', 'iframe', 'disk']) {
    test(`${name} on ${where}: by hand, autoplay on, off and on, rewind, and the end`, async ({
      open,
      page,
    }) => {
      const game = await open(name, query, where);
      await expect.poll(() => game.share(color)).toBeGreaterThan(0.005);
      const start = await game.picture();
      await byHand(game);
      expect(await game.picture()).not.toBe(start);

      const byHandSteps = await game.step();
      await game.switch.click();
      await expect(game.switch).toBeChecked();
      await expect.poll(() => game.step(), { intervals: [50] }).toBeGreaterThan(byHandSteps + 1);
      await game.switch.click();
      await expect(game.switch).not.toBeChecked();
      await game.expectToRest();
      await expect(game.why.locator('.reason')).not.toBeEmpty();
      expect(await game.why.locator('.ranking tr').count()).toBeGreaterThan(1);

      const paused = await game.step();
      await game.switch.click();
      await expect.poll(() => game.step(), { intervals: [50] }).toBeGreaterThan(paused);
      await game.button('Go to the start').click();
      expect(await game.state()).toMatchObject({ step: 0, score: 0, autoplay: false });
      await page.mouse.move(0, 0);
      expect(await game.picture()).toBe(start);
      await game.button('Go forward one').click();
      await game.expectToRest();
      expect(await game.step()).toBe(1);

      await game.switch.click();
      await game.select('Speed').selectOption('max');
      await expect(game.button('Play again')).toBeVisible();
      const end = await game.state();
      expect(end.over).toBe(true);
      expect((await game.actions()).length).toBe(end.step);
      expect(await game.element.textContent()).toBe('');
      expect(await game.element.locator('.arcade').textContent()).not.toContain('{');

      await game.switch.click();
      await game.button('Play again').click();
      expect(await game.state()).toMatchObject({ step: 0, over: false });
      expect((await game.state()).seed).not.toBe(end.seed);
      expect(await page.evaluate(() => scrollY)).toBe(0);
    });
  }

  test(`${name}: every agent gives a sentence, alternatives and marks, in both languages`, async ({
    open,
  }) => {
    const game = await open(name, 'seed=1');
    const picker = game.element.locator('.autoplay > select');
    for (const agent of await picker
      .locator('option')
      .evaluateAll((all) => all.map(({ value }) => value))) {
      for (const lang of ['en', 'zh']) {
        await game.call('reset', {
          agent,
          lang,
          seed: 1,
          ...(agent === 'solver' && { opening: 48 }),
        });
        await expect(picker).toHaveValue(agent);
        expect(await game.share(MARK, 0)).toBe(0);
        await game.button(lang === 'en' ? 'Hint' : '提示').click();
        await expect(game.why.locator('.ranking [aria-current]')).toHaveCount(1);
        await expect.poll(() => game.share(MARK, 0)).toBeGreaterThan(0);
        await game.why.locator('summary').click();
        await expect(game.why.locator('.more p')).not.toBeEmpty();
        expect(await game.element.locator('.arcade').textContent()).not.toContain('{');
        expect(await game.step()).toBe(0);

        await game.why.locator('summary').click();
        const { action, reason } = await game.call('hint');
        await expect(game.why.locator('.reason')).toHaveText(reason);
        await game.button(lang === 'en' ? 'Step' : '单步').click();
        await expect.poll(() => game.actions()).toEqual([action]);
      }
    }
  });
}

const BY_HAND = {
  keyboard: (game, name, action) =>
    name === 'othello'
      ? game.element.getByRole('gridcell', { name: action }).press('Enter')
      : game.canvas.press(
          { forward: 'w', left: 'a', right: 'd', grab: 'g', climb: 'c', shoot: 's' }[action],
        ),
  mouse: async (game, name, action) =>
    name === 'othello'
      ? game.canvas.click(await game.square(action))
      : game.element.getByLabel(new RegExp(`^${action}$`, 'i')).click(),
  touch: async (game, name, action) =>
    name === 'othello'
      ? game.canvas.tap(await game.square(action))
      : game.element.getByLabel(new RegExp(`^${action}$`, 'i')).tap(),
};
for (const [way, move] of Object.entries(BY_HAND)) {
  test.describe(`by ${way}`, () => {
    if (way === 'touch')
      test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

    test('each game is played to its end', async ({ open }) => {
      for (const [name, query] of Object.entries({
        wumpus: 'seed=1',
        othello: 'seed=1&opening=44&agent=greedy&speed=max',
      })) {
        const game = await open(name, query);
        while (!(await game.state()).over) {
          await move(game, name, (await game.call('hint')).action);
          await game.expectToRest();
        }
        await expect(game.button('Play again')).toBeInViewport();
      }
      const snake = await open('snake', 'seed=1&size=8x8');
      await move(snake, 'snake', way === 'keyboard' ? 'forward' : 'up');
      await expect(snake.element.locator('.ending')).toContainText('Hit the wall');
      await expect(snake.button('Show me')).toBeInViewport();
    });
  });
}
