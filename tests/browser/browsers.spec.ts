// Other browsers than the one that runs the tests: older ones, Firefox and WebKit.

import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { snippet } from '../../www/lib/snippets';
import { DIST, serve } from '../../www/tools/browser';
import { runIn, startFirefox, startWebKit } from './engines';
import { GAMES, expect, test } from './harness';

const markup = (host, site, game, more) =>
  snippet(host, {
    site: new URL(site),
    title: game,
    settings: new URLSearchParams({ game, ...more }),
  });

/** Settings under which a game is soon over. */
const SHORT = { snake: { size: '6x6' }, othello: { agent: 'expert:level=5' } };

const TOO_OLD = {
  'wasm SIMD': () => (WebAssembly.validate = () => false),
  'any wasm': () => delete globalThis.WebAssembly,
  'adopted style sheets': () => delete Document.prototype.adoptedStyleSheets,
};
for (const [what, remove] of Object.entries(TOO_OLD)) {
  test(`a browser without ${what} is told why it cannot play, wherever it is`, async ({
    page,
    site,
    coursePage,
  }) => {
    await page.addInitScript(remove);
    for (const address of [
      site.url,
      `${site.url}?game=snake`,
      `${site.url}lab.html`,
      pathToFileURL(path.join(DIST, 'offline/snake.html')).href,
    ]) {
      await page.goto(address, { waitUntil: 'commit' });
      await expect(page.getByRole('alert')).toContainText(/too old.*Chrome or Edge 100.*浏览器/s);
    }
    await coursePage(markup('html', site.cors, 'snake'));
    await expect(page.getByRole('alert')).toContainText('WebAssembly with SIMD');
  });
}

test('the site uses no style that Chrome 100 or Firefox 115 lacks', () => {
  const files = fs.readdirSync(DIST, { recursive: true }).filter((file) => file.endsWith('.js'));
  const late =
    /:has\(|@container|light-dark\(|color-mix\(|\d(dvh|cqw)\b|[{;]translate:|\(width ?[<>]/;
  expect(files.length).toBeGreaterThan(10);
  expect(files.filter((file) => late.test(fs.readFileSync(path.join(DIST, file), 'utf8')))).toEqual(
    [],
  );
});

test('the page needs no method that Chrome 100 or Firefox 115 lacks', async ({ open, page }) => {
  await page.addInitScript(() => {
    const late = [
      [URL, 'canParse parse'],
      [URLSearchParams.prototype, 'size'],
      [Promise, 'withResolvers try'],
      [AbortSignal, 'any timeout'],
      [Array.prototype, 'toSorted toReversed toSpliced with'],
      [Object, 'groupBy'],
      [HTMLElement.prototype, 'inert popover'],
      [Element.prototype, 'role ariaLabel ariaCurrent ariaPressed ariaExpanded ariaSelected'],
    ];
    for (const [owner, names] of late) for (const name of names.split(' ')) delete owner[name];
  });
  const game = await open('othello', 'lang=en');
  await expect(page.getByRole('link', { name: 'Snake' })).toHaveAttribute('href', /game=snake/);
  await game.call('step');
  await expect(game.element.getByRole('application', { name: 'Othello board' })).toBeVisible();
  await expect(await game.tab('Review')).toContainText('Discs given away');
  await game.button('Embed').click();
  await game.element.getByLabel('Public address').fill('example.edu/ai');
  await expect(game.element.getByLabel('Text to paste')).toHaveValue(/example.edu\/ai\//);
});

test('Firefox plays all three games to the end', async ({ site }) => {
  const script = async () => {
    const results = [];
    for (const game of document.querySelectorAll('agent-arcade')) {
      await game.ready;
      game.scrollIntoView();
      game.autoplay = true;
      await new Promise((resolve) => game.addEventListener('arcade-end', resolve));
      const canvas = game.shadowRoot.querySelector('canvas');
      const [, , , alpha] = canvas
        .getContext('2d')
        .getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data;
      results.push([game.state.game, game.state.score > 0, alpha]);
    }
    return results;
  };
  const embeds = GAMES.map((game) =>
    markup('html', site.cors, game, { seed: '1', speed: 'max', ...SHORT[game] }),
  );
  expect(await runIn(startFirefox, site, embeds.join(''), script)).toEqual(
    GAMES.map((game) => [game, true, 255]),
  );
});

test('WebKit plays on the site, in a frame and from disk', async ({ site }) => {
  const { send, stop } = await startWebKit('about:blank');
  const frame = markup('lms', site.url, 'snake', { seed: '1', speed: 'max', ...SHORT.snake });
  const course = await serve((_, response) =>
    response.writeHead(200, { 'Content-Type': 'text/html' }).end(`<!doctype html>${frame}`),
  );
  const play = async (done) => {
    const game = document.querySelector('agent-arcade');
    await game.ready;
    game.autoplay = true;
    await new Promise((resolve) => game.addEventListener('arcade-end', resolve));
    const canvas = game.shadowRoot.querySelector('canvas');
    while (!canvas.style.width) await new Promise(requestAnimationFrame);
    const [, , , alpha] = canvas
      .getContext('2d')
      .getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data;
    done([game.state.game, game.state.score > 0, alpha, canvas.clientWidth > 200]);
  };
  try {
    await send('/timeouts', { script: 60_000 });
    const file = pathToFileURL(path.join(DIST, 'offline/othello.html'));
    for (const [game, url] of [
      ['wumpus', `${site.url}?game=wumpus&seed=1&speed=max`],
      ['snake', course.url],
      ['othello', `${file}?seed=1&speed=max&agent=expert:level=5`],
    ]) {
      await send('/url', { url });
      if (url === course.url) await send('/frame', { id: 0 });
      const script = `(${play})(arguments[0]).catch((error) => arguments[0](String(error)))`;
      expect(await send('/execute/async', { script, args: [] })).toEqual([game, true, 255, true]);
      // It takes a preloaded file only for some requests, and otherwise fetches it again.
      const loads = `return performance.getEntriesByType('resource').filter(({ name }) => /page-\\w+.wasm/.test(name)).length`;
      expect(await send('/execute/sync', { script: loads, args: [] })).toBe(
        game === 'othello' ? 0 : 1,
      );
    }
  } finally {
    stop();
    course.close();
  }
});

for (const [engine, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(`the lab runs and grades both languages in ${engine}`, async ({ site }) => {
    test.setTimeout(240_000);
    const script = async () => {
      const frame = document.querySelector('iframe');
      let failure;
      const find = async (selector, text = '') => {
        for (const end = Date.now() + 60_000; Date.now() < end;) {
          const all = [...frame.contentDocument.querySelectorAll(selector)];
          const found = all.find(
            (each) => each.offsetParent && !each.disabled && each.textContent.trim().match(text),
          );
          if (found) return found;
          failure ??= frame.contentDocument.querySelector('.problem')?.textContent;
          if (failure) throw new Error(failure);
          await new Promise((resolve) => setTimeout(resolve, 50));
        }
        throw new Error(`No ${selector} ${text} in: ${frame.contentDocument.body.innerText}`);
      };
      const change = (field, values) =>
        Object.assign(field, values).dispatchEvent(new Event('change', { bubbles: true }));
      const results = [];
      for (const value of ['javascript', 'python']) {
        change(await find('select', 'JavaScript'), { value });
        const game = await find('agent-arcade');
        await game.reset({ seed: 1, speed: 'max' });
        game.classList.remove('ended');
        game.addEventListener('arcade-end', () => game.classList.add('ended'));
        game.addEventListener('arcade-error', ({ detail }) => (failure = detail.message));
        (await find('button', '^Run$')).click();
        await find('agent-arcade.ended');
        results.push(game.state.over);
      }
      (await find('button', '^Grade$')).click();
      const games = (await find('label', '^Games')).control;
      Object.assign(games, { value: '2' }).dispatchEvent(new Event('input'));
      const chosen = new frame.contentWindow.DataTransfer();
      for (const [name, code] of Object.entries({
        'ann.js': "export default class { act() { return 'climb'; } }",
        'bob.py': "class Agent:\n    def act(self, percept):\n        return 'climb'\n",
        'cyd.js': 'export default class {\n  act() {\n    return nothing.here;\n  }\n}',
      }))
        chosen.items.add(new frame.contentWindow.File([code], name));
      change((await find('label', '^Choose files')).control, { files: chosen.files });
      (await find('button', '^Start grading$')).click();
      await find('.results', 'Done:');
      const { rows } = await find('.results tbody');
      return [...results, ...[...rows].map((row) => row.textContent.replace(/\s+/g, ' '))];
    };
    const lab = '<iframe src="/site/lab.html?lang=en" width="1200" height="800"></iframe>';
    expect(await runIn(start, site, lab, script)).toEqual([
      true,
      true,
      expect.stringMatching(/ann.*−1 ± 0/),
      expect.stringMatching(/bob.*−1 ± 0/),
      expect.stringMatching(/cyd.*−1,000 .*line 3/),
    ]);
  });
}
