// Other browsers than the one that runs the tests: older ones, Firefox and WebKit.

import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { snippet } from '../../www/lib/snippets';
import { DIST, serve } from '../../www/tools/browser';
import { GAMES, expect, test } from './harness';

const markup = (host, site, game, more) =>
  snippet(host, {
    site: new URL(site),
    title: game,
    settings: new URLSearchParams({ game, ...more }),
  });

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

const FIREFOX = ['/usr/bin/firefox-esr', '/usr/bin/firefox'].find(fs.existsSync);

test('Firefox plays all three games to the end', async ({ site }, info) => {
  test.skip(!FIREFOX, 'Firefox is not installed');
  // The page plays by itself and reports back, so that no driver is needed.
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
  let report;
  const reported = new Promise((resolve) => (report = resolve));
  const embeds = GAMES.map((game) =>
    markup('html', site.cors, game, { seed: '1', speed: 'max' }),
  ).join('');
  const course = await serve((request, response) => {
    if (request.url.startsWith('/done?'))
      report(JSON.parse(decodeURIComponent(request.url.slice(6))));
    response
      .writeHead(200, { 'Content-Type': 'text/html' })
      .end(
        `<!doctype html>${embeds}<script>(${script})().catch(String).then((result) => fetch('/done?' + encodeURIComponent(JSON.stringify(result))))</script>`,
      );
  });
  fs.writeFileSync(info.outputPath('user.js'), 'user_pref("network.dns.disabled", true);');
  const firefox = spawn(
    FIREFOX,
    ['--headless', '--no-remote', '--profile', info.outputPath(), course.url],
    { stdio: 'ignore' },
  );
  try {
    expect(await reported).toEqual(GAMES.map((game) => [game, true, 255]));
  } finally {
    firefox.kill();
    course.close();
  }
});

const WEBKIT = '/usr/bin/WebKitWebDriver';

test('WebKit plays on the site, in a frame and from disk', async ({ site }, info) => {
  test.skip(!fs.existsSync(WEBKIT), 'WebKitWebDriver is not installed');
  const frame = markup('lms', site.url, 'snake', { seed: '1', size: '6x6', speed: 'max' });
  const course = await serve((_, response) =>
    response.writeHead(200, { 'Content-Type': 'text/html' }).end(`<!doctype html>${frame}`),
  );
  // A port that has just been free.
  const spare = await serve(() => undefined);
  spare.close();
  const driver = spawn('xvfb-run', ['-a', WEBKIT, `--port=${new URL(spare.url).port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, HOME: info.outputPath() },
  });
  const send = async (route, body, method = 'POST') => {
    const { value } = await (
      await fetch(spare.url + route, { method, body: JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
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
    await expect(() => send('/status', undefined, 'GET')).toPass();
    const session = `/session/${(await send('/session', { capabilities: {} })).sessionId}`;
    await send(`${session}/timeouts`, { script: 60_000 });
    const file = pathToFileURL(path.join(DIST, 'offline/othello.html'));
    for (const [game, url] of [
      ['wumpus', `${site.url}?game=wumpus&seed=1&speed=max`],
      ['snake', course.url],
      ['othello', `${file}?seed=1&speed=max&agent=expert:level=5`],
    ]) {
      await send(`${session}/url`, { url });
      if (url === course.url) await send(`${session}/frame`, { id: 0 });
      const script = `(${play})(arguments[0]).catch((error) => arguments[0](String(error)))`;
      expect(await send(`${session}/execute/async`, { script, args: [] })).toEqual([
        game,
        true,
        255,
        true,
      ]);
    }
    await send(session, undefined, 'DELETE');
  } finally {
    process.kill(-driver.pid);
    course.close();
  }
});
