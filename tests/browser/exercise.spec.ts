// An exercise, from the instructor's dialog to the host's event.

import { Game, expect, test } from './harness';
import { unreachable } from './reach';

test('an instructor sets a question, a student answers it, and the host hears', async ({
  open,
  page,
  site,
  coursePage,
}) => {
  const author = await open('wumpus');
  await author.button('Textbook cave').click();
  await author.play('forward left left forward right forward right forward');
  await author.call('seek', 6);
  await author.button('Embed').click();
  const dialog = author.element.getByRole('dialog');
  await dialog.getByRole('radio', { name: 'Practice' }).check();
  await dialog.getByLabel('Question').fill('Which cell is <b>provably</b> safe?');
  await dialog.getByLabel('What counts as right').selectOption('cell');
  await expect(dialog).toContainText('Say which answer is right');
  // Closing the dialog, to look at the position again, loses nothing that was typed.
  await page.keyboard.press('Escape');
  await expect(dialog).toHaveCount(0);
  await author.button('Embed').click();
  await dialog.getByLabel('The right cell').fill('9,9');
  await expect(dialog).toContainText('There is no cell “[9,9]”');
  await expect(author.button('Copy')).toBeDisabled();
  await dialog.getByLabel('The right cell').fill('2,2');
  await dialog.getByLabel('Cells to choose from').fill('[1,3] [2,2] [3,1]');
  await dialog.getByLabel('Public address').fill('example.edu');
  await expect(dialog.getByRole('button', { name: 'C [3,1]' })).toBeVisible();
  const markup = await dialog.getByLabel('Text to paste').inputValue();

  await coursePage(
    `<script>heard = []; onmessage = ({ data }) => data.type === 'arcade-answer' && heard.push(data.detail)</script>${markup.replace('https://example.edu/', site.url)}`,
  );
  const student = await new Game(page, await (await page.$('iframe')).contentFrame()).ready();
  await expect(student.element.getByRole('heading')).toHaveText(
    'Which cell is <b>provably</b> safe?',
  );
  expect(await student.actions()).toHaveLength(6);
  await student.canvas.click(await student.cave(3, 1));
  await expect(student.element.locator('.feedback')).toContainText(
    /Not this time.*\[2,1\] has a breeze/s,
  );
  await student.button('Try again').click();
  await student.button('B [2,2]').click();
  await expect(student.element.locator('.feedback')).toContainText('Right');
  await expect
    .poll(() => page.evaluate(() => window.heard))
    .toEqual([
      { correct: false, answer: '[3,1]', attempt: 1 },
      { correct: true, answer: '[2,2]', attempt: 2 },
    ]);
});

test('no control, key or call gives help, and reset returns to the position', async ({
  open,
  page,
}) => {
  const game = await open('othello', 'exercise=1&load=f5d6&autoplay=1&opponent=greedy&speed=max');
  await expect(game.element.locator('button, select, input')).toHaveCount(0);
  for (const key of ['h', 'u', 'n', ',']) await page.keyboard.press(key);
  for (const [method, argument] of [['hint', 'solver'], ['step'], ['seek', 0]])
    expect(await game.refusal(method, argument)).toContain('in an exercise');
  await game.canvas.click(await game.square('c3'));
  await expect.poll(() => game.step()).toBe(4);
  await expect(game.element.locator('.arcade')).not.toContainText(/Seed|flips the most/);
  expect(await (await game.reload()).step()).toBe(4);
  await game.call('reset');
  expect([await game.actions(), (await game.state()).autoplay]).toEqual([['f5', 'd6'], false]);
});

test('right moves are chosen by their labels, in Chinese too', async ({ open }) => {
  const author = await open('wumpus', 'lang=zh');
  await author.button('嵌入').click();
  const dialog = author.element.getByRole('dialog');
  await dialog.getByRole('radio', { name: '练习' }).check();
  await dialog.getByLabel('怎样算答对').selectOption('moves');
  await dialog.getByRole('checkbox', { name: '前进' }).check();
  await dialog.getByRole('button', { name: '前进' }).click();
  await expect(dialog.locator('.feedback')).toHaveAttribute('data-result', 'right');
});

test('a message that asks an exercise for autoplay gets an error', async ({ open, page }) => {
  await open('wumpus', 'seed=1&exercise=1', 'iframe');
  const ask = (isOn) =>
    new Promise((resolve) => {
      onmessage = ({ data }) => data.type === 'arcade-result' && resolve(data);
      frames[0].postMessage({ type: 'arcade-call', method: 'autoplay', args: [isOn] }, '*');
    });
  expect((await page.evaluate(ask, true)).error).toContain('in an exercise');
  expect((await page.evaluate(ask, false)).result).toBe(false);
});

test('a long question leaves the board its size, and the verdict in sight', async ({
  open,
  page,
}) => {
  const question = 'Look at the board, and think of all that you know. '.repeat(19);
  for (const [name, query, answer] of [
    ['wumpus', 'seed=1&answer=moves:left', (game) => game.button('Forward').click()],
    [
      'wumpus',
      'seed=1&answer=cell:2,1&choices=2,1 2,2 1,2',
      (game) => game.button('B [2,2]').click(),
    ],
    ['othello', 'load=f5d6&answer=moves:c3', (game) => game.play('c5')],
  ]) {
    const game = await open(name, `embed=1&exercise=1&question=${question}&${query}`);
    for (const isAnswered of [false, true]) {
      if (isAnswered) await answer(game);
      for (const [width, height, least] of [
        [360, 500, 200],
        [500, 400, 240],
        [844, 390, 300],
        [720, 520, 390],
      ]) {
        await page.setViewportSize({ width, height });
        await expect
          .poll(async () => (await game.canvas.boundingBox()).width)
          .toBeGreaterThan(least);
        await expect.poll(() => unreachable(game.element)).toEqual([]);
        if (isAnswered)
          await expect(game.element.locator('.feedback')).toBeInViewport({ ratio: 1 });
      }
    }
  }
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } });

  test('a swipe over a Snake exercise scrolls the page, and answers nothing', async ({
    open,
    page,
  }) => {
    const query = 'seed=1&exercise=1&answer=moves:up';
    const game = await open('snake', query, 'iframe', [360, 500]);
    const touch = await page.context().newCDPSession(page);
    for (const control of [game.canvas, game.button('Down')]) {
      await page.evaluate(() => scrollTo(0, 0));
      const { x, y, width, height } = await control.boundingBox();
      for (const [index, type] of ['Start', 'Move', 'Move', 'Move', 'End'].entries()) {
        const point = { x: x + width / 2, y: y + height / 2 - 30 * index };
        await touch.send('Input.dispatchTouchEvent', {
          type: `touch${type}`,
          touchPoints: type === 'End' ? [] : [point],
        });
      }
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
      expect(await game.step()).toBe(0);
    }
    await game.button('Up').click();
    await expect(game.element.locator('.feedback')).toContainText('Right');
  });
});
