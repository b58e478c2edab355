// Grading a class in the page, with its platform's own sheet.

import fs from 'node:fs';
import { type Page } from '@playwright/test';
import { TextWriter, Uint8ArrayReader, ZipReader } from '@zip.js/zip.js';
import { expect as usualExpect, saved, test } from './harness';

const expect = usualExpect.configure({ timeout: 60_000 });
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

const upload = (name: string, text: string): Upload => ({
  name,
  mimeType: '',
  buffer: Buffer.from(text),
});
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
}, info) => {
  const grade = async (): Promise<void> => {
    await page.getByRole('button', { name: 'Start grading' }).click();
    await expect(page.getByText(/^Done:/)).toBeVisible();
  };
  const notes = page.getByRole('list', { name: 'Before you upload' });
  await openGrade(page, `${site.url}lab.html?assignment=learning`);
  await page.getByLabel('Choose files').setInputFiles(DOWNLOAD);
  await page.getByLabel('Choose the class list').setInputFiles(SHEET);
  await expect(page.getByText('Files to settle: 1')).toBeVisible();
  await grade();
  await expect(notes).toContainText(/several columns.*mailed.js is not graded/s);
  expect((await savedFiles(page)).has('gradebook.csv')).toBe(false);

  await page.getByRole('combobox', { name: 'Column for the marks' }).selectOption('Homework (2)');
  await expect(notes).toContainText(/Cy Long \(103\) keeps the mark 20.*Bo Quill \(102\) is not/s);
  await page.screenshot({ path: info.outputPath('grade.png'), fullPage: true });
  expect((await savedFiles(page)).get('gradebook.csv')).toBe(sheet(['12.5', '', '20']));

  await page.getByLabel('Owner of mailed.js').selectOption('Ed Stone (105)');
  await page.getByLabel('Partner for mailed.js').selectOption('Di Marsh (104)');
  await page.getByLabel('Replace marks').check();
  await page.reload();
  await page.getByLabel('Choose files').setInputFiles(SHEET);
  await expect(page.getByText('People in it: 5')).toBeVisible();
  await page.getByLabel('Choose files').setInputFiles(DOWNLOAD);
  await expect(page.getByText('Every file is settled')).toBeVisible();
  await grade();
  await expect(page.getByText(/earlier run.*: 2/)).toBeVisible();
  expect((await savedFiles(page)).get('gradebook.csv')).toBe(
    sheet(['12.5', '', '12.5', '12.5', '12.5']),
  );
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
