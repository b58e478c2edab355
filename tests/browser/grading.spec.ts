// Grading a class in the page.

import fs from 'node:fs';
import path from 'node:path';
import { type Page } from '@playwright/test';
import {
  TextReader,
  TextWriter,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js';
import { arcade, saved, test } from './harness';
import { BAD, CLIMBER, Lab, expect, fixture, parseCsv } from './lab';

test.describe.configure({ timeout: 240_000 });
test.use({ viewport: { width: 1440, height: 900 } });

/** It earns half of the points of the `learning` assignment. */
const HALF = `export const bellman = (reward, outcomes, values, gamma) => {
  const sums = Object.values(outcomes).map((each) => each.reduce((sum, [p, cell]) => sum + p * values[cell], 0));
  return reward + gamma * (sums.length ? Math.max(...sums) : 0);
};`;

interface Upload {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

const upload = (name: string, content: string | Uint8Array): Upload => ({
  name,
  mimeType: '',
  buffer: Buffer.from(content),
});

/** Its names are not marked as UTF-8. */
async function zipped(files: Record<string, string>): Promise<Buffer> {
  const options = { useWebWorkers: false, useUnicodeFileNames: false, level: 1 };
  const zip = new ZipWriter(new Uint8ArrayWriter(), options);
  for (const [name, text] of Object.entries(files)) await zip.add(name, new TextReader(text));
  return Buffer.from(await zip.close());
}

const sheet = (marks: string[]): string =>
  'Student,ID,Section,Quiz (1),Homework (2)\nPoints Possible,,,5,25\n' +
  ['Ada Verne', 'Bo Quill', 'Cy Long', 'Di Marsh', 'Ed Stone']
    .map((name, at) => `${name},${101 + at},A,4,${marks[at] ?? ''}\n`)
    .join('');

const DOWNLOAD = [
  upload('verneada_101_1_agent.js', HALF),
  upload('quillbo_102_2_agent.js', `import 'not-installed';\n${HALF}`),
  upload('longcy_103_3_agent.js', HALF),
  upload('mailed.js', HALF),
];
const SHEET = upload('class.csv', sheet(['', '', '20']));

async function openGrade(page: Page, address: string, tab = 'Grade'): Promise<void> {
  await page.goto(address);
  await page.getByRole('button', { name: tab, exact: true }).click();
}

async function grade(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Start grading' }).click();
  await expect(page.getByText(/^Done:/)).toBeVisible();
}

async function savedFiles(page: Page): Promise<Map<string, string>> {
  const zip = await saved(page, page.getByRole('button', { name: 'Save gradebooks' }));
  const bytes = new Uint8ArrayReader(new Uint8Array(fs.readFileSync(zip)));
  const files = new Map<string, string>();
  for (const entry of await new ZipReader(bytes, { useWebWorkers: false }).getEntries())
    files.set(entry.filename, await entry.getData(new TextWriter()));
  return files;
}

test('the sheet comes back filled in, and what was settled outlasts a reload', async ({
  page,
  site,
}) => {
  const notes = page.getByRole('list', { name: 'Before you upload' });
  await openGrade(page, `${site.url}lab.html?assignment=learning`);
  await page.getByLabel('Choose files').setInputFiles(DOWNLOAD);
  await page.getByLabel('Choose the class list').setInputFiles(SHEET);
  await expect(page.getByText('Files to settle: 1')).toBeVisible();
  await grade(page);
  await expect(notes).toContainText(/several columns.*mailed.js is not graded/s);
  await expect(page.locator('main')).not.toContainText('--column');
  await expect(page.getByRole('button', { name: 'Save gradebooks' })).toBeDisabled();

  await page.getByRole('combobox', { name: 'Column for the marks' }).selectOption('Homework (2)');
  await expect(notes).toContainText(/Cy Long \(103\) keeps the mark 20.*Bo Quill \(102\) is not/s);
  expect((await savedFiles(page)).get('gradebook.csv')).toBe(sheet(['12.5', '', '20']));

  await page.getByLabel('Owner of mailed.js').selectOption('Ed Stone (105)');
  await page.getByLabel('Partner for mailed.js').selectOption('Di Marsh (104)');
  await page.getByLabel('Replace marks').check();
  await page.reload();
  await page.getByLabel('Choose files').setInputFiles(SHEET);
  await expect(page.getByText('People in it: 5')).toBeVisible();
  await page.getByLabel('Choose files').setInputFiles(DOWNLOAD);
  await expect(page.getByText('Every file is settled')).toBeVisible();
  await grade(page);
  await expect(page.getByText(/earlier run.*: 2/)).toBeVisible();
  expect((await savedFiles(page)).get('gradebook.csv')).toBe(
    sheet(['12.5', '', '12.5', '12.5', '12.5']),
  );
});

test('late work joins the class, and a plain sheet’s column can be chosen', async ({
  page,
  site,
}) => {
  const gradebook = async () => (await savedFiles(page)).get('gradebook.csv');
  const column = page.getByRole('combobox', { name: 'Column for the marks' });
  const list = (marks: string[]): string =>
    `学号,姓名,作业1,作业2\n1,Wang Xiao,88,${marks[0]}\n2,李明,77,${marks[1]}\n`;
  await openGrade(page, `${site.url}lab.html?assignment=learning`);
  await page.getByLabel('Choose the class list').setInputFiles(upload('a.csv', list(['', ''])));
  await expect(column.locator('option')).toHaveText(['A new column', '作业1', '作业2']);
  await column.selectOption('作业2');
  await page.getByLabel('Choose files').setInputFiles(upload('Wang Xiao Ming.js', HALF));
  await expect(page.getByText(/get no mark: 1. They include 李明/)).toBeVisible();
  await page.getByLabel('Owner of Wang Xiao Ming.js').selectOption('Wang Xiao (1)');
  await page.getByLabel('Choose files').setInputFiles(upload('李明.js', HALF));
  await expect(page.getByText('Submissions: 2.')).toBeVisible();
  await grade(page);
  expect(await gradebook()).toBe(list(['5', '5']));

  const scaled = 'Name,Score (out of 50)\nWang Xiao,\n李明,\n';
  await page.getByLabel('Choose the class list').setInputFiles(upload('b.csv', scaled));
  await page.getByRole('button', { name: 'Remove Wang Xiao Ming.js' }).click();
  await expect(column).toHaveValue('Score (out of 50)');
  await grade(page);
  expect(await gradebook()).toBe(scaled.replace('李明,', '李明,25'));
});

test('on a phone, the notes on who is who can be read without scrolling', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 375, height: 740 });
  await openGrade(page, `${site.url}lab.html?assignment=learning&lang=zh`, '评分');
  const files = ['20231001_王伟.js', '王伟.js'].map((name) => upload(name, HALF));
  await page.getByLabel('选择文件或 ZIP').setInputFiles(files);
  const list = upload('名单.csv', '学号,姓名\n20231001,王伟\n20231002,王伟');
  await page.getByLabel('选择学生名单').setInputFiles(list);
  await expect(page.locator('.roster')).toHaveCount(2);
  for (const cell of await page.locator('.roster td.cause').all()) {
    const { x, width } = await cell.boundingBox();
    expect(x + width).toBeLessThanOrEqual(375);
  }
  await expect(page.locator('.roster .file select')).toHaveCount(0);
});

test('a download that could merge two students waits for the list', async ({ page, site }) => {
  await openGrade(page, `${site.url}lab.html?assignment=learning`);
  const files = ['2301_20231001_林.js', '2301_20231002_何.js'].map((name) => upload(name, HALF));
  await page.getByLabel('Choose files').setInputFiles(files);
  await expect(page.locator('.problem')).toContainText('Give the class list');
  await expect(page.getByRole('button', { name: 'Start grading' })).toBeDisabled();
  const list = upload('名单.csv', '学号,姓名\n20231001,林\n20231002,何');
  await page.getByLabel('Choose the class list').setInputFiles(list);
  await expect(page.getByText('Submissions: 2. All can be run.')).toBeVisible();
});

test('the secret seed is the same after a reload in another language', async ({ page, site }) => {
  const address = `${site.url}lab.html?assignment=learning`;
  const seed = (label: string): Promise<string> =>
    page.getByLabel(label).filter({ visible: true }).inputValue();
  await openGrade(page, address);
  const first = await seed('First seed');
  expect(Number(first)).toBeGreaterThanOrEqual(1e7);
  await openGrade(page, `${address}&lang=zh`, '评分');
  expect(await seed('起始种子')).toBe(first);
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
      language === 'py' ? { games: 1, seconds: 1 } : { games: 6, seconds: 0.4 },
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
    '--games=5',
    '--seed=7',
    '--time-limit=20',
    '--out',
    out,
  );

  const lab = await Lab.open(page, `${site.url}lab.html?assignment=probability`);
  await lab.grade(folder, { games: 5, picker: 'Choose a folder' });
  const figures = (rows) => rows.map((row) => ({ ...row, cpu_seconds: 0 }));
  const rows = await lab.results();
  expect(figures(rows)).toEqual(
    figures(parseCsv(fs.readFileSync(path.join(out, 'grades.csv'), 'utf8'))),
  );
  expect(rows.map((row) => row['Q1 The chance of a pit'])).toEqual([6, 0, 0, 0, 0, 0, null]);
  const written = await savedFiles(page);
  expect(written.size).toBe(13);
  for (const [name, text] of written)
    if (/^gradescope.(bo|cy)/.test(name))
      expect(text).toBe(fs.readFileSync(path.join(out, name), 'utf8'));
  await lab.press('Feedback: bo');
  await expect(page.getByRole('img', { name: 'The board' }).first()).toBeVisible();

  // Only the student whose file is changed is graded again.
  await page.getByText('Who was found').click();
  await lab.field('File to run for cy').selectOption('agent_old.js');
  await lab.press('Start grading');
  expect((await lab.results())[2].file).toBe('agent_old.js');
  await expect(page.getByText(/Taken over.*: 5/)).toBeVisible();
});

test('a ZIP is graded, with names as text and within its limits', async ({ page, site }) => {
  const zip = await zipped({
    '<img src=x>_1_2_agent.js': CLIMBER,
    'ZZZZ/agent.js': CLIMBER,
    'big.js': CLIMBER.padEnd(2 ** 20 + 1),
  });
  const inGbk = Buffer.from(
    zip.toString('latin1').replaceAll('ZZZZ', '\xd5\xc5\xc8\xfd'),
    'latin1',
  );
  const lab = await Lab.open(page, `${site.url}lab.html`);
  await lab.grade(upload('class.zip', inGbk), { games: 2 });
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

test('grading that is resumed keeps the instructor’s choice of file, for those very files', async ({
  page,
  site,
}) => {
  const classWith = async (draft) => {
    const files = { 'ada/one.js': draft, 'ada/two.js': CLIMBER, 'bo/agent.js': CLIMBER };
    return upload('class.zip', await zipped(files));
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

test('a class plays a tournament, whose replays name the players', async ({ page, site }) => {
  const picker = (index) =>
    `export default class { act({ legal }) { return legal.at(${index}); } }`;
  const lab = await Lab.open(page, `${site.url}lab.html?game=othello`);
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
