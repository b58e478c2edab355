// Links, files and what is stored. The fixtures are version 1, and must always open.

import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { snippet } from '../../www/lib/snippets';
import { Game, arcade, expect, saved, test } from './harness';

const V1 = JSON.parse(
  fs.readFileSync(new URL('../fixtures/stored-v1.json', import.meta.url), 'utf8'),
);

test('a link opens at its step, and the replay and the picture are saved', async ({
  open,
  page,
}) => {
  const game = await open('othello', 'seed=3&opponent=human');
  await game.play('f5 d6 c3');
  await game.call('seek', 2);
  const replay = await game.call('save');
  await game.button('Share').click();
  expect(
    JSON.parse(arcade('replay', await saved(page, game.button('Save the replay')), '--json')).steps,
  ).toBe(3);
  const png = fs.readFileSync(await saved(page, game.button('Save the board as PNG')));
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.length > 50_000]).toEqual([
    'PNG',
    1680,
    true,
  ]);
  await page.goto(await game.element.getByLabel('A link to step 2').inputValue());
  expect(await (await game.ready()).call('save')).toBe(replay);
});

test('whoever opens a link sees the reason for its step', async ({ open, page }) => {
  const game = await open('wumpus', 'seed=1&agent=logic');
  await game.call('step');
  const reason = await game.why.locator('.reason').textContent();
  await game.select('Agent').selectOption('random');
  await game.button('Share').click();
  await page.goto(await game.element.getByLabel('A link to step 1').inputValue());
  await expect(game.why.locator('.reason')).toHaveText(reason);
});

test('“Copied” is said only of the text that was copied', async ({ open, page, context }) => {
  const game = await open('wumpus', 'seed=1');
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await game.button('Embed').click();
  const dialog = game.element.getByRole('dialog');
  await game.button('Copy').click();
  await expect(dialog).toContainText('Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    await dialog.getByLabel('Text to paste').inputValue(),
  );
  await dialog.getByText('Advanced').click();
  await dialog.getByLabel('Theme').selectOption('dark');
  await expect(dialog).not.toContainText('Copied');
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error())));
  await game.button('Copy').click();
  await expect(dialog).toContainText('It is selected');
});

test('a game that is too long for a link says so, and is saved as one file', async ({
  open,
  page,
}, info) => {
  const game = await open('snake', 'seed=1&size=30x30&agent=planner:effort=1&speed=max&autoplay=1');
  await expect(game.button('Play again')).toBeVisible({ timeout: 60_000 });
  await game.button('Share').click();
  await expect(game.element.getByRole('dialog')).toContainText('too long for a link');
  const steps = await game.step();
  await page.keyboard.press('Escape');
  await game.button('Embed').first().click();
  await expect(page.getByRole('dialog')).toContainText('too long for an address');
  const file = await saved(page, game.button('Download as one file'), info.outputPath('long.html'));
  await page.goto(pathToFileURL(file).href);
  expect(await (await game.ready()).step()).toBe(steps);
});

test('version 1 links open, and damaged ones leave a fresh game', async ({ open }) => {
  for (const { game: name, load, state } of V1.links)
    expect(await (await open(name, `load=${load}`)).state()).toMatchObject(state);
  const [{ game: name, load }] = V1.links;
  for (const [text, cause] of [
    [load.slice(0, -9), 'cut off'],
    [`${load.slice(0, 40)}x${load.slice(41)}`, 'altered'],
    [load.replace('1', '9'), 'newer'],
  ]) {
    const game = await open(name, `load=${text}`);
    await expect(game.alert).toContainText(cause);
    await game.call('step');
  }
});

test('the Embed dialog previews an exercise, asks for a public address, and its snippets work', async ({
  open,
  site,
  coursePage,
  page,
}) => {
  const game = await open('wumpus', 'seed=1');
  await game.play('left');
  await game.button('Embed').click();
  const dialog = game.element.getByRole('dialog');
  await expect(dialog).toContainText('Students cannot reach');
  await expect(dialog.getByRole('switch', { name: 'AI autoplay' })).toBeVisible();
  await dialog.getByRole('radio', { name: 'Practice' }).check();
  await expect(dialog.locator('.stage > canvas')).toBeVisible();
  await expect(dialog.getByRole('switch')).toHaveCount(0);
  await dialog.getByLabel('Public address').fill('example.edu/cs1');
  await expect(dialog).not.toContainText('Students cannot reach');
  const code = dialog.getByLabel('Text to paste');
  const iframe = await code.inputValue();
  await game.select('For').selectOption('html');
  await expect(code).toHaveValue(/<agent-arcade/);
  const script = await code.inputValue();
  await coursePage((iframe + script).replaceAll('https://example.edu/cs1/', site.cors));
  for (const frame of [page, await (await page.$('iframe')).contentFrame()]) {
    const embedded = await new Game(page, frame).ready();
    expect(await embedded.state()).toMatchObject({ seed: 1, step: 1 });
    await expect(embedded.button('Hint')).toHaveCount(0);
  }
});

for (const where of ['site', 'disk']) {
  test(`a file baked from the ${where} has its settings, and an address beats them`, async ({
    open,
    page,
  }, info) => {
    const game = await open('othello', 'seed=9&opening=4', where);
    await game.call('step');
    await game.button('Embed').click();
    await game.element.getByText('Advanced').click();
    await game.select('Opens in').selectOption('study');
    await game.element.getByLabel('Language').selectOption('zh');
    const file = pathToFileURL(
      await saved(page, game.button('Download as one file'), info.outputPath('baked.html')),
    );
    await page.goto(file.href);
    await expect((await game.ready()).button('新游戏')).toBeVisible();
    await game.call('step');
    for (const [query, replay] of [
      ['seed=2', { seed: 2, actions: '', options: { opening: '4' } }],
      ['opening=6', { seed: 9, actions: '', options: { opening: '6' } }],
      [
        'opponent=human',
        { seed: 9, actions: expect.stringMatching(/^\w\d/), options: { opponent: 'human' } },
      ],
    ]) {
      await page.goto(`${file}?${query}`);
      expect(JSON.parse(await (await game.ready()).call('save'))).toMatchObject(replay);
    }
  });
}

test('a value stays text in every snippet', async ({ page }) => {
  const value = `"'><script>alert(1)</script>&amp;`;
  const embedding = {
    site: new URL('https://example.edu/'),
    title: value,
    settings: new URLSearchParams({ load: value }),
  };
  const read = (markup) =>
    page.evaluate((markup) => {
      const { body } = new DOMParser().parseFromString(`<body>${markup}`, 'text/html');
      const frame = body.querySelector('iframe');
      const load = frame
        ? new URL(frame.dataset.src ?? frame.src).searchParams.get('load')
        : body.querySelector('agent-arcade').getAttribute('load');
      return [load, body.querySelectorAll('script:not([src])').length];
    }, markup);
  for (const host of ['lms', 'html', 'reveal'])
    expect(await read(snippet(host, embedding))).toEqual([value, 0]);
  expect(snippet('jupyter', embedding)).toMatch(/^from .*\nIFrame\("[^"'<>]+", width/);
});
