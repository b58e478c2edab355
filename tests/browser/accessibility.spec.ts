// Every page for every student: axe-core, the keyboard alone, and a screen reader's view.

import AxeBuilder from '@axe-core/playwright';
import { GAMES, Game, expect, test } from './harness';

const THEMES = ['light', 'dark', 'contrast'];

test.describe.configure({ timeout: 240_000 });

/** All rules in the first theme. The others differ only in their colours. */
async function audit(page, what) {
  for (const theme of THEMES) {
    await page.evaluate((theme) => {
      document.documentElement.dataset.theme = theme;
      const paint = (root) =>
        root.querySelectorAll('agent-arcade').forEach((game) => {
          game.setAttribute('theme', theme);
          paint(game.shadowRoot);
        });
      paint(document);
    }, theme);
    await expect(page.locator(`.arcade:not([data-theme=${theme}])`)).toHaveCount(0);
    const axe = new AxeBuilder({ page })
      .setLegacyMode()
      .options({ iframes: false, resultTypes: ['violations'] });
    const { violations } = await (
      theme === THEMES[0] ? axe : axe.withRules(['color-contrast'])
    ).analyze();
    expect
      .soft(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`),
        `${what}, ${theme}`,
      )
      .toEqual([]);
  }
}

for (const name of GAMES) {
  test(`axe finds nothing in ${name}, on any tab`, async ({ open, page }) => {
    const game = await open(
      name,
      { wumpus: 'seed=1', snake: 'seed=1&size=5x5', othello: 'seed=1&opening=48' }[name],
    );
    await game.call('step');
    await game.element.getByText('How to play').click();
    await audit(page, 'Why');
    for (const tab of ['Inside', 'Review', 'More']) {
      const panel = await game.tab(tab);
      if (tab === 'Inside') await expect(game.select('Show')).toBeVisible();
      const sections =
        tab === 'More' && name !== 'wumpus'
          ? []
          : await panel
              .locator('.sections button, .chooser > :first-child option')
              .allTextContents();
      // The steps of one algorithm stand for all.
      const firstSteps = sections.findIndex((section) => section.startsWith('Steps'));
      const isNew = (section, at) => at > 0 && (at === firstSteps || !section.startsWith('Steps'));
      for (const section of [undefined, ...sections.filter(isNew)]) {
        if (section) await game.tab(tab, section.trim());
        await expect(panel.locator('> :not(.sections, .chooser)').first()).toBeAttached();
        await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
        await audit(page, section ?? tab);
      }
    }
  });
}

test('axe finds nothing in the dialogs, on the home page or in a lesson', async ({
  open,
  page,
  site,
}) => {
  const game = await open('wumpus');
  for (const name of ['Share', 'Embed']) {
    await game.button(name).click();
    await expect(game.element.getByRole('dialog')).toBeVisible();
    await audit(page, name);
    await page.keyboard.press('Escape');
  }
  for (const address of ['', 'learn.html?game=wumpus', 'teach.html']) {
    await page.goto(site.url + address);
    if (address === 'teach.html') await page.locator('summary').first().click();
    else await new Game(page, page, 2).ready();
    await audit(page, address);
  }
});

test('axe finds nothing on a phone, at the end of a game, or in an exercise', async ({
  open,
  page,
}) => {
  const exercise = await open('wumpus', 'seed=1&exercise=1&answer=cell:2,1&choices=2,1 2,2');
  await exercise.button('B [2,2]').click();
  await audit(page, 'exercise');
  await page.setViewportSize({ width: 390, height: 664 });
  const game = await open('wumpus', 'seed=1');
  await audit(page, 'phone');
  await game.play('climb');
  await expect(game.button('Show me')).toBeVisible();
  await audit(page, 'the end');
});

test('axe finds nothing in the lab', async ({ page, site }) => {
  await page.goto(`${site.url}lab.html`);
  for (const name of ['Write', 'Arena', 'Assignment', 'Grade']) {
    await page.getByRole('button', { name, exact: true }).click();
    if (name === 'Arena') {
      await page.getByRole('button', { name: 'Remove' }).first().click();
      await page.getByLabel('Games').first().fill('5');
      await page.getByRole('button', { name: 'Start', exact: true }).click();
      await expect(page.getByText('Done:')).toBeVisible();
    }
    await audit(page, name);
  }
});

test('axe finds nothing on the Train page', async ({ page, site }) => {
  for (const game of ['wumpus', 'othello']) {
    await page.goto(`${site.url}train.html?game=${game}&episodes=10`);
    await expect(page.getByText(/^10 (games|sweeps)/)).toBeVisible();
    await audit(page, game);
  }
});

test('the board is a grid that is played by keys, and each move is announced', async ({
  open,
  page,
}) => {
  const game = await open('othello', 'opponent=greedy&seed=1');
  await expect(game.element.getByRole('gridcell')).toHaveCount(64);
  await page.keyboard.press('Tab');
  await expect(game.element.getByRole('gridcell', { name: 'd4, White' })).toBeFocused();
  await page.keyboard.press('ArrowUp');
  await expect(game.element.getByRole('gridcell', { name: 'd3, playable, flips 1' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(game.element.locator('[aria-live]')).toContainText(/White plays \w\d/);
  await game.element.getByRole('tab', { name: 'Why' }).press('ArrowLeft');
  await expect(game.element.getByRole('tab', { name: 'More', selected: true })).toBeFocused();
});

test('the grid tells nothing that the picture hides', async ({ open }) => {
  const game = await open('wumpus', 'seed=1');
  await expect(game.element.getByRole('grid')).not.toContainText('Gold');
  await game.element.getByRole('switch', { name: 'Reveal' }).click();
  await expect(game.element.getByRole('grid')).toContainText('Gold');
});

test.describe('in a Chinese browser at 320 px', () => {
  test.use({ locale: 'zh-CN', viewport: { width: 320, height: 640 } });

  test('every page is Chinese, whole, and no wider than the screen', async ({ page, site }) => {
    for (const address of [
      '',
      'lab.html',
      'learn.html?lesson=probability',
      ...GAMES.flatMap((game) => [`?game=${game}`, `learn.html?game=${game}`]),
    ]) {
      await page.goto(site.url + address);
      await page.locator('agent-arcade .arcade').first().waitFor();
      await page.evaluate(() =>
        Promise.all([...document.querySelectorAll('agent-arcade')].map(({ ready }) => ready)),
      );
      await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
      await expect(page.getByText(/\{[a-z$]+-[a-z-]+\}/)).toHaveCount(0);
      await expect(page.locator('.notice')).toHaveCount(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(320);
    }
  });
});

test('no link of the header is cut off or covered, at any width', async ({ page, site }) => {
  for (const language of ['en', 'zh']) {
    await page.goto(`${site.url}learn.html?lang=${language}`);
    await expect(page.locator('header nav a')).toHaveCount(6);
    for (let width = 320; width <= 1000; width += 40) {
      await page.setViewportSize({ width, height: 640 });
      const menu = page.locator('header .menu[aria-expanded=false]:visible');
      if (await menu.count()) await menu.click();
      const hidden = await page
        .locator('body > header :is(a, button):visible')
        .evaluateAll((links) =>
          links
            .filter((link) => {
              const { left, right, top, bottom } = link.getBoundingClientRect();
              const at = (x: number) => document.elementFromPoint(x, (top + bottom) / 2);
              return !link.contains(at(left + 2)) || !link.contains(at(right - 2));
            })
            .map(({ textContent }) => textContent),
        );
      expect(hidden, `${language} at ${width}`).toEqual([]);
    }
  }
});
