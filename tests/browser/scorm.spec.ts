// SCORM packages, in the scorm-again runtime.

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
  expect(calls.filter(([, , error]) => error !== '0')).toEqual([]);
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
