// The steps of one decision.

import { type Game, expect, test } from './harness';

const SNAKE = 'size=9x9&seed=3&agent=search';

function inside(game: Game) {
  const part = (selector: string) => game.element.locator(selector);
  return {
    pictures: part('.pictures'),
    sentence: part('.narration'),
    line: part('.listing [aria-current]'),
    slider: part('.stepper input'),
    counts: part('.panel .counts'),
    ready: () => expect(part('.pictures')).toHaveAttribute('aria-busy', 'false'),
    picture: () =>
      part('.pictures canvas')
        .first()
        .evaluate((canvas) => canvas.toDataURL()),
  };
}

test('a search goes forward and back with its line lit, and ends in the move that is played', async ({
  open,
}) => {
  const game = await open('snake', SNAKE);
  await game.tab('Inside');
  const steps = inside(game);
  await expect(steps.line).toContainText('frontier ← [head]');
  const first = await steps.picture();
  await game.button('Next').click();
  await expect(steps.line).toContainText('take the lowest f');
  await game.button('Next').click();
  await expect(game.element.locator('.workings tbody tr')).toHaveCount(3);
  expect(await steps.picture()).not.toBe(first);
  await game.page.keyboard.press('Home');
  expect(await steps.picture()).toBe(first);

  await game.select('Steps a second').selectOption('100');
  await game.button('Run the steps').click();
  const { action } = await game.call('hint');
  await expect(steps.sentence).toContainText(new RegExp(`${action} starts a shortest path`, 'i'));
  await game.button('Make the move').click();
  await expect.poll(() => game.actions()).toEqual([action]);
  await expect(steps.slider).toHaveValue('1');
});

test('two algorithms stand side by side, and a reload and a link keep the step', async ({
  open,
  page,
}) => {
  const game = await open('snake', `${SNAKE}&inside=5`);
  const steps = inside(game);
  await game.select('Compare with').selectOption({ label: 'Breadth-first' });
  await expect(steps.pictures.locator('figcaption strong')).toHaveText(['A*', 'Breadth-first']);
  await steps.ready();
  await game.button('Next').click();
  await game.reload();
  await expect(steps.slider).toHaveValue('6');
  await game.button('Share').click();
  await page.goto(await game.element.locator('dialog [readonly]').first().inputValue());
  await expect(steps.slider).toHaveValue('6');
  await expect(steps.pictures.locator('canvas')).toHaveCount(2);
});

test('the side that is clicked has the sentence, its own legend and the move', async ({ open }) => {
  const game = await open('snake', `${SNAKE}&inside=last&compare=search:algorithm=dfs`);
  const steps = inside(game);
  const captions = steps.pictures.locator('figcaption');
  await expect(captions).toHaveText([/f = g \(cost so far\)/, /Each number is g/]);
  await expect(game.element.locator('.table > .keys')).not.toContainText('cost so far');
  const [own, other] = [await game.call('hint'), await game.call('hint', 'search:algorithm=dfs')];
  expect(other.action).not.toBe(own.action);
  await game.button('Depth-first').click();
  await expect(steps.sentence).toContainText(/Depth-first\s+Right starts the first path/);
  await game.button('Make the move').click();
  await expect.poll(() => game.actions()).toEqual([other.action]);
});

test('a node of the tree shows its board, by pointer and by keyboard', async ({ open }) => {
  const game = await open(
    'othello',
    'load=c4e3f2b4e6f7c6e2c5c7&agent=alphabeta:depth=2&inside=last',
  );
  const [steps, node] = [inside(game), game.element.locator('.node')];
  await steps.ready();
  const board = () => node.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  const before = await board();
  await steps.pictures.press('ArrowUp');
  await expect(node).toContainText('The position now');
  expect(await board()).not.toBe(before);
  const { width } = await steps.pictures.boundingBox();
  await steps.pictures.click({ position: { x: width - 40, y: 236 } });
  await expect(node).toContainText(/After \w\d.*≤/s);

  const visited = async () => parseInt(await steps.counts.locator('b').first().innerText());
  const unordered = await visited();
  await game.element.getByLabel('Move ordering').check();
  await expect.poll(visited).toBeLessThan(unordered);
  await game.select('Show').selectOption({ label: 'Steps: Minimax' });
  await expect.poll(visited).toBeGreaterThan(unordered);
});

test('a long search can be stopped, and a change of depth leaves no stale count', async ({
  open,
}) => {
  const game = await open('othello', 'seed=1&opening=20&agent=alphabeta:depth=2&inside=last');
  const steps = inside(game);
  await expect(steps.counts).toBeVisible();
  await game.select('Depth').selectOption('12');
  await game.button('Stop').click();
  await expect(steps.counts).toHaveCount(0);
  await expect(steps.pictures).toContainText('Stopped');
  await game.select('Depth').selectOption('1');
  await expect(steps.counts).toContainText('0 moves pruned');
});

test('Monte Carlo search shows its four phases and the UCT terms', async ({ open }) => {
  const game = await open('othello', 'seed=1&agent=mcts:playouts=50&inside=41');
  for (const phase of ['Select:', 'Expand:', 'Simulate:', 'Back up:']) {
    await expect(inside(game).sentence).toContainText(phase);
    await game.button('Next').click();
  }
  await expect(game.element.locator('.workings th')).toHaveText([
    'Move',
    'Wins',
    'Rate',
    'Bonus',
    'UCT',
  ]);
});

test('an agent without steps says whose are shown, and the end of a game offers the way back', async ({
  open,
}) => {
  const game = await open('wumpus', 'seed=1');
  await expect(await game.tab('Inside', 'Steps: DPLL')).toContainText(
    'This is how DPLL would decide',
  );
  await game.call('act', 'climb');
  await game.button('Go back one move').click();
  await inside(game).ready();
  await game.tab('Why');
  await expect(game.canvas).toBeVisible();
});

for (const size of [
  [720, 520],
  [390, 660],
  [844, 390],
] as const) {
  test(`an embed of Inside alone works at ${size.join('×')}`, async ({ open }) => {
    const game = await open('snake', `${SNAKE}&inside=4&hide=all`, 'iframe', [...size]);
    const steps = inside(game);
    await steps.ready();
    const queue = game.element.locator('.workings tbody tr').first();
    for (const part of [steps.pictures, steps.sentence, steps.slider, steps.line, queue])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    await game.button('Next').click();
    await expect(steps.slider).toHaveValue('5');
    await expect(steps.line).toBeInViewport({ ratio: 0.95 });
    await expect(game.element.getByRole('tab')).toHaveCount(0);
  });
}

test('Inside works from disk, in Chinese', async ({ open }) => {
  const game = await open('wumpus', 'seed=1&agent=bayes&inside=1&lang=zh', 'disk');
  await expect(inside(game).sentence).toContainText('概率');
  await expect(game.element).not.toContainText('{');
});
