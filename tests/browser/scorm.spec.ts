// SCORM packages, in the scorm-again runtime.

import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { withSettings } from '../../www/lib/baking';
import { packagedPage, zipPackage } from '../../www/lib/scorm';
import { DIST } from '../../www/tools/browser';
import { expect } from './harness';
import { test } from './platform';

const FIRST_CAVE = 'forward left forward grab left forward left forward climb';

function packaged(query, title = 'Week 1') {
  const [game, settings] = packagedPage(new URLSearchParams(query));
  const page = fs.readFileSync(path.join(DIST, `offline/${game}.html`), 'utf8');
  return zipPackage(title, withSettings(page, settings));
}

const warningOf = (game) => game.frame.locator('body > .warning');

/** Gives some answer to the open question, and goes on. True if it was right. */
async function guess({ element }) {
  const field = element.getByRole('textbox');
  if (await field.count()) await field.fill('7');
  else await element.locator('.choice').first().click();
  await element.getByRole('button', { name: 'Check' }).click();
  const result = await element.locator('.verdict').getAttribute('data-result');
  await element.getByRole('button', { name: /Next question|See the total/ }).click();
  return result === 'right';
}

test('a release’s practice set reports the best round of each student', async ({
  course,
  page,
}, info) => {
  execFileSync('node', ['--import', 'tsx', 'www/tools/release.ts', info.outputDir]);
  expect(fs.readdirSync(info.outputDir).filter((name) => /\.zip$/.test(name))).toHaveLength(6);
  course.upload(fs.readFileSync(info.outputPath('scorm-logic.zip')));
  expect(course.manifest).toMatch(/<title>Practice/);
  const fileOf = async (set) => JSON.parse(await set.call('save'));

  let set = await course.visit('ana');
  expect((await fileOf(set)).student).toBe('ana');
  expect(
    await page.evaluate(() => window.calls.filter(([name]) => /Set|Commit/.test(name))),
  ).toEqual([]);
  let score = (await guess(set)) + (await guess(set));
  expect(course.mark('ana')).toEqual([String(20 * score), 'incomplete']);

  set = await course.visit('ben');
  expect(await fileOf(set)).toMatchObject({ student: 'ben', answers: [] });
  await course.leave();
  await expect.poll(() => course.mark('ben')).toEqual(['', 'incomplete']);

  set = await course.visit('ana');
  await set.button('Next question').click();
  for (let left = 3; left; left--) score += await guess(set);
  expect(score).toBeGreaterThan(0);
  await expect(set.button('Save the file to hand in')).toHaveCount(0);
  await set.button('New round').click();
  await expect.poll(async () => (await set.state()).seed).toBe(2);
  expect(course.mark('ana')).toEqual([String(20 * score), 'completed']);
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test('answers whose moves are too long for the platform are kept without them', async ({
  course,
}) => {
  const exercises = encodeURIComponent('game=snake&seed=1&answer=score:3');
  course.upload(packaged(`practice=own&exercises=${exercises}`));
  let set = await course.visit('ana');
  const actions = [...randomBytes(20_000)]
    .map((byte) => ['up', 'left', 'down', 'right'][byte % 4])
    .join(' ');
  const file = JSON.parse(await set.call('save'));
  await set.call(
    'load',
    JSON.stringify({ ...file, answers: [{ answer: '3', correct: true, actions }] }),
  );
  await expect.poll(() => course.mark('ana')).toEqual(['100', 'completed']);
  set = await course.visit('ana');
  await expect
    .poll(async () => JSON.parse(await set.call('save')).answers)
    .toEqual([{ answer: '3', correct: true }]);
});

test('levels count when won unaided, and go on for their own student only', async ({
  course,
  page,
}) => {
  course.upload(packaged('game=wumpus&level=1&resume=0&autoplay=1&hide=new'));
  let game = await course.visit('ana');
  await game.call('step');
  await game.call('reset');
  await game.play(FIRST_CAVE);
  await expect.poll(() => course.mark('ana')).toEqual(['6.67', 'incomplete']);
  await game.button('Next level').click();
  await game.play('left right');
  const calls = await course.leave();
  // A page that is closing may not wait for the network, so only LMSFinish then gets through.
  expect(calls.filter(([name, , error]) => error !== '0' && name !== 'LMSCommit')).toEqual([]);
  expect(calls.at(-1)[0]).toBe('LMSFinish');
  await expect.poll(() => course.records.ana['cmi.core.session_time']).toMatch(/^00:0\d:\d\d/);
  expect(course.records.ana['cmi.core.exit']).toBe('suspend');

  game = await course.visit('ben');
  await expect(game.element.locator('.heading')).toContainText('Level 1');
  await game.element.locator('button.hint').click();
  await game.expectToRest();
  await game.play(FIRST_CAVE);
  await course.leave();
  await expect.poll(() => course.mark('ben')).toEqual(['', 'incomplete']);

  game = await course.visit('ana');
  await expect(game.element.locator('.heading')).toContainText('Level 2');
  expect(await game.actions()).toEqual(['left', 'right']);
  await game.element.getByRole('button', { name: /Levels/ }).click();
  await expect(game.element.getByRole('dialog')).toContainText('3 of 45');
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test('a result that is not saved is said, sent again, and never lowers the score', async ({
  course,
}) => {
  course.upload(packaged('game=wumpus'));
  course.records.ana = { 'cmi.core.score.raw': '40', 'cmi.suspend_data': 'damaged!' };
  const game = await course.visit('ana');
  course.isDown = true;
  await game.play(FIRST_CAVE);
  await expect(warningOf(game)).toContainText('has not saved');
  course.isDown = false;
  await course.leave();
  await expect.poll(() => course.mark('ana')).toEqual(['40', 'incomplete']);
});

test('the platform is found past another origin and through the opener, or its absence is said', async ({
  course,
  page,
}) => {
  course.upload(packaged('game=snake'));
  const foreign = (address) =>
    `${course.url.replace('127.0.0.1', 'localhost')}/plain?${new URLSearchParams({ body: course.frame(address) })}`;
  await course.open('ana', '');
  const opened = page.waitForEvent('popup');
  await page.evaluate((address) => void open(address), foreign(course.launch()));
  const popup = await opened;
  await popup.waitForLoadState();
  await expect(warningOf(await course.game(popup))).toBeEmpty();
  expect(await page.evaluate(() => window.calls[0])).toEqual(['LMSInitialize', '', '0']);

  await page.goto(course.launch());
  await expect(warningOf(await course.game())).toContainText('nothing here is recorded');
});

test('any title makes a manifest that is XML', async ({ course, page }) => {
  course.upload(packaged('game=snake', `</title>第 1 周 & "it's"\0${'😀'.repeat(300)}`));
  const title = await page.evaluate(
    (xml) =>
      new DOMParser().parseFromString(xml, 'text/xml').querySelector('item > title').textContent,
    course.manifest,
  );
  expect([title.slice(0, 23), [...title].length]).toEqual([`</title>第 1 周 & "it's" `, 200]);
});

test('a set carries the AI of only its exercises’ games', () => {
  const gameFor = (exercises) =>
    packagedPage(new URLSearchParams({ practice: 'own', exercises }))[0];
  expect(gameFor('game=snake&question=game%3Dothello')).toBe('snake');
  expect(gameFor('')).toBe('tictactoe');
  expect(gameFor('game=othello&seed=1|game=Othello')).toBe('othello');
  expect(gameFor('game=snake&seed=1|game=othello&answer=win')).toBe('all');
});
