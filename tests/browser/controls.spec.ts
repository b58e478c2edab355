// Keys, mouse and touch, and the ways in which other versions of these games fail their players.

import { expect, test } from './harness';

const WUMPUS_FUR = [194, 65, 143];

function setHidden(page, hidden) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

test.describe('snake', () => {
  test('waits for the first key, then queues two turns and drops the rest', async ({
    open,
    page,
  }) => {
    await page.clock.install();
    const game = await open('snake', 'seed=1&speed=1');
    await page.clock.pauseAt(Date.now() + 60_000);
    expect(await game.step()).toBe(0);
    for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowLeft', 'ArrowUp', 'a', 'ArrowDown', 'd']) {
      await page.keyboard.press(key);
    }
    await page.clock.runFor(4100);
    expect(await game.actions()).toEqual(['right', 'up', 'left', 'left', 'left']);
  });

  test('pauses in a hidden tab, and waits for a key after it', async ({ open, page }) => {
    const game = await open('snake', 'seed=1&edges=wrap');
    await page.keyboard.press('ArrowUp');
    await expect.poll(() => game.step()).toBeGreaterThan(1);
    await setHidden(page, true);
    await game.expectToRest();
    await setHidden(page, false);
    await game.expectToRest();
    await expect(game.element.getByText('Paused')).toBeVisible();

    await game.switch.click();
    await setHidden(page, true);
    await game.expectToRest();
    const step = await game.step();
    await setHidden(page, false);
    await expect.poll(() => game.step()).toBeGreaterThan(step);
  });

  test('pauses when the keyboard goes elsewhere', async ({ open, page }) => {
    const game = await open('snake', 'seed=1&edges=wrap', 'iframe');
    await game.canvas.click();
    await expect.poll(() => game.step()).toBeGreaterThan(1);
    await page.mouse.click(900, 300);
    await game.expectToRest();
    await expect(game.element.getByText('Click here to play')).toBeVisible();
  });

  test('AI, person, AI: the agent goes on from where the person left the snake', async ({
    open,
    page,
  }) => {
    // Too short to bite itself, whenever the keys arrive.
    const game = await open('snake', 'seed=3&autoplay=1&speed=20&edges=wrap&length=1&size=40x40');
    await expect.poll(() => game.step()).toBeGreaterThan(5);
    for (const key of ['ArrowUp', 'ArrowUp', 'ArrowLeft', 'Space']) await page.keyboard.press(key);
    await expect(game.switch).not.toBeChecked();
    const [saved, step] = [await game.call('save'), await game.step()];
    await game.switch.click();
    await expect.poll(() => game.step()).toBeGreaterThan(step + 5);
    const resumed = (await game.actions()).slice(0, step + 5);

    await game.call('load', saved);
    for (let move = 0; move < 5; move++) await game.call('step');
    expect(await game.actions()).toEqual(resumed);
  });

  test('a key takes over from a fast agent without a move, and Enter restarts', async ({
    open,
    page,
  }) => {
    const game = await open('snake', 'seed=1&size=30x30&agent=cycle&autoplay=1&speed=250');
    await expect.poll(() => game.step()).toBeGreaterThan(20);
    await page.keyboard.press('ArrowUp');
    await game.expectToRest();
    expect(await game.state()).toMatchObject({ autoplay: false, over: false });
    await expect(game.select('Speed')).toHaveValue('8');
    await game.button('Go on').click();
    await game.button('Pause').click();
    await game.expectToRest();
    await page.keyboard.press('Space');
    await expect(game.button('Play again')).toBeVisible();
    await page.keyboard.press('Enter');
    expect(await game.state()).toMatchObject({ step: 0, over: false });
  });

  test('an agent that stops eating is ended, and the page says why', async ({ open }) => {
    const game = await open(
      'snake',
      'seed=1&size=40x40&edges=wrap&agent=random&autoplay=1&speed=max',
    );
    await expect(game.element.locator('.ending')).toContainText('went 6,400 steps without scoring');
  });

  test('a move made at full speed is explained again after a rewind', async ({ open }) => {
    const game = await open('snake', 'seed=1&agent=greedy&autoplay=1&speed=max');
    await expect(game.button('Play again')).toBeVisible();
    await game.call('seek', 20);
    const { reason } = await game.call('hint');
    await game.call('seek', 21);
    await expect(game.why.locator('h2')).toHaveText('Why Greedy picks this move');
    await expect(game.why.locator('.reason')).toHaveText(reason);
  });
});

test.describe('wumpus', () => {
  test('shows only what was sensed, until the switch or the end uncovers the cave', async ({
    open,
    page,
  }) => {
    const game = await open('wumpus', 'seed=1');
    const reveal = game.element.getByRole('switch', { name: 'Reveal' });
    expect(await game.share(WUMPUS_FUR, 2)).toBe(0);
    await reveal.click();
    await expect.poll(() => game.share(WUMPUS_FUR, 2)).toBeGreaterThan(0.001);
    await reveal.click();
    await expect.poll(() => game.share(WUMPUS_FUR, 2)).toBe(0);
    await page.keyboard.press('c');
    await expect.poll(() => game.share(WUMPUS_FUR, 2)).toBeGreaterThan(0.001);
    await expect(game.element.locator('.ending')).toContainText('without the gold');
  });

  test('quiet starts look alike, and New game picks only those', async ({ open }) => {
    const game = await open('wumpus');
    const first = await game.picture();
    for (let round = 0; round < 12; round++) {
      await game.button('New game').click();
      expect(await game.picture()).toBe(first);
    }
  });

  test('each key and button plays its action, and the log tells of it', async ({ open, page }) => {
    const game = await open('wumpus', 'seed=1');
    for (const key of ['d', 'W', 'g', 'r', 's', 'a']) await page.keyboard.press(key);
    await game.button('Forward').click();
    expect(await game.actions()).toEqual([
      'right',
      'forward',
      'grab',
      'release',
      'shoot',
      'left',
      'forward',
    ]);
    await expect(game.element.locator('.log')).toContainText('You bump into the wall.');
    await expect(game.element.locator('.log li').first()).toContainText('You walk to [2,1].');
  });

  test('pencil marks are made by mouse and keys, and the help has the scoring and the keys', async ({
    open,
    page,
  }) => {
    const game = await open('wumpus', 'seed=1');
    await game.canvas.click({ ...(await game.cave(3, 1)), button: 'right' });
    for (const key of ['m', 'ArrowUp', 'Enter', 'Enter', 'm', '?']) await page.keyboard.press(key);
    const grid = game.element.getByRole('grid');
    await expect(grid).toContainText('[3,1], Unexplored, marked as maybe a pit');
    await expect(grid).toContainText('[3,2], Unexplored, marked as maybe the wumpus');
    await expect(game.element.locator('.help')).toContainText(
      /Each action costs 1.*Release.*Undo/s,
    );
    expect(await game.step()).toBe(0);
  });

  test('the textbook’s cave is a click away, and its end offers the step that decided it', async ({
    open,
    page,
  }) => {
    const game = await open('wumpus');
    await game.button('Textbook cave').click();
    expect(await game.share(WUMPUS_FUR, 2)).toBe(0);
    await page.keyboard.press('ArrowRight');
    await expect(game.element.locator('.percepts .on')).toHaveText('Breeze');
    await page.keyboard.press('ArrowRight');
    await expect(game.element.locator('.ending')).toContainText(
      /pit at \[3,1\].*risk of 56%.*\[1,2\]/s,
    );
    await game.button('Show me').click();
    expect(await game.step()).toBe(1);
    await expect(game.why).toContainText('The step that decided it');
  });

  test('picking an agent, and Play again, leave the keys with the game', async ({ open, page }) => {
    const game = await open('wumpus', 'pits=0');
    await game.select('Agent').click();
    await page.keyboard.press('Escape');
    await game.select('Agent').selectOption('logic');
    await page.keyboard.press('ArrowDown');
    expect([await game.actions(), await game.select('Agent').inputValue()]).toEqual([
      ['right', 'forward'],
      'logic',
    ]);
    await page.keyboard.press('c');
    await game.button('Play again').press('Enter');
    await page.keyboard.press('a');
    expect(await game.actions()).toEqual(['left']);
  });

  test('a click walks to a cell, or says why not', async ({ open }) => {
    const game = await open('wumpus', 'seed=1');
    await game.canvas.click(await game.spot(0.17, 0.61));
    await expect.poll(() => game.actions()).toEqual(['left', 'forward']);
    await game.canvas.click(await game.spot(0.83, 0.17));
    await expect(game.alert).toContainText('[4,4] is not beside');
  });

  test('a player with no safe move is told', async ({ open }) => {
    const game = await open('wumpus', 'seed=5');
    await expect(game.element.locator('.reason')).toContainText('No new cell is sure to be safe');
  });
});

test.describe('othello', () => {
  test('two people play by keyboard and mouse, and a forced pass plays itself', async ({
    open,
    page,
  }) => {
    const game = await open('othello', 'opponent=human');
    for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight', 'Enter'])
      await page.keyboard.press(key);
    for (const square of 'f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8'.match(/../g)) {
      await game.canvas.click(await game.square(square));
    }
    expect((await game.actions()).slice(-2)).toEqual(['f8', 'pass']);
    await expect(game.element.locator('.reason')).toHaveText('Black has no move, and passes.');
    expect(page.workers()).toHaveLength(0);
  });

  test('the opponent is chosen on its card, and an undone line stays in the list', async ({
    open,
  }) => {
    const game = await open('othello', 'seed=1&speed=max');
    await expect(game.select('Level')).toHaveValue('1');
    await game.canvas.click(await game.square('f5'));
    await expect.poll(() => game.step()).toBe(2);
    await game.select('Level').selectOption('3');
    expect(JSON.parse(await game.call('save'))).toMatchObject({
      options: { opponent: 'expert:level=3' },
      actions: expect.stringMatching(/^f5 ..$/),
    });
    await game.button('Undo').click();
    await game.canvas.click(await game.square('d3'));
    await expect.poll(() => game.step()).toBe(2);
    await game.element.locator('.variation').getByText('f5').click();
    expect([await game.step(), (await game.actions())[0]]).toEqual([1, 'f5']);
  });

  test('the opponent opens when the player is white, and waits after a rewind', async ({
    open,
  }) => {
    const game = await open('othello', 'side=white');
    await expect.poll(() => game.step()).toBe(1);
    await game.call('seek', 0);
    await game.expectToRest();
    expect(await game.step()).toBe(0);
    await game.button('Let Black move').click();
    await expect.poll(() => game.step()).toBe(1);
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('all three games are played by touch, with nothing to scroll sideways', async ({
    open,
    page,
  }) => {
    const fits = () => page.evaluate(() => document.documentElement.scrollWidth <= 360);
    let game = await open('wumpus', 'seed=1');
    await game.button('Left').tap();
    await game.canvas.tap(await game.spot(0.17, 0.61));
    await expect.poll(() => game.actions()).toEqual(['left', 'forward']);
    expect(await fits()).toBe(true);

    game = await open('othello');
    await game.canvas.tap(await game.square('d3'));
    await expect.poll(() => game.step()).toBe(2);
    expect(await fits()).toBe(true);

    game = await open('snake', 'seed=1&speed=2&edges=wrap');
    const touch = await page.context().newCDPSession(page);
    // A tap that follows a swipe is lost only now and then, so this does it several times.
    for (let round = 0; round < 4; round++) {
      for (const [type, y] of [
        ['touchStart', 260],
        ['touchMove', 220],
        ['touchMove', 180],
        ['touchEnd'],
      ]) {
        await touch.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: y ? [{ x: 180, y }] : [],
        });
      }
      await expect.poll(async () => (await game.actions()).at(-1)).toBe('up');
      await game.button('Left').tap();
      await expect.poll(async () => (await game.actions()).at(-1)).toBe('left');
    }
    expect(await fits()).toBe(true);
  });
});

test('settings start a new game only when all of them are good', async ({ open }) => {
  const game = await open('snake', 'seed=1');
  await game.call('act', 'up');
  await game.tab('More');
  await game.element.getByLabel('Edges').selectOption('wrap');
  await game.element.getByLabel('Size').fill('3x3');
  await game.button('Start with these settings').click();
  await expect(game.alert).toContainText('“Size” cannot be “3x3”');
  expect(await game.step()).toBe(1);

  // These letters steer the snake anywhere else.
  await game.element.getByLabel('Size').clear();
  await game.element.getByLabel('Size').pressSequentially('wasd');
  await expect(game.element.getByLabel('Size')).toHaveValue('wasd');
  await game.element.getByLabel('Size').fill('9x5');
  await game.element.getByLabel('Size').press('Enter');
  expect(JSON.parse(await game.call('save'))).toMatchObject({
    seed: 1,
    actions: '',
    options: { size: '9x5', edges: 'wrap' },
  });
  await expect(game.alert).toBeHidden();
});
