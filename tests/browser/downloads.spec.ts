// Whatever is downloaded may stall, or be a network's sign-in page. That is said, and can be tried again.

import { saveData } from '../../www/tools/download';
import { Game, expect, test } from './harness';

const FAULTS = {
  stalls: { handle: () => undefined, said: /stalled|could not be loaded/ },
  'is a sign-in page': {
    handle: (route) =>
      route.fulfill({ contentType: 'text/html', body: '\n<!doctype html>Sign in' }),
    said: /sign in|could not be loaded/,
  },
};

/** The files, what asks for them, and what shows that they have come. */
const NEEDS = {
  'the core': [/part-.*js$/, 'start', (game) => expect(game.canvas).toBeVisible()],
  'the rules': [/page-.*wasm$/, 'start', (game) => expect(game.canvas).toBeVisible()],
  'the agents': [/agents-.*wasm$/, (game) => game.play('f5'), expectReply],
  'the agents’ words': [/later-.*ftl$/, (game) => game.play('f5'), expectReply],
  'the weights': [/othello-.*bin$/, playAgainstLevelTwo, expectReply],
  'a panel': [
    /part-.*js$/,
    (game) => game.tab('More'),
    (game) => expect(game.button('Start with these settings')).toBeVisible(),
  ],
  'the tools': [
    /tools-.*wasm$/,
    (game) => game.button('Share').click(),
    (game) => expect(game.button('Save the replay')).toBeVisible(),
  ],
};

async function playAgainstLevelTwo(game) {
  await game.call('reset', { opponent: 'expert:level=2' });
  await game.play('f5');
}

async function expectReply(game) {
  await expect.poll(() => game.step()).toBe(2);
  await expect(game.why).not.toContainText('{');
}

for (const [fault, { handle, said }] of Object.entries(FAULTS)) {
  for (const [need, [files, ask, expectToHaveCome]] of Object.entries(NEEDS)) {
    test(`the download of ${need} ${fault}`, async ({ page, site, expectedErrors }) => {
      expectedErrors.push(/Failed to load/);
      await page.clock.install();
      // So that nothing has come before it is asked for.
      await saveData(page);
      const game = new Game(page);
      if (ask === 'start') await page.route(files, handle);
      const request = page.waitForRequest((each) => files.test(each.url()));
      await page.goto(`${site.url}?game=othello&view=study`, { waitUntil: 'commit' });
      if (ask !== 'start') {
        await game.ready();
        await page.route(files, handle);
        await ask(game);
      }
      await request;
      await expect(async () => {
        if (fault === 'stalls') await page.clock.fastForward(13_000);
        await expect(game.element.getByText(said)).toBeVisible({ timeout: 2000 });
      }).toPass();
      await page.unroute(files);
      await game.button('Try again').click();
      await expectToHaveCome(game);
    });
  }
}
