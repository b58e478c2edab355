// Writing and comparing agents in the page, and setting an assignment.

import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import { serve } from '../../www/tools/browser';
import { GAMES, arcade, test } from './harness';
import { BAD, CLIMBER, Lab, expect, fixture } from './lab';

const { assignment: V1_ASSIGNMENT } = JSON.parse(
  fs.readFileSync(fixture('stored-v1.json'), 'utf8'),
);

test.describe.configure({ timeout: 240_000 });
test.use({ viewport: { width: 1440, height: 900 } });

async function expectStartersToPlay(lab, name) {
  const options = {
    wumpus: [],
    snake: ['--set', 'size=4x4'],
    othello: ['--set', 'opponent=expert:level=1'],
  }[name];
  const starter = path.join(
    import.meta.dirname,
    `../../src/games/${name}/starters/${name}_agent.js`,
  );
  const native = arcade(
    'run',
    name,
    '--seed=1',
    '--agent',
    starter,
    '--time-limit=20',
    ...options,
    '--json',
  );
  const played = JSON.parse(native).actions;
  for (const language of ['javascript', 'python']) {
    await lab.call('reset', { seed: 1, speed: 'max', ...(name === 'snake' && { size: '4x4' }) });
    await lab.write(language);
    await lab.press('Run');
    await lab.toEnd();
    await expect(lab.page.getByRole('log')).not.toBeEmpty();
    expect(await lab.actions()).toEqual(played);
    await lab.call('seek', 2);
    const plain = await lab.picture();
    expect((await lab.call('hint')).action).toBe(played[2]);
    await expect(lab.why).toContainText('My agent');
    if (name !== 'wumpus') expect(await lab.picture()).not.toBe(plain);
    await lab.switch.click();
    await lab.toEnd();
    expect(await lab.actions()).toEqual(played);
  }
}

async function expectFaultsToBeTold(lab) {
  const { page } = lab;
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
}

for (const name of GAMES) {
  test(`${name}: the starter runs, explains, prints and rewinds in both languages`, async ({
    page,
    site,
  }) => {
    const lab = await Lab.open(page, `${site.url}lab.html?game=${name}`);
    await expectStartersToPlay(lab, name);
    // A test of its own would have to start Python again, which takes many seconds.
    if (name === 'wumpus')
      await test.step('the lab says where code is stuck, and what ordinary Python cannot do here', () =>
        expectFaultsToBeTold(lab));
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
    await lab.toEnd();
    await lab.call('seek', 0);
    await lab.play('left');
    expect(await lab.refusal('step')).toMatch(outcome);
  }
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

test('one’s own agent can be the opponent', async ({ page, site }) => {
  const lab = await Lab.open(page, `${site.url}lab.html?game=othello`);
  await lab.write('javascript', 'export default class { act({ legal }) { return legal.at(-1); } }');
  await lab.element.getByLabel('Opponent').selectOption('mine');
  await lab.play('f5');
  await expect.poll(() => lab.actions()).toEqual(['f5', 'f6']);
});

test('a plain game loads nothing of the lab', async ({ open, page }) => {
  const bodies = [];
  page.on('response', (response) => response.url().endsWith('.js') && bodies.push(response.text()));
  await (await open('wumpus')).call('step');
  expect((await Promise.all(bodies)).join()).not.toMatch(/pyodide|cm-content|lab-tab-/);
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
