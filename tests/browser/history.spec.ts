// Lines, Redo, drafts and My games, as a person meets them.

import fs from 'node:fs';
import { expect, saved, test } from './harness';

for (const [screen, viewport] of Object.entries({
  desktop: { width: 1100, height: 760 },
  phone: { width: 360, height: 640 },
})) {
  test(`on a ${screen}, a walk that was left is found again, and Undo has a Redo`, async ({
    open,
    page,
  }) => {
    await page.setViewportSize(viewport);
    const game = await open('wumpus', 'seed=1&pits=0');
    await game.play('left right left');
    await game.button('Undo').click();
    await game.button('Redo').click();
    await expect(game.button('Redo')).toHaveCount(0);
    await game.call('seek', 0);
    await game.play('right');
    await game.reload();
    if (screen === 'phone') await game.element.locator('.reason-line button').click();
    await game
      .select('Lines of this game')
      .selectOption({ label: 'Line 1 of 2 · In play at step 3, score −3' });
    expect(await game.actions()).toEqual(['left', 'right', 'left']);
  });
}

test('a variation of a pasted game is in PGN, in the replay file and in a link', async ({
  open,
  page,
}) => {
  const game = await open('othello');
  await game.tab('More', 'Files');
  await game.element.getByLabel('Paste here').fill('f5d6c3d3');
  await game.button('Load the text').click();
  await expect.poll(() => game.step()).toBe(4);
  await game.call('seek', 1);
  await game.canvas.click(await game.square('f6'));
  expect(fs.readFileSync(await saved(page, game.button('PGN')), 'utf8')).toMatch(/\([^)]*f6/i);
  await game.button('Share').click();
  const file = fs.readFileSync(await saved(page, game.button('Save the replay')), 'utf8');
  expect(JSON.parse(file)).toMatchObject({ actions: 'f5 f6', variations: ['f5 d6 c3 d3'] });
  await page.goto(await game.element.locator('dialog input').inputValue());
  await expect((await game.ready()).element.locator('.move-list')).toContainText(
    /d6.*Also tried.*f6.*d3/s,
  );
});

test('Edit is a draft: Cancel works after a reload, and leaving it moves nobody', async ({
  open,
}) => {
  const game = await open('othello');
  await game.play('f5');
  await game.expectToRest();
  const before = await game.call('save');
  await game.tab('More', 'Edit');
  await game.button('Clear').click();
  await game.reload();
  await game.button('Cancel').click();
  expect(await game.call('save')).toBe(before);

  await game.tab('More', 'Edit');
  await game.button('Other side to move').click();
  await game.tab('Inside', 'Values');
  await game.expectToRest();
  expect(await game.step()).toBe(0);
  await expect(game.button('Let White move')).toBeVisible();
});

test('My games lists what was played, each with its own picture', async ({ open }) => {
  const game = await open('wumpus', 'seed=1');
  for (const tool of ['Wider', 'Taller']) {
    await game.tab('More', 'Edit');
    await game.button(tool).click();
    await game.button('Play from here').click();
  }
  await game.play('climb');
  await game.button('New game').click();
  await game.play('left');
  const rows = (await game.tab('More', 'My games')).getByRole('listitem');
  await expect(rows).toHaveText([/Seed.*In play at step 1/s, /your own.*Lost at step 1/s]);
  const pictures = () =>
    rows.locator('canvas').evaluateAll((all) => new Set(all.map((each) => each.toDataURL())).size);
  await expect.poll(pictures).toBe(2);
});
