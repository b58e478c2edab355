// An exercise, from the instructor's dialog to the host's event.

import { Game, expect, test } from './harness';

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
  await dialog.getByLabel('Make it an exercise').check();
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
  await dialog.getByRole('checkbox').first().check();
  await dialog.getByRole('combobox').first().selectOption('moves');
  await dialog.getByRole('checkbox', { name: '前进' }).check();
  await dialog.getByRole('button', { name: '前进' }).click();
  await expect(dialog.locator('.feedback')).toHaveAttribute('data-result', 'right');
});
