// Fixtures for the browser tests. Every test fails on a console error or an outside request.

import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Frame, type Page, test as base, expect } from '@playwright/test';
import sirv from 'sirv';
import { DIST, serve } from '../../www/tools/browser';

export { expect };
export const GAMES = ['wumpus', 'snake', 'othello'];

export function arcade(...args) {
  const program = path.resolve(DIST, '../target/debug/arcade');
  return execFileSync(program, args, { encoding: 'utf8', maxBuffer: 1 << 28 });
}

/** The path of the file that a click saves. */
export async function saved(page, control, path) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  if (path) await download.saveAs(path);
  return path ?? download.path();
}

/** One element, wherever it is. */
export class Game {
  constructor(
    readonly page: Page,
    readonly frame: Page | Frame = page,
    index = 0,
  ) {
    this.element = frame.locator('agent-arcade').nth(index);
    this.canvas = this.element.locator('.stage > canvas');
    this.switch = this.element.getByRole('switch', { name: 'AI autoplay' });
    this.alert = this.element.getByRole('alert');
    this.notice = this.element.locator('.notice');
    this.why = this.element.locator('.why');
  }

  async ready() {
    await this.element.evaluate((game) =>
      customElements.whenDefined('agent-arcade').then(() => game.ready),
    );
    return this;
  }

  call(method, ...args) {
    return this.element.evaluate((game, [method, args]) => game[method](...args), [method, args]);
  }

  /** The message that a call rejects with. */
  refusal(method, ...args) {
    const attempt = (game, [method, args]) =>
      game[method](...args).then(
        () => 'no refusal',
        (error) => error.message,
      );
    return this.element.evaluate(attempt, [method, args]);
  }

  state() {
    return this.element.evaluate((game) => game.state);
  }

  async step() {
    return (await this.state()).step;
  }

  async actions() {
    const words = JSON.parse(await this.call('save'))
      .actions.split(' ')
      .filter(Boolean);
    return words
      .map((word) => word.split('*'))
      .flatMap(([name, count = 1]) => Array(Number(count)).fill(name));
  }

  button(name) {
    return this.element.getByRole('button', { name, exact: true });
  }

  async tab(name, section) {
    await this.element.getByRole('tab', { name }).click();
    if (section && name === 'Inside') await this.select('Show').selectOption({ label: section });
    else if (section) await this.button(section).click();
    return this.element.getByRole('tabpanel');
  }

  async reload() {
    await this.page.reload();
    return this.ready();
  }

  select(name) {
    return this.element.getByRole('combobox', { name, exact: true });
  }

  async play(actions) {
    for (const action of actions.split(' ')) await this.call('act', action);
  }

  /** A cell of a square cave, as the game names it. */
  cave(x, y, side = 4) {
    const share = (index) => (0.12 + 0.03 * side + index + 0.5) / (side + 0.24 + 0.06 * side);
    return this.spot(share(x - 1), share(side - y));
  }

  /** A place on the canvas, given as shares of its size. */
  async spot(x, y) {
    const { width, height } = await this.canvas.boundingBox();
    return { position: { x: x * width, y: y * height } };
  }

  square(name) {
    const share = (index) => (0.42 + index + 0.5) / 8.84;
    return this.spot(share(name.charCodeAt(0) - 97), share(Number(name[1]) - 1));
  }

  /** The share of the canvas's pixels that lie within `tolerance` of a colour. */
  share([red, green, blue], tolerance = 12) {
    const count = (canvas, [color, tolerance]) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      let near = 0;
      for (let at = 0; at < data.length; at += 4) {
        near +=
          data[at + 3] === 255 &&
          color.every((value, i) => Math.abs(data[at + i] - value) <= tolerance);
      }
      return (4 * near) / data.length;
    };
    return this.canvas.evaluate(count, [[red, green, blue], tolerance]);
  }

  /** A digest of the picture, after any paint that is due. */
  picture() {
    return this.canvas.evaluate(async (canvas) => {
      await new Promise(requestAnimationFrame);
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).reduce(
        (hash, pixel) => (Math.imul(hash, 31) + pixel) | 0,
        0,
      );
    });
  }

  /** Waits until the session waits for nothing, after which nothing moves by itself. */
  async expectToRest() {
    await expect(this.element.locator('.arcade').first()).not.toHaveAttribute('data-busy');
  }
}

export const test = base.extend({
  /** The site, under a sub-path. Below `/cors/` it allows other origins. */
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
    async ({}, use) => {
      const files = sirv(DIST, { dev: true });
      const site = await serve((request, response) => {
        const [, folder, rest] = request.url.match(/^\/([^/]*)(.*)/);
        if (folder === 'cors') response.setHeader('Access-Control-Allow-Origin', '*');
        files(Object.assign(request, { url: rest || '/missing' }), response);
      });
      await use({ origin: site.url, url: `${site.url}/arcade/`, cors: `${site.url}/cors/` });
      site.close();
    },
    { scope: 'worker' },
  ],

  /** Console errors that the test brings about on purpose. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  expectedErrors: ({}, use) => use([]),

  watch: [
    async ({ context, expectedErrors }, use) => {
      const faults = [];
      context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      context.on('weberror', (error) => faults.push(error.error().stack));
      context.on('request', (request) => {
        const isOwn = /^(http:\/\/(127\.0\.0\.1|localhost):|file:|blob:|data:)/.test(request.url());
        if (!isOwn) faults.push(`outside request: ${request.url()}`);
      });
      await use();
      expect(
        faults.filter((fault) => !expectedErrors.some((pattern) => pattern.test(fault))),
      ).toEqual([]);
    },
    { auto: true },
  ],

  /** Opens a course page of another origin with this body. */
  coursePage: async ({ page }, use) => {
    const servers = [];
    await use(async (body, headers = {}) => {
      const server = await serve((_, response) => {
        response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8', ...headers });
        response.end(`<!doctype html><link rel="icon" href="data:,"><body>${body}`);
      });
      servers.push(server);
      await page.goto(server.url.replace('127.0.0.1', 'localhost'));
    });
    servers.forEach((server) => server.close());
  },

  /** Opens a game on the `site`, in a cross-origin `iframe`, or from `disk`. It is in the study view unless the query says otherwise. */
  open: ({ page, site, coursePage }, use) =>
    use(async (game, query = '', where = 'site', [width, height] = [720, 520]) => {
      if (where === 'iframe') {
        const source = `${site.url}index.html?game=${game}&embed=1&${query}`;
        await coursePage(
          `<iframe src="${source}" width="${width}" height="${height}"></iframe><div style="height:200vh"></div>`,
        );
        return new Game(page, await (await page.$('iframe')).contentFrame()).ready();
      }
      const file = pathToFileURL(path.join(DIST, 'offline', `${game}.html`));
      const settings = query.includes('view=') ? query : `view=study&${query}`;
      await page.goto(
        where === 'disk' ? `${file}?${settings}` : `${site.url}?game=${game}&${settings}`,
      );
      return new Game(page).ready();
    }),
});
