// A lecture by clicker.

import { Game, expect, test } from './harness';

test.use({ viewport: { width: 1280, height: 720 } });

const CAVE = JSON.stringify({
  format: 'agent-arcade-replay',
  version: 1,
  game: 'wumpus',
  seed: 1,
  position: '. . . P/W G P ./. . . ./S . P .',
  actions: 'forward left*2 forward right forward',
});

/** Notes the size on screen of all text that a canvas is given. */
function watchCanvases() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.typeSizes = [];
  CanvasRenderingContext2D.prototype.fillText = function (...given) {
    window.typeSizes.push((100 * this.getTransform().d) / devicePixelRatio);
    fillText.apply(this, given);
  };
}

/** Of all that is written in the element, and on its canvases since the last call. */
function leastType(element) {
  const hasText = (node) =>
    [...node.childNodes].some((each) => each.data?.trim() && each.nodeType === 3);
  const written = [...element.shadowRoot.querySelectorAll('*'), ...element.querySelectorAll('*')];
  const sizes = written.filter(hasText).map((node) => parseFloat(getComputedStyle(node).fontSize));
  // What a slot has replaced has no size.
  return Math.round(Math.min(...sizes.filter(Boolean), ...window.typeSizes.splice(0)));
}

test('a proof comes a line at a time with no click, and then a move', async ({ open, page }) => {
  await page.addInitScript(watchCanvases);
  const game = await open('wumpus', `view=present&load=${encodeURIComponent(CAVE)}`);
  const lines = game.element.locator('.proof-lines li');
  await page.keyboard.press('PageDown');
  await expect(game.element.getByRole('heading')).toHaveText('Why is [2,2] safe?');
  await page.keyboard.press('PageDown');
  await expect(lines).toHaveText([/\[1,2\] has no breeze/, /\[2,1\] has no stench/]);
  expect(await game.element.evaluate(leastType)).toBe(24);
  await game.reload();
  await expect(lines).toHaveCount(2);
  for (const key of ['End', 'PageDown']) await page.keyboard.press(key);
  await expect.poll(() => game.step()).toBe(7);
  await page.keyboard.press('PageUp');
  await expect(lines.last()).toHaveText('So [1,3] is deadly.');

  await page.keyboard.press('Escape');
  await expect(page.getByRole('link', { name: 'Snake' })).toBeVisible();
  await game.button('Present').click();
  await game.canvas.click(await game.cave(4, 4));
  await expect(game.element.getByRole('heading')).toHaveText('Is [4,4] safe?');
});

test('on a course page it takes only the keys that are nobody else’s', async ({
  page,
  site,
  coursePage,
}) => {
  const element = `<agent-arcade game="snake" size="9x9" seed="3" agent="search" inside="1" hide="all" view="present" style="height:700px"></agent-arcade>`;
  await coursePage(
    `<script src="${site.cors}embed.js"></script><input>${element}${element}<div style="height:200vh"></div>`,
  );
  const places = page.locator('.turner > .soft');
  await expect(places).toHaveText([/^\s*1 \//, /^\s*1 \//]);
  await page.keyboard.press('PageDown');
  await expect(places).toHaveText([/^\s*2 \//, /^\s*1 \//]);
  await page.locator('body > input').press('PageUp');
  await new Game(page, page, 1).button('Page Down').press('PageDown');
  await expect(places).toHaveText([/^\s*2 \//, /^\s*2 \//]);
});

test('a frame hears the clicker with no click', async ({ open, page }) => {
  const game = await open('tictactoe', 'view=present&load=a1 b2 c3 b1', 'iframe', [1200, 680]);
  await expect.poll(() => game.element.evaluate(() => document.hasFocus())).toBe(true);
  await page.keyboard.press('PageDown');
  await expect.poll(() => game.step()).toBe(5);
});

test('a lesson goes from its idea to its question, its answer and its steps, and back', async ({
  page,
  site,
}) => {
  await page.addInitScript(watchCanvases);
  await page.goto(`${site.url}learn.html?lesson=adversarial`);
  await page.getByRole('link', { name: 'Present this lesson' }).click();
  await expect(page.locator('.deck h1')).toHaveText('Searching against an opponent');
  const element = page.locator('agent-arcade:not([hidden])');
  for (const text of [/Draw every way/, /What is the value of the root/, /✓ 0: a draw/]) {
    await page.keyboard.press('PageDown');
    await expect(page.locator('.notes')).toContainText(text);
  }
  await expect(element.locator('.pictures')).toHaveAttribute('aria-busy', 'false');
  await page.keyboard.press('PageDown');
  await expect(element.locator('h2')).toContainText(/2 \/ \d+\s+Minimax/);
  expect(await element.evaluate(leastType)).toBe(24);
  await page.reload();
  await page.keyboard.press('PageUp');
  await expect(page.locator('.notes')).toContainText('✓ 0: a draw');
  await page.keyboard.press('Escape');
  await expect(page.locator('agent-arcade[practice=adversarial]')).toBeAttached();
});
