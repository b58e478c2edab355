// Draws the site's icons, its link preview and the README's picture from the built site.
// After a change of looks: npx tsx www/tools/pictures.ts

import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { DIST, launchOptions, serve } from './browser';

const PHONE = { width: 390, height: 664 };
/** Each game's address, and the moves that bring it to something worth seeing. */
const SCENES: [string, string][] = [
  ['game=wumpus&level=4', 'forward left left forward right forward'],
  ['game=snake&level=3', ''],
  ['game=othello&level=5', ''],
];

const site = await serve(sirv(DIST, { dev: true }));
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: PHONE, deviceScaleFactor: 2, hasTouch: true });
const phones = [];
for (const [address, moves] of SCENES) {
  await page.goto(`${site.url}/index.html?${address}&lang=en&resume=0`);
  await page.evaluate(async (moves) => {
    const game = document.querySelector('agent-arcade');
    for (const move of moves.split(' ').filter(Boolean)) await game?.act(move);
    for (let step = 0; !moves && step < 22; step++) await game?.step();
  }, moves);
  await page.waitForTimeout(1500);
  phones.push(`<img src="data:image/png;base64,${(await page.screenshot()).toString('base64')}">`);
}
const logo = await page.locator('link[rel=icon]').getAttribute('href');

async function draw(
  path: string,
  width: number,
  height: number,
  style: string,
  body: string,
): Promise<void> {
  const sheet = await browser.newPage({ viewport: { width, height } });
  const frame = 'margin:0;height:100vh;display:flex;align-items:center;justify-content:center';
  await sheet.setContent(
    `<style>body{${frame};gap:4vh;background:#5b4bdb}img{${style}}</style>${body}`,
  );
  await sheet.screenshot({ path });
}

// A phone may cut a fifth off the icon's edges.
for (const side of [192, 512])
  await draw(`www/public/icon-${side}.png`, side, side, 'height:80vh', `<img src="${logo}">`);
await draw('www/public/preview.png', 1200, 630, 'height:92vh;border-radius:20px', phones.join(''));
await browser.close();
site.close();
