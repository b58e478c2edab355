// Practice sets, from a student's first question to the gradebook.

import fs from 'node:fs';
import path from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { BlobReader, TextWriter, ZipReader } from '@zip.js/zip.js';
import { Game, arcade, expect, saved, test } from './harness';

/** Gives some answer to the open question, and says whether it was right. */
async function guess({ element }) {
  const field = element.getByRole('textbox');
  if (await field.count()) await field.fill('7');
  else await element.locator('.choice').first().click();
  await element.getByRole('button', { name: 'Check' }).click();
  await expect(element.locator('.working li').first()).toBeVisible();
  return (await element.locator('.verdict').getAttribute('data-result')) === 'right';
}

test('two students’ files become marks in the gradebook, on the page and on the command line', async ({
  page,
  site,
}, { outputDir }) => {
  const marks = [];
  await page.goto(`${site.url}?practice=logic`);
  const set = await new Game(page).ready();
  for (const id of ['20270001', '20270002']) {
    await set.element.getByLabel('Student ID').fill(id);
    await page.keyboard.press('Enter');
    await set.button('Check').click();
    await expect(set.alert).toHaveText('Choose an answer first.');
    let score = 0;
    for (let number = 1; number <= 5; number++) {
      score += await guess(set);
      if (number === 2) await set.reload();
      await set.button(number < 5 ? 'Next question' : 'See the total').dblclick();
    }
    await expect(set.element.getByRole('heading').first()).toHaveText(`${score} of 5`);
    await saved(page, set.button('Save the file to hand in'), `${outputDir}/files/${id}.json`);
    await set.button(`Not ${id}?`).click();
    marks.push(`${id},Student ${id.at(-1)},${score}`);
  }
  const list = `${outputDir}/list.csv`;
  fs.writeFileSync(list, 'ID,Name\n20270001,Student 1\n20270002,Student 2\n');
  const rows = (csv) => csv.trim().split(/\r?\n/).slice(1);
  const [folder, out] = [`${outputDir}/files`, `${outputDir}/marks`];
  arcade('grade', '--assignment', 'practice=logic', folder, '--gradebook', list, '--out', out);
  expect(rows(fs.readFileSync(`${out}/gradebook.csv`, 'utf8'))).toEqual(marks);

  await page.goto(`${site.url}lab.html?practice=logic`);
  const files = fs.readdirSync(folder).map((name) => path.join(folder, name));
  await page.locator('.dropzone input[multiple]').setInputFiles(files);
  await page.locator('.dropzone').nth(1).locator('input').setInputFiles(list);
  await page.locator('button.primary:visible').click();
  await expect(page.locator('.export-notes')).toContainText('of 2 had it right in their first');
  const zip = await saved(page, page.getByRole('button', { name: 'Save gradebooks and feedback' }));
  const entries = await new ZipReader(
    new BlobReader(new Blob([fs.readFileSync(zip)])),
  ).getEntries();
  const gradebook = entries.find(({ filename }) => filename === 'gradebook.csv');
  expect(rows(await gradebook.getData(new TextWriter()))).toEqual(marks);
});

test('an instructor’s exercises count once, and the host page hears the total', async ({
  page,
  site,
  coursePage,
}) => {
  const exercises =
    'game=tictactoe&load=a1+b1+a2+b2&answer=moves:a3|game=snake&seed=1&answer=score:3';
  await coursePage(
    `<script src="${site.cors}embed.js"></script><script>totals = []; addEventListener('arcade-total', (event) => totals.push(event.detail))</script>
    <agent-arcade practice="own" student="ann" exercises="${exercises.replaceAll('&', '&amp;')}"></agent-arcade>`,
  );
  const set = await new Game(page).ready();
  await (await new Game(page, page, 1).ready()).play('a3');
  await set.button('Next question').click();
  await set.button('Give up').click();
  await set.button('Yes, give up').click();
  await set.button('See the total').click();
  await set.button('New round').click();
  const totals = await page.evaluate('totals');
  expect(totals.map(({ round, answered, score, best }) => [round, answered, score, best])).toEqual([
    [1, 1, 1, 1],
    [1, 2, 1, 1],
    [2, 0, 0, 1],
  ]);
  expect(await set.refusal('load', '{}')).toContain('no file of answers');
});

test('a set fits a small frame, from disk, and a screen reader can use it', async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 360, height: 500 });
  const set = await open('tictactoe', 'practice=search&student=1&embed=1', 'disk');
  for (const isAnswered of [false, true]) {
    await expect(set.element.locator('.main')).toBeInViewport({ ratio: 1 });
    expect((await set.element.getByRole('img').boundingBox()).width).toBeGreaterThan(220);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    if (!isAnswered) await guess(set);
  }
});
