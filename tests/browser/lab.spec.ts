// Writing, comparing and grading agents in the page.

import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import {
  TextReader,
  TextWriter,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js';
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

  async grade(files, { games, seconds = 20, picker = 'Choose files', starts = true }) {
    await this.press('Grade');
    for (const [name, value] of Object.entries({
      Games: games,
      'First seed': 7,
      'Seconds a move': seconds,
    }))
      await this.field(name).fill(String(value));
    await this.page.getByLabel(picker).setInputFiles(files);
    await expect(this.page.getByText(/Submissions:/)).toBeVisible();
    if (starts) await this.press('Start grading');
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
    await expect
      .poll(() => page.workers().filter((worker) => worker.url().startsWith('data:')))
      .toEqual([]);
  });
}

test('a mixed class gets the same rows and files in the page and on the command line', async ({
  page,
  site,
}, info) => {
  const read = (name) => fs.readFileSync(fixture(name), 'utf8');
  const cave = read('solutions/cave.py');
  const files = {
    'ann_101_1_agent-1.py': 'from util import *\n',
    'ann_101_2_util.py': cave,
    'bo_LATE_102_3_hw.ipynb': JSON.stringify({
      cells: [{ cell_type: 'code', source: [cave.replace('0.2 **', '0.8 **')] }],
    }),
    'cy_103_4_agent.js': `${CLIMBER}\nexport const pitChance = () => 0;`,
    'cy_103_5_agent_old.js': CLIMBER,
    'di_104_6_MyAI.py': read('class/uci/MyAI.py'),
    'ed_105_7_Agent.py': read('class/holder/Agent.py'),
    'fu_106_8_agent.py': BAD[0].py,
    '张三_107_9_report.pdf': '%PDF',
  };
  const [folder, out] = [info.outputPath('class'), info.outputPath('out')];
  fs.mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text);
  arcade(
    'grade',
    '--assignment=probability',
    folder,
    '--games=40',
    '--seed=7',
    '--time-limit=20',
    '--out',
    out,
  );

  const lab = await Lab.open(page, `${site.url}lab.html?assignment=probability`);
  await lab.grade(folder, { games: 40, picker: 'Choose a folder' });
  const parse = (text) =>
    Papa.parse(text, { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
  const figures = (rows) => rows.map((row) => ({ ...row, cpu_seconds: 0 }));
  const rows = await lab.results();
  expect(figures(rows)).toEqual(
    figures(parse(fs.readFileSync(path.join(out, 'grades.csv'), 'utf8'))),
  );
  expect(rows.map((row) => row['Q1 The chance of a pit'])).toEqual([6, 0, 0, 0, 0, 0, null]);
  const zip = await saved(page, page.getByRole('button', { name: 'Save gradebooks' }));
  const entries = await new ZipReader(new Uint8ArrayReader(new Uint8Array(fs.readFileSync(zip))), {
    useWebWorkers: false,
  }).getEntries();
  expect(entries).toHaveLength(14);
  for (const entry of entries.filter(({ filename }) => /^gradescope.(bo|cy)/.test(filename)))
    expect(await entry.getData(new TextWriter())).toBe(
      fs.readFileSync(path.join(out, entry.filename), 'utf8'),
    );
  await lab.press('Feedback: bo');
  await expect(page.getByRole('img', { name: 'The board' }).first()).toBeVisible();

  // After a reload, only the student whose file is changed is graded again.
  await page.reload();
  await page.getByLabel('Choose a folder').setInputFiles(folder);
  await lab.field('File to run for cy').selectOption('agent_old.js');
  await lab.press('Start grading');
  expect((await lab.results())[2].file).toBe('agent_old.js');
  await expect(page.getByText(/Taken over.*: 5/)).toBeVisible();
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
    ['╒┼╚²', 0],
  ]);
  await expect(page.getByRole('rowheader').first()).toHaveText('<img src=x>');
  await page.getByLabel('Choose files').setInputFiles(upload('cut.zip', 'PK'));
  await expect(page.locator('.problem')).toContainText('cut.zip cannot be read');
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
  await expect(page.getByRole('row').nth(1)).toContainText(/0\s+\(0–[\d.]+\)/);
  await lab.press('Stop');
  await expect(page.getByText('Stopped after')).toBeVisible();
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

test('a version 1 link opens with its draft, and its code waits for a click', async ({
  page,
  site,
}) => {
  const lab = await Lab.open(page, `${site.url}lab.html?autoplay=1${V1_ASSIGNMENT}`);
  await expect(page.getByRole('heading', { level: 2 })).toHaveText('<b>Caves</b>');
  await lab.expectToRest();
  await expect(page.locator('iframe')).toHaveCount(0);
  await lab.press('Check my work');
  await expect(page.locator('.marks li')).toHaveText([
    /✓ 1 of 1.*Yours is −1/s,
    /✗ 0 of 1.*Yours is 0/s,
  ]);
  await lab.write('javascript', '// changed');
  await expect(page.locator('.marks .passed')).toHaveCount(0);

  const { title, brief, trial, goals, language, code } = JSON.parse(
    zlib.inflateSync(Buffer.from(V1_ASSIGNMENT.split('.')[1], 'base64url')),
  );
  const hash = [...JSON.stringify({ title, brief, trial, goals, language, code })].reduce(
    (sum, character) => Math.imul(sum ^ character.charCodeAt(0), 0x01000193),
    0x811c9dc5,
  );
  await page.evaluate(
    (key) => {
      for (const area of [localStorage, sessionStorage]) area.clear();
      localStorage.setItem(key, JSON.stringify({ version: 1, value: '// stored long ago' }));
    },
    `agent-arcade:draft:wumpus:${(hash >>> 0).toString(36)}:javascript`,
  );
  await page.reload();
  await expect(page.locator('.cm-content')).toHaveText('// stored long ago');
});

test('an assignment is set, solved and corrected, and no draft is lost', async ({
  page,
  site,
  context,
}) => {
  const lab = await Lab.open(page, `${site.url}lab.html?game=snake`);
  await lab.write('javascript', '// 作业');
  await lab.press('Assignment');
  await page.getByLabel('Title', { exact: true }).fill('Paths');
  await lab.field('Kind').selectOption('function');
  await page.reload();
  await lab.field('The function’s name').fill('bfs');
  await lab.press('Make the link');
  const link = await lab.field('The link for students').inputValue();

  const student = await Lab.open(await context.newPage(), link);
  const editor = (lab) => lab.page.locator('.cm-content');
  await expect(editor(student)).toHaveText('// 作业');
  await student.write('javascript', "export const bfs = () => ['up'];");
  await student.press('Check my work');
  await expect(student.page.locator('.marks .failed')).toContainText(/Expected.*Got/s);
  await student.press('Open on the board');
  const second = await Lab.open(await context.newPage(), link);
  await second.write('javascript', fs.readFileSync(fixture('solutions/search.js'), 'utf8'));
  await second.press('Check my work');
  await expect(second.page.locator('.marks .passed')).toContainText('1 of 1');
  await student.page.reload();
  await expect(editor(student)).toContainText("['up']");
  await student.press('Starter code');
  await student.page.reload();
  await student.press('Earlier versions');
  await student.page.locator('.versions li[title*="up"] button').last().click();
  await expect(editor(student)).toContainText("['up']");

  await lab.field('Points').fill('2');
  await lab.press('Make the link');
  const corrected = await Lab.open(
    await context.newPage(),
    await lab.field('The link for students').inputValue(),
  );
  await expect(editor(corrected)).toContainText("['up']");
  await corrected.press('Assignment');
  await corrected.press('Make the link');
  await expect(corrected.page.locator('.problem')).toContainText('Choose which');
  await corrected.field('Students start from').selectOption('The code under Write');
  await corrected.press('Make the link');
  const packed = (await corrected.field('The link for students').inputValue()).split('.').at(-1);
  expect(String(zlib.inflateSync(Buffer.from(packed, 'base64url')))).toContain("['up']");
  await page.goto('about:blank');
  await Lab.open(page, link.slice(0, -6));
  await expect(page.locator('.problem')).toContainText('cut off');
});

test('the lab says where code is stuck, and what ordinary Python cannot do here', async ({
  page,
  site,
}) => {
  const lab = await Lab.open(page, `${site.url}lab.html?seed=1`);
  const python = (body, head = '') =>
    `${head}\nclass Agent:\n    def act(self, seen):\n        ${body}\n        return 'climb'\n`;
  const deep =
    'import functools\n@functools.lru_cache(None)\ndef deep(n): return n and 1 + deep(n - 1)';
  for (const [language, code, said] of [
    ['python', python('print("so far")\n        while True: pass'), /so far.*agent.py, at line 5/s],
    [
      'javascript',
      'export default class { act() {\nconsole.log(new Set([1]));\nfor (;;); } }',
      /Set \{1\}.*agent.js, at line 3/s,
    ],
    [
      'python',
      python('inner()', 'def inner(): return {}[1]'),
      /line 4, in act.*line 1, in inner.*KeyError/s,
    ],
    [
      'javascript',
      'export default class { act() {\nfor (;;) console.log(1); } }',
      /too much.*agent.js, at line 2/s,
    ],
    ['python', python('print(deep(400))', deep), /^400/],
    ['python', python('input()'), /nobody is at the keyboard/],
    ['python', python('import numpy'), /“numpy”.*command line/],
    [
      'python',
      `${python('pass')}    def end(self, score): raise KeyError(score)`,
      /end\(\) failed.*KeyError: -1/,
    ],
  ]) {
    await lab.write(language, code);
    await lab.press('Run');
    await expect(page.getByRole('log')).toHaveText(said);
  }
  await lab.write('python', python('print("new code")'));
  await lab.button('Play again').click();
  await expect(page.getByRole('log')).toHaveText(/^new code/);
});

test('one’s own agent can be the opponent, and a class plays a tournament', async ({
  page,
  site,
}) => {
  const picker = (index) =>
    `export default class { act({ legal }) { return legal.at(${index}); } }`;
  const lab = await Lab.open(page, `${site.url}lab.html?game=othello`);
  await lab.write('javascript', picker(-1));
  await lab.element.getByLabel('Opponent').selectOption('mine');
  await lab.play('f5');
  await expect.poll(() => lab.actions()).toEqual(['f5', 'f6']);

  await lab.press('Grade');
  await lab.field('A tournament').check();
  await lab.grade([upload('a.js', picker(0)), upload('b.js', picker(-1))], { games: 2 });
  expect((await lab.results()).map(({ games, rating }) => [games, rating > 0])).toEqual([
    [2, true],
    [2, true],
  ]);
  await lab.press('Replays: a.js');
  await page
    .getByRole('button', { name: /against b.js/ })
    .first()
    .click();
  await expect.poll(async () => (await lab.actions()).length).toBeGreaterThan(20);
  await expect(lab.element.locator('.player')).toHaveText([/b\.js/, /a\.js/]);
});

test('a plain game loads nothing of the lab', async ({ open, page }) => {
  const bodies = [];
  page.on('response', (response) => response.url().endsWith('.js') && bodies.push(response.text()));
  await (await open('wumpus')).call('step');
  expect((await Promise.all(bodies)).join()).not.toMatch(/pyodide|cm-content|lab-tab-/);
});

test('grading that is resumed keeps the instructor’s choice of file, for those very files', async ({
  page,
  site,
}) => {
  const classWith = async (draft) => {
    const zip = new ZipWriter(new Uint8ArrayWriter());
    const files = { 'ada/one.js': draft, 'ada/two.js': CLIMBER, 'bo/agent.js': CLIMBER };
    for (const [name, code] of Object.entries(files)) await zip.add(name, new TextReader(code));
    return upload('class.zip', await zip.close());
  };
  const first = await classWith(CLIMBER.replace('climb', 'left'));
  const lab = await Lab.open(page, `${site.url}lab.html?game=wumpus`);
  await lab.grade(first, { games: 2, starts: false });
  await lab.field('File to run for ada').selectOption('two.js');
  await lab.press('Start grading');
  const results = await lab.results();

  await page.reload();
  await lab.grade(first, { games: 2 });
  await expect(page.getByText(/earlier run.*: 2/)).toBeVisible();
  expect(await lab.results()).toEqual(results);
  await lab.grade(await classWith(CLIMBER.replace('climb', 'right')), { games: 2, starts: false });
  await expect(lab.field('File to run for ada')).not.toHaveValue('two.js');
});

test('an assignment that is being written is a click away from a ready one', async ({
  page,
  site,
}) => {
  const lab = await Lab.open(page, `${site.url}lab.html?game=snake`);
  await lab.press('Assignment');
  await lab.field('Title').first().fill('Week 3');
  for (const comeBack of [() => lab.press('Week 3'), () => page.goBack()]) {
    await lab.press('Logic');
    await expect(lab.field('Title').first()).toHaveValue('Logic');
    await comeBack();
    await expect(lab.field('Title').first()).toHaveValue('Week 3');
  }
});
