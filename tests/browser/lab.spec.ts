// Writing, comparing and grading agents in the page.

import fs from 'node:fs';
import path from 'node:path';
import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import Papa from 'papaparse';
import { serve } from '../../www/tools/browser';
import { GAMES, Game, arcade, expect as usualExpect, saved, test } from './harness';

const fixture = (name) => path.join(import.meta.dirname, '../fixtures', name);
const BAD = JSON.parse(fs.readFileSync(fixture('bad-agents.json'), 'utf8'));
const { assignment: V1_ASSIGNMENT } = JSON.parse(
  fs.readFileSync(fixture('stored-v1.json'), 'utf8'),
);
const CLIMBER = "export default class { act() { return 'climb'; } }";

// Python takes a while to start.
const expect = usualExpect.configure({ timeout: 60_000 });
test.describe.configure({ timeout: 240_000 });
test.use({ viewport: { width: 1440, height: 900 } });

class Lab extends Game {
  static async open(page, address) {
    await page.goto(address);
    await page.locator('.cm-content').waitFor();
    return new Lab(page);
  }

  press(name) {
    return this.page.getByRole('button', { name, exact: true }).click();
  }

  field(name) {
    return this.page
      .getByLabel(name)
      .and(this.page.locator('input, select'))
      .filter({ visible: true });
  }

  async write(language, code) {
    await this.field('Programming language').selectOption(language);
    if (code === undefined) return;
    await this.page.locator('.cm-content').press('ControlOrMeta+a');
    await this.page.keyboard.insertText(code);
  }

  /** The rows of the CSV, once a contest is done. */
  async results() {
    await expect(this.page.getByText(/^Done:/).filter({ visible: true })).toBeVisible({
      timeout: 200_000,
    });
    const file = await saved(this.page, this.page.getByRole('button', { name: 'Save as CSV' }));
    return Papa.parse(fs.readFileSync(file, 'utf8'), {
      header: true,
      dynamicTyping: true,
      skipEmptyLines: true,
    }).data;
  }

  async grade(files, { games, seconds = 20, picker = 'Choose files' }) {
    await this.press('Grade');
    for (const [name, value] of Object.entries({
      Games: games,
      'First seed': 7,
      'Seconds a move': seconds,
    }))
      await this.field(name).fill(String(value));
    await this.page.getByLabel(picker).setInputFiles(files);
  }
}

const upload = (name, content) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

for (const name of GAMES) {
  test(`${name}: the starter runs, explains, prints and rewinds in both languages`, async ({
    page,
    site,
  }) => {
    const lab = await Lab.open(page, `${site.url}lab.html?game=${name}`);
    for (const language of ['python', 'javascript']) {
      await lab.call('reset', { seed: 1, speed: 'max', ...(name === 'snake' && { size: '6x6' }) });
      await lab.write(language);
      await lab.press('Run');
      await expect(lab.button('Play again')).toBeVisible();
      await expect(page.getByRole('log')).not.toBeEmpty();
      const played = await lab.actions();
      const starter = path.join(
        import.meta.dirname,
        `../../src/games/${name}/starters/${name}_agent.js`,
      );
      const options = {
        wumpus: [],
        snake: ['--set', 'size=6x6'],
        othello: ['--set', 'opponent=expert:level=2'],
      }[name];
      expect(played).toEqual(
        JSON.parse(
          arcade(
            'run',
            name,
            '--seed=1',
            '--agent',
            starter,
            '--time-limit=20',
            ...options,
            '--json',
          ),
        ).actions,
      );
      await lab.call('seek', 2);
      const plain = await lab.picture();
      expect((await lab.call('hint')).action).toBe(played[2]);
      await expect(lab.why).toContainText('My agent');
      if (name !== 'wumpus') expect(await lab.picture()).not.toBe(plain);
      await lab.switch.click();
      await expect(lab.button('Play again')).toBeVisible();
      expect(await lab.actions()).toEqual(played);
    }
  });
}

test('an error points to its line, a draft outlives a reload, and a takeover needs recall', async ({
  page,
  site,
}) => {
  const lab = await Lab.open(page, `${site.url}lab.html`);
  await lab.write('javascript', BAD[0].js);
  await lab.press('Run');
  await expect(lab.alert).toContainText('agent.js, line 3');
  await expect(page.locator('.cm-lintRange-error').first()).toContainText(/return|^\s+/);
  await page.reload();
  await expect(page.locator('.cm-content')).toContainText('nothing.here');
  for (const [recall, outcome] of [
    ['', /cannot take over/],
    ['recall() {}', /no refusal/],
  ]) {
    await lab.write('javascript', CLIMBER.replace('act', `${recall} act`));
    await lab.press('Run');
    await expect(lab.button('Play again')).toBeVisible();
    await lab.call('seek', 0);
    await lab.play('left');
    expect(await lab.refusal('step')).toMatch(outcome);
  }
});

for (const language of ['py', 'js']) {
  test(`each bad .${language} agent forfeits with its cause, and the batch goes on`, async ({
    page,
    site,
    expectedErrors,
  }) => {
    expectedErrors.push(/exit|fatal error/i);
    const lab = await Lab.open(page, `${site.url}lab.html`);
    await lab.grade(
      [
        ...BAD.map((bad) => upload(`${bad.name}.${language}`, bad[language])),
        upload('zz.js', CLIMBER),
      ],
      { games: language === 'py' ? 2 : 6, seconds: 1 },
    );
    const rows = await lab.results();
    for (const { name, says } of BAD) {
      const { error, mean_score, forfeits, games } = rows.find(
        ({ agent }) => agent === `${name}.${language}`,
      );
      expect([error, mean_score, forfeits]).toEqual([
        expect.stringMatching(new RegExp(`(${says})${games > 5 ? '.*stopped after 5' : ''}`)),
        -1000,
        games,
      ]);
    }
    expect(rows.at(-1)).toMatchObject({ forfeits: 0, mean_score: -1 });
    await expect(page.locator('iframe')).toHaveCount(0);
  });
}

test('a class scores the same in the page and on the command line', async ({ page, site }) => {
  const lab = await Lab.open(page, `${site.url}lab.html`);
  await lab.grade(fixture('class'), { games: 60, picker: 'Choose a folder' });
  const figures = ({ agent, wins, mean_score, mean_steps, forfeits }) => ({
    agent: agent.replace(/^=/, "'="),
    wins,
    mean_score,
    mean_steps,
    forfeits,
  });
  const rows = await lab.results();
  expect(rows.map(figures)).toEqual(
    JSON.parse(
      arcade(
        'grade',
        'wumpus',
        fixture('class'),
        '--games=60',
        '--seed=7',
        '--time-limit=20',
        '--json',
      ),
    ).map(figures),
  );
  expect(rows.map(({ agent, forfeits }) => [agent, forfeits])).toEqual([
    ["'=1+1", 0],
    ['holder', 0],
    ['uci', 0],
    ['张三', 0],
  ]);
});

test('a ZIP is graded, with names as text and within its limits', async ({ page, site }) => {
  const zipped = async (files) => {
    const zip = new ZipWriter(new Uint8ArrayWriter(), {
      useWebWorkers: false,
      useUnicodeFileNames: false,
      level: 1,
    });
    for (const [name, text] of files) await zip.add(name, new TextReader(text));
    return Buffer.from(
      Buffer.from(await zip.close())
        .toString('latin1')
        .replaceAll('ZZZZ', '\xd5\xc5\xc8\xfd'),
      'latin1',
    );
  };
  const lab = await Lab.open(page, `${site.url}lab.html`);
  await lab.grade(
    upload(
      'class.zip',
      await zipped([
        ['<img src=x>_1_2_agent.js', CLIMBER],
        ['ZZZZ/agent.js', CLIMBER],
        ['big.js', CLIMBER.padEnd(2 ** 20 + 1)],
      ]),
    ),
    { games: 2 },
  );
  expect((await lab.results()).map(({ agent, forfeits }) => [agent, forfeits])).toEqual([
    ['<img src=x>_1', 0],
    ['big.js', 2],
    ['张三', 0],
  ]);
  await expect(page.getByRole('rowheader').first()).toHaveText('<img src=x>_1');
  const bomb = await zipped([['a.js', CLIMBER]]);
  bomb.writeUInt32LE(201 * 2 ** 20, bomb.lastIndexOf('PK\x01\x02', undefined, 'latin1') + 24);
  await lab.grade(upload('bomb.zip', bomb), { games: 2 });
  await expect(page.locator('.problem')).toContainText('200 MB');
  await page.getByRole('button', { name: '中文' }).click();
  await expect(page.getByRole('button', { name: '竞技场' })).toBeVisible();
  await expect(page.getByRole('rowheader')).toHaveCount(3);
});

test('a student’s code reaches no network, storage or page', async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/Content Security Policy|Failed to fetch|Refused to/i);
  const requests = [];
  const own = await serve((request, response) => {
    requests.push(request.url);
    response
      .writeHead(200, { 'Access-Control-Allow-Origin': '*', 'Content-Type': 'text/javascript' })
      .end();
  });
  const lab = await Lab.open(page, `${site.url}lab.html`);
  await lab.write(
    'javascript',
    `const url = '${own.url}/';
const tries = { fetch: () => fetch(url), module: () => import(url), database: () => indexedDB.open('x'), cache: () => caches.open('x'), storage: () => localStorage.length, page: () => parent.document,
request() { const request = new XMLHttpRequest(); request.open('GET', url, false); request.send(); },
events: () => new Promise((yes, no) => Object.assign(new EventSource(url), { onopen: yes, onerror: no })) };
const reached = [];
for (const [name, attempt] of Object.entries(tries)) try { await attempt(); reached.push(name); } catch {}
export default class { act() { return { action: 'climb', reason: 'Reached [' + reached + '].' }; } }`,
  );
  await lab.press('Run');
  await expect(lab.why).toContainText('Reached [].');
  expect(requests).toEqual([]);
  own.close();
});

test('the arena compares on the same seeds, replays the worst game, and can be cancelled', async ({
  page,
  site,
}) => {
  const lab = await Lab.open(page, `${site.url}lab.html`);
  await lab.write('javascript', CLIMBER);
  await lab.press('Arena');
  await lab.field(/^Games/).fill('50');
  await lab.press('Start');
  const [mine, logic] = await lab.results();
  const [native] = JSON.parse(arcade('bench', 'wumpus', '--agent=logic', '--games=50', '--json'));
  expect([mine.mean_score, logic.mean_score]).toEqual([-1, native.mean_score]);
  expect(logic.score_difference).toBeCloseTo(native.mean_score + 1);
  expect(logic.difference_ci95).toBeCloseTo(native.score_ci95);
  await lab.field(/^Games/).fill('1000000');
  await lab.press('Start');
  await expect(page.getByRole('row').nth(1)).toContainText(/0 \(0–[\d.]+\)/);
  await lab.press('Cancel');
  await expect(page.getByText('Stopped after')).toBeVisible();
  await expect(page.locator('iframe')).toHaveCount(0);
  await lab.press('Replay the worst game of My agent');
  await expect(lab.canvas).toBeVisible();
  expect(await lab.actions()).toEqual(['climb']);
});

test('Othello is a round robin with both colours', async ({ page, site }) => {
  const lab = await Lab.open(page, `${site.url}lab.html?game=othello`);
  await lab.write('javascript');
  await lab.press('Arena');
  await lab.field(/^Games/).fill('4');
  await lab.press('Start');
  const rows = await lab.results();
  expect(rows.map(({ games, forfeits }) => [games, forfeits])).toEqual([
    [8, 0],
    [8, 0],
    [8, 0],
  ]);
  expect(rows.reduce((sum, { mean_score }) => sum + mean_score, 0)).toBe(0);
});

test('an assignment is a link whose code waits for a click', async ({ page, site }) => {
  const lab = await Lab.open(page, `${site.url}lab.html?autoplay=1${V1_ASSIGNMENT}`);
  await expect(page.getByRole('heading', { level: 2 })).toHaveText('<b>Caves</b>');
  await lab.expectToRest();
  await expect(page.locator('iframe')).toHaveCount(0);
  await lab.press('Check my agent');
  await expect(page.locator('.assignment li')).toHaveText([
    /Met: yours is −1/,
    /Not met: yours is 0/,
  ]);
  await lab.write('javascript', '// 作业');
  await lab.press('Assignment');
  await lab.field('Threshold').fill('250');
  await lab.press('Make the link');
  const link = await lab.field('The link for students').inputValue();
  await Lab.open(page, link);
  await expect(page.locator('.assignment li')).toHaveText('Mean score at least 250');
  await expect(page.locator('.cm-content')).toHaveText('// 作业');
  await page.goto('about:blank');
  await Lab.open(page, link.slice(0, -6));
  await expect(page.locator('.problem')).toContainText('cut off');
});

test('a plain game loads nothing of the lab', async ({ open, page }) => {
  const bodies = [];
  page.on('response', (response) => response.url().endsWith('.js') && bodies.push(response.text()));
  await (await open('wumpus')).call('step');
  expect((await Promise.all(bodies)).join()).not.toMatch(/pyodide|cm-content|lab-tab-/);
});
