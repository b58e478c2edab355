// What is fetched before it is asked for, and what is shown while the AI is on its way.

import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { DIST, serve } from '../../www/tools/browser';
import { saveData } from '../../www/tools/download';
import { Game, expect, test } from './harness';

/** The modules and weights that a page has asked for, in order and without their hashes. */
function largeFiles(page) {
  const names = [];
  page.on('request', (request) => {
    const [, name, kind] = request.url().match(/\/([\w-]+)-\w+\.(wasm|bin)$/) ?? [];
    if (name) names.push(`${name}.${kind}`);
  });
  return names;
}

function asset(pattern) {
  const name = fs.readdirSync(path.join(DIST, 'assets')).find((file) => pattern.test(file));
  return fs.readFileSync(path.join(DIST, 'assets', name));
}

test('no game’s module has another’s agents or training, or outgrows its time', () => {
  for (const [game, kilobytes] of Object.entries({ wumpus: 400, snake: 300, othello: 310 })) {
    const module = asset(new RegExp(`^agents-${game}-.*wasm$`));
    expect(gzipSync(module).length / 1000).toBeLessThan(kilobytes);
    const marks = ['wumpus-why', 'snake-why', 'othello-why', 'train-no-learner'];
    expect(marks.filter((mark) => module.includes(mark))).toEqual([`${game}-why`]);
  }
});

test('a game’s page fetches its own AI unasked, and each file once', async ({ open, page }) => {
  const fetched = largeFiles(page);
  const game = await open('othello', 'view=play');
  await expect.poll(() => fetched).toEqual(['page.wasm', 'agents-othello.wasm', 'othello.bin']);
  await game.call('hint');
  expect(fetched).toHaveLength(3);
});

test('a browser that saves data fetches only what is asked for', async ({ open, page }) => {
  await saveData(page);
  const fetched = largeFiles(page);
  const game = await open('othello');
  await game.canvas.hover();
  await page.waitForLoadState('networkidle');
  expect(fetched).toEqual(['page.wasm']);
  await game.play('f5');
  await expect.poll(() => game.step()).toBe(2);
  expect(fetched).toEqual(['page.wasm', 'agents-othello.wasm']);
});

test('a course page fetches the AI of only the game that a reader turns to', async ({
  coursePage,
  page,
  site,
}) => {
  const fetched = largeFiles(page);
  const games = ['game="othello"', 'game="wumpus" hide="all"', 'game="snake"'];
  const elements = games.map((game) => `<agent-arcade ${game}></agent-arcade>`).join('');
  await page.mouse.move(0, 0);
  await coursePage(`<script src="${site.cors}embed.js"></script>${elements}`);
  for (const index of [1, 2]) await (await new Game(page, page, index).ready()).canvas.click();
  await expect.poll(() => fetched).toEqual(['page.wasm', 'agents-snake.wasm']);
});

test('a wait for the AI shows how much has come, and nothing is shown unasked', async ({
  open,
  page,
}) => {
  const module = asset(/^agents-othello-.*wasm$/);
  const half = module.length >> 1;
  let sendRest;
  const halting = await serve((_, response) => {
    response.writeHead(200, { 'Access-Control-Allow-Origin': '*' }).write(module.subarray(0, half));
    sendRest = () => response.end(module.subarray(half));
  });
  await page.route('**/agents-*.wasm', (route) => route.continue({ url: halting.url }));
  const weights = new Promise((resolve) => page.route('**/*.bin', resolve));
  const game = await open('othello', 'view=play');
  const bars = game.element.getByRole('progressbar');
  await expect.poll(() => sendRest).toBeTruthy();
  await expect(bars).toHaveCount(0);
  await game.play('f5');
  await expect(bars).toHaveAccessibleName('Loading the AI…');
  await expect.poll(() => bars.evaluate(({ value }) => value)).toBeCloseTo(0.5);
  sendRest();
  // The first opponent does not wait for the weights, but a hint does.
  await expect.poll(() => game.step()).toBe(2);
  await expect(bars).toHaveCount(0);
  await game.button('Hint').click();
  await expect(bars).toHaveAccessibleName('Loading the AI, part 2…');
  await (await weights).continue();
  await expect(bars).toHaveCount(0);
  halting.close();
});

test('the progress is shown only while something waits for that file', async ({ open, page }) => {
  const held = [];
  await page.route('**/agents-snake-*.wasm', (route) => held.push(route));
  const game = await open('snake', 'view=play&autoplay=1');
  const bars = game.element.getByRole('progressbar');
  for (const count of [0, 1]) {
    await expect(bars).toHaveCount(1 - count);
    await game.switch.click();
    await expect(bars).toHaveCount(count);
  }
  await game.call('reset', { game: 'tictactoe' });
  await game.call('hint');
  await expect(bars).toHaveCount(0);
  await held[0].continue();
  await game.call('reset', { game: 'snake' });
  expect((await game.call('hint')).action).toMatch(/up|down|left|right/);
});

test('a download that nobody waits for fails in silence, and is made when the network is back', async ({
  open,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load/);
  await page.route('**/*.bin', (route) => route.abort());
  const failure = page.waitForEvent('requestfailed');
  const game = await open('othello');
  await failure;
  await game.play('f5');
  await expect.poll(() => game.step()).toBe(2);
  await expect(game.notice).toHaveCount(0);
  await page.unroute('**/*.bin');
  const weights = page.waitForResponse('**/*.bin');
  for (const isOffline of [true, false]) await page.context().setOffline(isOffline);
  expect((await weights).ok()).toBe(true);
});

test('a lost connection is told in plain words, and is not the person’s turn', async ({
  open,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load/);
  await page.route('**/*.bin', (route) => route.abort());
  const game = await open('othello', 'view=play&opponent=expert');
  await game.play('f5');
  await expect(game.alert).toContainText('Check the connection');
  await expect(game.element.locator('.arcade')).not.toContainText('Your move');
});

test('an element that changes its game changes its agents, in Inside too', async ({ open }) => {
  const game = await open('snake', 'agent=search&inside=1');
  const drawn = game.element.locator('.pictures[aria-busy=false]');
  await expect(drawn).toBeVisible();
  await game.call('hint');
  await game.call('reset', { game: 'tictactoe', agent: 'minimax' });
  expect((await game.call('hint')).action).toMatch(/^[a-c][1-3]$/);
  await expect(game.element.getByRole('tabpanel')).toContainText('MAX');
  await expect(game.notice).toHaveCount(0);
});

test('all.html has every game’s AI, and another single file says so', async ({ open, page }) => {
  for (const name of ['snake', 'othello']) {
    await page.goto(`${pathToFileURL(path.join(DIST, 'offline/all.html'))}?game=${name}`);
    expect((await (await new Game(page).ready()).call('hint')).action).toBeTruthy();
  }
  const game = await open('wumpus', 'game=snake', 'disk');
  expect(await game.refusal('hint')).toContain('offline/all.html');
});
