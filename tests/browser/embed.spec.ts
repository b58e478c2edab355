// The Embed dialog's three choices, what it remembers, and its downloads.

import fs from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { Game, expect, saved, test } from './harness';

async function openEmbed(game, kind) {
  await game.button('Embed').click();
  const dialog = game.element.getByRole('dialog');
  if (kind) await dialog.getByRole('radio', { name: kind }).check();
  return dialog;
}

/** Those of the iframe in the code. */
async function settingsOf(dialog) {
  const [, query = ''] =
    /\?([^"]*)/.exec(await dialog.getByLabel('Text to paste').inputValue()) ?? [];
  return Object.fromEntries(new URLSearchParams(query.replaceAll('&amp;', '&')));
}

async function packaged(page, control) {
  return strFromU8(unzipSync(fs.readFileSync(await saved(page, control)))['index.html']);
}

test('each choice makes its embed, and what was unticked stays so', async ({ open, page }) => {
  const game = await open('wumpus', 'seed=1');
  const dialog = await openEmbed(game);
  await expect(dialog.getByRole('checkbox')).toHaveCount(0);
  await dialog.getByText('Advanced').click();
  await dialog.getByLabel('Hints, analysis').uncheck();
  await dialog.getByLabel('Starts with').selectOption('random');
  for (const leave of [() => page.keyboard.press('Escape'), () => game.reload()]) {
    await leave();
    await expect(dialog).toHaveCount(0);
    await openEmbed(game);
    expect(await settingsOf(dialog)).toEqual({
      game: 'wumpus',
      view: 'play',
      hide: 'hint',
      embed: '1',
    });
  }
  await dialog.getByRole('radio', { name: 'Demonstration' }).check();
  await expect.poll(async () => (await new Game(page, page, 1).state()).autoplay).toBe(true);
  await dialog.getByLabel('Shows', { exact: true }).selectOption('steps');
  await expect(dialog.locator('.narration')).toBeVisible();
});

test('a download that fails can be tried again', async ({ open, page, expectedErrors }) => {
  expectedErrors.push(/Failed to load/);
  const game = await open('snake', 'seed=1', 'site');
  const dialog = await openEmbed(game);
  await page.context().route('**/offline/*', (route) => route.abort(), { times: 1 });
  await game.button('Download as one file').click();
  await expect(dialog).toContainText('could not be loaded');
  await expect(game.button('Copy')).toBeEnabled();
  expect(await packaged(page, game.button('Download for a course platform'))).toMatch(
    /<body data-settings="game=snake[^"]*scorm=1/,
  );
  await expect(dialog).not.toContainText('could not be loaded');
});

test('a set gathers exercises from several games, and loses one that is removed', async ({
  open,
  page,
}) => {
  let game, dialog;
  for (const [name, cell] of [
    ['wumpus', '2,2'],
    ['tictactoe', 'b2'],
  ]) {
    game = await open(name, 'seed=1');
    dialog = await openEmbed(game, 'Practice');
    await dialog.getByLabel('Asks').selectOption('exercise');
    await dialog.getByLabel('Question (optional)').fill(`Where | in <${name}>?`);
    await expect(game.button('Add this exercise to the set')).toBeDisabled();
    await dialog.getByLabel('What counts as right').selectOption('cell');
    await dialog.getByLabel('The right cell').fill(cell);
    await game.button('Add this exercise to the set').click();
  }
  const questions = async () =>
    (await settingsOf(dialog)).exercises
      ?.split('|')
      .map((each) => new URLSearchParams(each).get('question'));
  await expect.poll(questions).toEqual(['Where | in <wumpus>?', 'Where | in <tictactoe>?']);
  await game.button('Remove').first().click();
  await expect.poll(questions).toEqual(['Where | in <tictactoe>?']);
  await expect(dialog.locator('.preview')).toContainText('Where | in <tictactoe>?');
  await dialog.getByLabel('Begins with').selectOption('logic');
  expect(await packaged(page, game.button('Download for a course platform'))).toContain(
    'data-settings="practice=logic&amp;exercises=game%3Dtictactoe',
  );
});

test('Teach previews an item, tells no answer in its code, and packages a set', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}teach.html`);
  const codes = await page.locator('textarea').evaluateAll((all) => all.map(({ value }) => value));
  const exercises = codes
    .map((code) => unescape(code))
    .filter((code) => code.includes('exercise=1'));
  expect(exercises.length).toBeGreaterThan(7);
  for (const code of exercises) expect(code).not.toMatch(/answer=(?!key:)|"position"|S.\..P/);
  await expect(page.locator('iframe')).toHaveCount(0);
  const items = page.locator('main > section').first().locator('details');
  const exercise = items.filter({ hasText: /^\s*Exercise/ }).first();
  await exercise.locator('summary').click();
  const preview = exercise.frameLocator('iframe');
  await preview.getByRole('button', { name: '[5,6]' }).click();
  await expect(preview.locator('.feedback')).toContainText('Right');
  const set = items.filter({ hasText: /^\s*Practice set/ });
  await set.locator('summary').click();
  expect(await packaged(page, set.getByRole('button', { name: 'Download' }))).toContain(
    'data-settings="practice=search',
  );
});
