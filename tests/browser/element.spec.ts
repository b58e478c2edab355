// The element's methods, attributes and events, and what it does with bad input.

import { Game, expect, test } from './harness';

test('calls made before it is ready wait, and events report each step and the end', async ({
  page,
  site,
  coursePage,
}) => {
  await coursePage(`<script src="${site.cors}embed.js"></script>`);
  const seen = await page.evaluate(async () => {
    const game = document.createElement('agent-arcade');
    game.setAttribute('game', 'wumpus');
    game.setAttribute('seed', '1');
    document.body.append(game);
    await game.act('left');
    const seen = [];
    for (const type of ['arcade-step', 'arcade-end', 'arcade-error']) {
      document.addEventListener(type, ({ detail }) => seen.push([type, detail.step]));
    }
    await game.act('right');
    await game.act('climb');
    await game.act('climb').catch(() => undefined);
    return [...seen, game.state];
  });
  expect(seen).toEqual([
    ['arcade-step', 2],
    ['arcade-step', 3],
    ['arcade-end', 3],
    ['arcade-error', undefined],
    { game: 'wumpus', seed: 1, step: 3, score: -3, over: true, autoplay: false },
  ]);
});

test('in Othello, act and step wait for the reply that is owed', async ({ open }) => {
  const game = await open('othello', 'seed=1');
  const steps = await game.element.evaluate(async (game) => {
    await game.act('f5');
    const afterAct = game.state.step;
    await Promise.all([game.step(), game.step()]);
    return [afterAct, game.state.step];
  });
  expect(steps).toEqual([1, 5]);
  await expect.poll(() => game.step()).toBe(6);
});

test('a saved game loads whole, at its step, and nobody moves', async ({ open }) => {
  const game = await open('othello', 'seed=4&side=white&autoplay=1&speed=max');
  await expect(game.button('Play again')).toBeVisible();
  await game.call('seek', 10);
  const [saved, state] = [await game.call('save'), await game.state()];
  await game.call('reset', { game: 'snake', autoplay: true, speed: 5 });
  await game.call('load', saved);
  await game.expectToRest();
  expect([await game.call('save'), await game.state()]).toEqual([saved, state]);
  await expect(game.page).toHaveTitle(/Othello/);
});

test('a bad call rejects with its cause, shows it, and keeps the game', async ({ open }) => {
  const game = await open('othello', 'seed=1&opponent=human');
  await game.call('act', 'F5');
  const saved = await game.call('save');
  const cases = [
    ['act', 'a1', 'would flip nothing'],
    ['act', '<img src=x onerror=alert(1)>', 'no action “<img src=x onerror=alert(1)>”'],
    ['act', null, 'no action “null”'],
    ['seek', 2, 'steps 0 to 1'],
    ['seek', 0.5, 'no step 0.5'],
    ['seek', -4294967296, 'no step'],
    ['hint', 'genius', 'no agent “genius”'],
    ['reset', { game: 'chess' }, 'no game “chess”'],
    ['reset', { game: 'snake', size: '2x2' }, '4 to 100'],
    ['reset', { opening: 4, agent: 'priority:depth=99' }, '“depth” cannot be “99”'],
    ['reset', { colour: 'red' }, 'no option “colour”'],
    ['reset', { speed: 0 }, '“speed” cannot be “0”'],
    ['reset', { hide: 'hint,board' }, '“hide” cannot be “board”'],
    ['load', saved.slice(0, 30), 'cut off'],
    ['load', saved.replace('"f5"', '"f5 f5"'), 'step 2'],
  ];
  for (const [method, argument, cause] of cases) {
    expect(await game.refusal(method, argument)).toContain(cause);
    await expect(game.alert).toContainText(cause);
    expect(await game.call('save')).toBe(saved);
  }
  await expect(game.element.locator('img')).toHaveCount(0);
});

test('a bad address is named, and what is good in it still applies', async ({ open }) => {
  let game = await open('snake', 'seed=9&size=9999&edges=wrap&agent=genius&utm_source=mail');
  await expect(game.alert.locator('p')).toHaveText([
    /“size” cannot be “9999”/,
    /no agent “genius”/,
  ]);
  expect(JSON.parse(await game.call('save'))).toMatchObject({
    game: 'snake',
    seed: 9,
    options: { edges: 'wrap' },
  });

  game = await open('snake', 'onclick=alert(1)&from=groupmessage&isappinstalled=0');
  await expect(game.notice).toHaveCount(0);
  await expect(game.element).not.toHaveAttribute('onclick');

  game = await open('chess');
  await expect(game.alert).toContainText('no game “chess”');
  await expect(game.canvas).toBeVisible();
});

test('attributes take effect when they change, and only a game’s own start a new game', async ({
  open,
}) => {
  const game = await open('wumpus', 'seed=1');
  const set = (name, value) =>
    game.element.evaluate((game, pair) => game.setAttribute(...pair), [name, value]);
  await game.call('act', 'left');
  await set('hide', 'hint, reveal');
  await expect(game.button('Hint')).toHaveCount(0);
  await expect(game.element.getByRole('switch')).toHaveCount(1);
  await set('lang', 'zh-CN');
  await expect(game.button('新游戏')).toBeVisible();
  await set('size', '99');
  await expect(game.alert).toContainText('选项“size”');
  expect(await game.step()).toBe(1);
  await set('size', '5x5');
  expect(await game.state()).toMatchObject({ seed: 1, step: 0 });
});

test('elements on one page are independent, and a removed one frees its worker', async ({
  page,
  site,
  coursePage,
}) => {
  const policy = `default-src 'none'; img-src data:; connect-src ${site.origin}; worker-src blob:; script-src ${site.origin} 'wasm-unsafe-eval'`;
  const body = `<agent-arcade game="snake" autoplay edges="wrap"></agent-arcade><agent-arcade game="othello"></agent-arcade>`;
  await coursePage(`${body}<script src="${site.cors}embed.js"></script>`, {
    'Content-Security-Policy': policy,
  });
  const [snake, othello] = [await new Game(page).ready(), await new Game(page, page, 1).ready()];
  await expect.poll(() => snake.step()).toBeGreaterThan(2);
  expect(await othello.step()).toBe(0);
  expect((await othello.canvas.boundingBox()).height).toBeGreaterThan(380);
  await snake.element.evaluate((game) => game.remove());
  await expect.poll(() => page.workers().length).toBe(0);
});

test('a game that was first laid out at zero size draws when it is shown', async ({
  page,
  site,
  coursePage,
}) => {
  await coursePage(
    `<div hidden><agent-arcade game="snake"></agent-arcade></div><script src="${site.cors}embed.js"></script>`,
  );
  const game = await new Game(page).ready();
  await page.evaluate(() => (document.querySelector('div').hidden = false));
  await expect.poll(() => game.share([74, 125, 255])).toBeGreaterThan(0.001);
});

test('from an origin without CORS, the message says so', async ({
  page,
  site,
  coursePage,
  expectedErrors,
}) => {
  expectedErrors.push(/CORS|ERR_FAILED/);
  await coursePage(
    `<agent-arcade game="snake"></agent-arcade><script src="${site.url}embed.js"></script>`,
  );
  await expect(page.getByRole('alert')).toContainText('CORS');
});

test('a page styles the board and the reason by their parts', async ({
  page,
  site,
  coursePage,
}) => {
  const style =
    'agent-arcade::part(board) { opacity: 0.5 } agent-arcade::part(reason) { font-style: italic }';
  await coursePage(
    `<style>${style}</style><agent-arcade game="snake"></agent-arcade><script src="${site.cors}embed.js"></script>`,
  );
  const game = await new Game(page).ready();
  await expect(game.canvas).toHaveCSS('opacity', '0.5');
  await expect(game.element.locator('.reason')).toHaveCSS('font-style', 'italic');
});
