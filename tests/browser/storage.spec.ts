// What a reload, a later visit and a second tab find. The fixtures must always open.

import fs from 'node:fs';
import { Game, expect, test } from './harness';

const fixture = (name) =>
  JSON.parse(fs.readFileSync(new URL(`../fixtures/stored-${name}.json`, import.meta.url), 'utf8'));

test('a reload brings back a new game, a finished one, a drawn cave and the settings', async ({
  open,
}) => {
  const game = await open('wumpus', 'seed=1');
  const expectToReload = async () => {
    const before = [await game.call('save'), await game.state()];
    await game.reload();
    expect([await game.call('save'), await game.state()]).toEqual(before);
  };
  await game.button('New game').click();
  await game.play('left');
  await expectToReload();
  await game.play('climb');
  await expectToReload();
  await game.select('Agent').selectOption('logic');
  await game.select('Speed').selectOption('12');
  await game.tab('More', 'Edit');
  await game.button('Wider').click();
  await expectToReload();
  await game.button('Play from here').click();
  expect([
    await game.select('Agent').inputValue(),
    await game.select('Speed').inputValue(),
  ]).toEqual(['logic', '12']);
});

test('New game can be undone, and My games reopens an earlier one', async ({ open }) => {
  const game = await open('snake', 'seed=1');
  await game.play('up up');
  const first = await game.call('save');
  await game.button('New game').click();
  await game.notice.getByRole('button', { name: 'Undo' }).click();
  expect(await game.call('save')).toBe(first);
  await game.button('New game').click();
  await game.play('down');
  await game.reload();
  await (await game.tab('More', 'My games')).getByRole('button', { name: /^Seed 1 / }).click();
  expect(await game.call('save')).toBe(first);
});

test('two tabs keep their own games', async ({ open, context }) => {
  const first = await open('wumpus', 'seed=1');
  await first.play('left');
  await first.reload();
  const second = new Game(await context.newPage());
  await second.page.goto(first.page.url());
  await (await second.ready()).play('left');
  await first.play('right');
  expect([await (await first.reload()).actions(), await (await second.reload()).actions()]).toEqual(
    [
      ['left', 'right'],
      ['left', 'left'],
    ],
  );
});

test('equal embeds keep their own games, on one page and across pages', async ({
  page,
  site,
  coursePage,
}) => {
  const element = '<agent-arcade game="wumpus" seed="1"></agent-arcade>';
  const frame = `<iframe width="720" height="520" referrerpolicy="no-referrer-when-downgrade" src="${site.url}?game=wumpus&seed=1&embed=1"></iframe>`;
  await coursePage(
    `${element}${element}${frame}${frame}<script src="${site.cors}embed.js"></script>`,
  );
  const embeds = async () => {
    const frames = await Promise.all((await page.$$('iframe')).map((each) => each.contentFrame()));
    return Promise.all(
      [new Game(page), new Game(page, page, 1), ...frames.map((each) => new Game(page, each))].map(
        (game) => game.ready(),
      ),
    );
  };
  const steps = async () => Promise.all((await embeds()).map((game) => game.step()));
  for (const [index, game] of (await embeds()).entries())
    await game.play(`left${' left'.repeat(index)}`);
  const week1 = page.url();
  await page.reload();
  expect(await steps()).toEqual([1, 2, 3, 4]);
  await page.goto(`${week1}?id=2`);
  expect(await steps()).toEqual([0, 0, 0, 0]);
  await page.goto(week1);
  expect(await steps()).toEqual([1, 2, 3, 4]);
});

test('a loaded position still waits after a reload', async ({ open }) => {
  const game = await open('othello', 'load=f5');
  await (await game.reload()).expectToRest();
  expect(await game.step()).toBe(1);
});

test('version 1 storage is read', async ({ page, site }) => {
  await page.addInitScript((stored) => Object.assign(localStorage, stored), fixture('v1').storage);
  await page.goto(`${site.url}?game=snake&size=6x6&view=study`);
  const game = await new Game(page).ready();
  expect(await game.state()).toMatchObject({ seed: 5, step: 2 });
  await expect(game.element.locator('.facts')).toContainText('最高分 12');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.goto(`${site.url}lab.html?game=snake&lang=en`);
  await expect(page.locator('.cm-content')).toHaveText('// my draft');
});

test('version 2 storage is read', async ({ page, open }) => {
  await page.addInitScript((stored) => Object.assign(localStorage, stored), fixture('v2').storage);
  const game = await open('othello');
  expect(await game.actions()).toEqual(['f5', 'f6']);
  await expect(game.element.locator('.move-list')).toContainText(/d6.*Also tried.*f6.*f4/s);
});

for (const [how, sabotage] of Object.entries({
  forbidden: () => {
    const get = () => {
      throw new DOMException('no', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get });
  },
  full: () =>
    (Storage.prototype.setItem = () => {
      throw new DOMException('no', 'QuotaExceededError');
    }),
})) {
  test(`storage that is ${how} is said once, and stops nothing`, async ({ open, page }) => {
    await page.addInitScript(sabotage);
    const game = await open('snake', 'size=4x4&speed=20');
    await page.getByRole('button', { name: /the theme/ }).click();
    await expect(game.notice).toHaveCount(0);
    await game.play('up');
    await expect(game.notice).toContainText('full or blocked');
    await game.switch.click();
    await expect(game.button('Play again')).toBeVisible();
    await expect(game.notice).toHaveCount(0);
  });
}

test('the same pasted iframe keeps a game for each copy, also after the page has changed', async ({
  page,
  site,
  coursePage,
}) => {
  const frame = `<iframe name="arcade-abc" width="360" height="520" referrerpolicy="no-referrer-when-downgrade" src="${site.url}?game=wumpus&seed=1&embed=1"></iframe>`;
  const video = `<script>if (location.search.includes('utm')) document.write('<iframe srcdoc="video" height="9"></iframe>')</script>`;
  await coursePage(video + frame.repeat(3));
  const games = async () => {
    const frames = await Promise.all((await page.$$('[name]')).map((each) => each.contentFrame()));
    return Promise.all(frames.map((each) => new Game(page, each).ready()));
  };
  for (const [index, game] of (await games()).entries())
    await game.play(`left${' left'.repeat(index)}`);
  await page.goto(`${page.url()}?utm_source=mail`);
  expect(await Promise.all((await games()).map((game) => game.step()))).toEqual([1, 2, 3]);
});

test('a student keeps the game of an autoplay iframe over a reload', async ({ open, page }) => {
  const game = await open('snake', 'autoplay=1&speed=1', 'iframe');
  await game.switch.click();
  const before = await game.state();
  await page.reload();
  const frame = await (await page.$('iframe')).contentFrame();
  expect(await (await new Game(page, frame).ready()).state()).toEqual(before);
});

test('all that version 2 stored opens, and its learners move to IndexedDB', async ({
  page,
  site,
  open,
}) => {
  const stored = fixture('all-v2');
  await page.goto(`${site.url}embed.js`);
  await page.evaluate(async ({ storage, tab, jobs }) => {
    Object.assign(localStorage, storage);
    Object.assign(sessionStorage, tab);
    const request = indexedDB.open('agent-arcade-grading');
    request.onupgradeneeded = () => {
      const finished = request.result.createObjectStore('finished');
      for (const [[, random], line] of jobs) finished.put(line, [Date.now(), random]);
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, stored);
  const press = (name) => page.getByRole('button', { name, exact: true }).click();

  const exercise = await open('wumpus', 'seed=1&exercise=1&answer=moves:left');
  await expect(exercise.element.getByText('Right!')).toBeVisible();
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => !/^agent-arcade:\w+\//.test(key) || /learner/.test(key))).toEqual([]);

  const cave = await open('wumpus');
  await cave.tab('More', 'Edit');
  await press('Drawing 1');
  expect(JSON.parse(await cave.call('save')).options.size).toBe('6x5');

  await page.goto(`${site.url}train.html?game=snake&episodes=30`);
  await expect(page.locator('.toolbar [role=status]')).toContainText('31 games');
  await press('Bring back the last learner');
  await expect(page.locator('.toolbar [role=status]')).toContainText('30 games');

  await page.goto(`${site.url}lab.html?game=wumpus`);
  await expect(page.locator('.cm-content')).toHaveText('// second');
  await press('Assignment');
  await expect(page.getByLabel('Title', { exact: true })).toHaveValue('Week 3');
  await press('Grade');
  const buffer = Buffer.from("export default class { act() { return 'climb'; } }");
  await page.getByLabel('Choose files').setInputFiles({ name: 'ada.js', mimeType: '', buffer });
  await press('Start grading');
  await expect(page.getByText(/earlier run/)).toBeVisible();
});
