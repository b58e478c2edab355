// The game as a guest on other people's pages.

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import sirv from 'sirv';
import { snippet } from '../../www/lib/snippets';
import { DIST, serve } from '../../www/tools/browser';
import { GAMES, Game, expect, test } from './harness';

test.use({ reducedMotion: 'no-preference' });

const markup = (host, site, game, more = { autoplay: '1', seed: '1' }) =>
  snippet(host, {
    site: new URL(site),
    title: game,
    settings: new URLSearchParams({ game, ...more }),
  });

async function expectToPlay(game) {
  await (await game.ready()).element.scrollIntoViewIfNeeded();
  await expect.poll(() => game.step()).toBeGreaterThan(1);
}

test('every game plays under the policy that the manual gives', async ({
  page,
  site,
  coursePage,
}) => {
  const manual = fs.readFileSync(path.join(DIST, '../docs/embedding.md'), 'utf8');
  const policy = /^Content-Security-Policy: (.*)$/m
    .exec(manual)[1]
    .replaceAll('https://example.edu', site.origin);
  await coursePage(GAMES.map((game) => markup('html', site.cors, game)).join(''), {
    'Content-Security-Policy': `${policy}; img-src data:`,
  });
  for (const index of GAMES.keys()) await expectToPlay(new Game(page, page, index));
});

test('every game plays in a page that MkDocs has built', async ({ page, site }, info) => {
  fs.mkdirSync(info.outputPath('docs'));
  fs.writeFileSync(
    info.outputPath('mkdocs.yml'),
    'site_name: Course\ntheme:\n  name: mkdocs\n  highlightjs: false\n',
  );
  fs.writeFileSync(
    info.outputPath('docs/index.md'),
    `# Week 1\n\n${GAMES.map((game) => markup('html', site.cors, game)).join('\n\nText.\n\n')}`,
  );
  execFileSync(process.env.PYTHON ?? 'python3', ['-m', 'mkdocs', 'build', '--quiet'], {
    cwd: info.outputPath(),
  });
  const course = await serve(sirv(info.outputPath('site'), { dev: true }));
  await page.goto(course.url);
  for (const index of GAMES.keys()) await expectToPlay(new Game(page, page, index));
  // MkDocs turns the page on “n” and opens its search on “s”.
  const cave = new Game(page);
  await cave.call('seek', 0);
  await cave.canvas.press('s');
  expect([await cave.actions(), await page.getByRole('dialog').count()]).toEqual([['shoot'], 0]);
  course.close();
});

test('in reveal.js each slide’s game plays, and keeps its keys', async ({
  page,
  site,
  coursePage,
}) => {
  const reveal = (file) =>
    fs.readFileSync(path.join(DIST, '../node_modules/reveal.js/dist', file), 'utf8');
  await coursePage(
    `<style>${reveal('reveal.css')}</style><div class="reveal"><div class="slides">${GAMES.map((game) => markup('reveal', site.url, game)).join('')}</div></div>`,
  );
  await page.addScriptTag({
    content: `${reveal('reveal.js')};Reveal.initialize({ transition: 'none' })`,
  });
  for (const [index, name] of GAMES.entries()) {
    await page.evaluate((index) => window.Reveal.slide(index), index);
    await expect.poll(() => page.frame({ url: new RegExp(name) })).not.toBeNull();
    const game = new Game(page, page.frame({ url: new RegExp(name) }));
    await expectToPlay(game);
    await game.canvas.press('ArrowRight');
    expect(await page.evaluate(() => window.Reveal.getIndices().h)).toBe(index);
  }
});

test('autoplay rests off screen and between slide:stop and slide:start', async ({ open, page }) => {
  const game = await open('snake', 'autoplay=1', 'iframe');
  const post = (text) => page.evaluate((text) => frames[0].postMessage(text, '*'), text);
  for (const [leave, comeBack] of [
    [() => page.evaluate(() => scrollTo(0, 900)), () => page.evaluate(() => scrollTo(0, 0))],
    [() => post('slide:stop'), () => post('slide:start')],
  ]) {
    await leave();
    await game.expectToRest();
    const step = await game.step();
    await comeBack();
    await expect.poll(() => game.step()).toBeGreaterThan(step);
  }
});

test('the parent drives a frame and hears its events and height, and nobody else does', async ({
  page,
  site,
  coursePage,
}) => {
  await coursePage(
    `<script>heard = []; onmessage = ({ data }) => heard.push(data)</script><iframe width="360" src="${site.url}?game=wumpus&seed=1&embed=1"></iframe><iframe srcdoc="sibling"></iframe>`,
  );
  const [game, sibling] = page.mainFrame().childFrames();
  const heard = () => page.evaluate(() => window.heard);
  const call = (frame, id, method, ...args) =>
    frame.evaluate((call) => parent.frames[0].postMessage({ type: 'arcade-call', ...call }, '*'), {
      id,
      method,
      args,
    });
  await call(sibling, 0, 'act', 'right');
  await call(page, 1, 'act', 'left');
  await call(page, 2, 'act', 'fly');
  await call(page, 3, 'remove');
  const like = expect.objectContaining;
  await expect
    .poll(heard)
    .toEqual(
      expect.arrayContaining([
        like({ type: 'arcade-ready' }),
        like({ type: 'arcade-result', id: 1 }),
        like({ id: 2, error: expect.stringContaining('fly') }),
        like({ id: 3, error: expect.stringContaining('act') }),
        like({ type: 'arcade-step', detail: like({ step: 1 }) }),
        like({ subject: 'lti.frameResize' }),
      ]),
    );
  expect(await new Game(page, game).actions()).toEqual(['left']);
  const tallest = async () =>
    (await heard()).findLast(({ subject }) => subject).height -
    (await game.evaluate(() => document.body.offsetHeight));
  await expect.poll(tallest).toBeGreaterThanOrEqual(0);
});

test('ten elements fetch each wasm once, leak nothing, and do nothing while idle', async ({
  page,
  site,
  coursePage,
  context,
}) => {
  const fetched = [];
  page.on('request', (request) => request.url().endsWith('.wasm') && fetched.push(request.url()));
  const counter = `calls = 0; for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) { const real = window[name]; window[name] = (...given) => (calls++, real(...given)); } known = []; known = Object.keys(window);`;
  await coursePage(
    `<script>${counter}</script><button>Host</button>${Array.from({ length: 10 }, (_, index) => markup('html', site.cors, GAMES[index % 3], {})).join('')}`,
  );
  for (let index = 0; index < 10; index++)
    await (await new Game(page, page, index).ready()).call('step');
  expect([fetched.length, new Set(fetched).size]).toEqual([4, 4]);
  const callsInASecond = () =>
    page.evaluate(async () => {
      const before = window.calls;
      await new Promise((resolve) => setTimeout(resolve, 1000));
      return window.calls - before - 1;
    });
  await expect.poll(callsInASecond, { timeout: 30_000 }).toBe(0);
  const leaks = await page.evaluate(() => [
    Object.keys(window).filter(
      (name) => !window.known.includes(name) && !/playwright|__pw/.test(name),
    ),
    document.styleSheets.length,
    document.adoptedStyleSheets.length,
  ]);
  expect([leaks, await context.cookies()]).toEqual([[[], 0, 0], []]);
});

test('keys are the game’s only while it shows the focus, and a click gives them back', async ({
  page,
  site,
  coursePage,
}) => {
  await coursePage(
    `<input>${markup('html', site.cors, 'wumpus', { seed: '1' })}<div style="height:200vh"></div>`,
  );
  const game = await new Game(page).ready();
  const outline = () => game.canvas.evaluate((canvas) => getComputedStyle(canvas).outlineStyle);
  await page.locator('body > input').pressSequentially('a s');
  expect([
    await page.locator('body > input').inputValue(),
    await game.step(),
    await outline(),
  ]).toEqual(['a s', 0, 'none']);
  await game.element.locator('.score').click();
  for (const key of ['a', 'Space']) await page.keyboard.press(key);
  expect([await game.actions(), await outline(), await page.evaluate(() => scrollY)]).toEqual([
    ['left', 'shoot'],
    'solid',
    0,
  ]);
});

test('a server that gives wasm the wrong type does no harm', async ({ open, page }) => {
  await page.route('**/*.wasm', async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: 'text/plain' }),
  );
  await expectToPlay(await open('wumpus', 'seed=1&autoplay=1'));
});

test('the offline files and the weights are within their sizes', () => {
  const megabytes = (file) => fs.statSync(path.join(DIST, file)).size / 1e6;
  expect(Math.max(megabytes('offline/wumpus.html'), megabytes('offline/snake.html'))).toBeLessThan(
    1.5,
  );
  expect(megabytes('offline/othello.html')).toBeLessThan(2.3);
  expect(megabytes('offline/all.html')).toBeLessThan(2.8);
  expect(megabytes('../src/games/othello/weights.bin')).toBeLessThan(1);
});
