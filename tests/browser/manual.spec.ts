// The manual, as the site has it.

import fs from 'node:fs';
import path from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { DIST } from '../../www/tools/browser';
import { expect, test } from './harness';

const read = (file) => fs.readFileSync(path.join(DIST, file), 'utf8');

test('the manual has every page, and each of its links leads to a file and a heading', () => {
  const pages = fs.readdirSync(path.join(DIST, 'manual')).filter((name) => name.endsWith('.html'));
  const written = fs.readdirSync(path.join(DIST, '../docs'));
  expect(pages).toEqual(expect.arrayContaining(written.map((name) => name.replace(/md$/, 'html'))));
  const links = pages.flatMap((name) =>
    [...read(`manual/${name}`).matchAll(/<(?:a href|img src)="(?!https:)([^"]*)"/g)].map(
      ([, href]) => [name, ...href.split('#')],
    ),
  );
  const isBroken = ([, file, anchor]) =>
    !fs.existsSync(path.join(DIST, file)) ||
    (anchor && !read(file).includes(` id="${decodeURIComponent(anchor)}"`));
  expect(links.length).toBeGreaterThan(300);
  expect(links.filter(isBroken)).toEqual([]);
  expect(read('service-worker.js')).not.toContain('manual/');
});

test('Teach leads to the manual, which fits a phone and keeps the looks', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`${site.url}teach.html?theme=dark`);
  await page.getByRole('link', { name: /Read the manual/ }).click();
  await page.getByRole('link', { name: 'Upload it' }).click();
  await expect(page).toHaveURL(`${site.url}manual/embedding.html?theme=dark#scorm-packages`);
  await expect(page).toHaveTitle('Embedding · Manual · Agent Arcade');
  await expect(page.getByRole('heading', { name: 'SCORM packages' })).toBeInViewport();
  await page.getByText('Contents').click();
  await page.getByRole('navigation', { name: 'Manual' }).getByText('Reference').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Reference');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect((await new AxeBuilder({ page }).exclude('tbody').analyze()).violations).toEqual([]);
  await page.getByRole('button', { name: 'Manual' }).click();
  await page.getByRole('banner').getByRole('link', { name: 'Snake' }).click();
  await expect(page).toHaveURL(`${site.url}index.html?game=snake&theme=dark`);
});
