// Thinking in the worker: slow agents, late answers and crashes.

import { expect, test } from './harness';

const SLOW = 'priority:depth=12';
const MIDGAME = 'seed=1&opening=20';

test('a slow agent is cancelled mid-thought, and the same worker answers the next question', async ({
  open,
  page,
}) => {
  const game = await open('othello', `${MIDGAME}&agent=${SLOW}`);
  await game.switch.click();
  await expect(game.why).toContainText('Looking 12 moves ahead');
  const [worker] = page.workers();
  await game.switch.click();
  await expect(game.why).not.toContainText('Looking');
  expect((await game.call('hint', 'priority')).action).toMatch(/^[a-h][1-8]$/);
  expect(page.workers()).toEqual([worker]);
  await game.expectToRest();
  expect(await game.step()).toBe(0);
});

for (const [method, argument] of [
  ['seek', 0],
  ['reset', {}],
  ['act', 'f5'],
]) {
  test(`${method} overtakes a slow step, which rejects and plays nothing`, async ({ open }) => {
    const game = await open('othello', `opponent=human&agent=${SLOW}`);
    const outcome = game.element.evaluate((game) => game.step().catch((error) => error.name));
    await expect(game.why).toContainText('Thinking');
    await game.call(method, argument);
    expect(await outcome).toBe('AbortError');
    await game.expectToRest();
    expect(await game.actions()).toEqual(method === 'act' ? ['f5'] : []);
    await expect(game.alert).toBeHidden();
  });
}

test('Stop ends a slow opponent’s thought', async ({ open }) => {
  const game = await open('othello', `${MIDGAME}&side=white&opponent=${SLOW}`);
  await game.button('Stop').click();
  await expect(game.why).not.toContainText('Looking');
  await expect(game.button(/^Let \w+ move/)).toBeVisible();
});

test('flipping the switch at any rate leaves the game that the agent plays anyway', async ({
  open,
}) => {
  const game = await open('snake', 'seed=2&size=8x8&agent=greedy&speed=250');
  await game.element.evaluate(async (game) => {
    for (let flip = 0; !game.state.over; flip++) {
      game.autoplay = !game.autoplay;
      for (let frame = 0; frame < flip % 4; frame++) await new Promise(requestAnimationFrame);
    }
  });
  const flipped = await game.call('save');
  await game.call('reset', { autoplay: true, speed: 'max' });
  await expect.poll(() => game.call('save')).toBe(flipped);
});

const CRASHES = {
  throws: () =>
    setTimeout(() => {
      throw new Error('on purpose');
    }),
  'goes silent': () => setTimeout(() => close()),
};
for (const [how, crash] of Object.entries(CRASHES)) {
  test(`a worker that ${how} is reported and restarted, and the game is kept`, async ({
    open,
    page,
    expectedErrors,
  }) => {
    expectedErrors.push(/on purpose/);
    const game = await open('snake', 'seed=1&autoplay=1');
    await expect.poll(() => game.step()).toBeGreaterThan(2);
    const before = await game.actions();
    await page.workers()[0].evaluate(crash);
    await expect(game.alert).toContainText('crashed');
    const step = await game.step();
    await expect.poll(() => game.step()).toBeGreaterThan(step + 2);
    expect((await game.actions()).slice(0, before.length)).toEqual(before);
  });
}

test('a worker that can never start stops the AI, and a person plays on', async ({
  open,
  page,
}) => {
  await page.route('**/agents-*.wasm', (route) => route.fulfill({ body: 'not wasm' }));
  const game = await open('wumpus', 'seed=1&autoplay=1');
  await expect(game.alert).toContainText('keeps failing');
  await expect(game.switch).not.toBeChecked();
  await game.call('act', 'left');
  expect(await game.step()).toBe(1);
});

test('the AI waits for its module, and a failed download can be tried again', async ({
  open,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/503/);
  let release;
  const gate = new Promise((resolve) => (release = resolve));
  await page.route('**/agents-*.wasm', (route) => gate.then(() => route.fulfill({ status: 503 })), {
    times: 1,
  });
  const game = await open('wumpus', 'seed=1&autoplay=1');
  expect(await game.step()).toBe(0);
  release();
  await expect(game.alert).toContainText('could not be loaded');
  await game.switch.click();
  await expect.poll(() => game.step()).toBeGreaterThan(0);
});
