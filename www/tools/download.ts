import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';

export const DOWNLOAD_BUDGET = 330_000;

/** The gzipped bytes that a new page fetches until it is ready for a move, and at rest. */
export async function firstDownload(page: Page, url: string): Promise<number> {
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.url().startsWith('http')) bodies.push(response.body());
  });
  await page.goto(url);
  await page.evaluate(() => document.querySelector('agent-arcade')?.ready);
  await page.waitForLoadState('networkidle');
  const fetched = await Promise.all(bodies);
  return fetched.reduce((sum, body) => sum + gzipSync(body).length, 0);
}
