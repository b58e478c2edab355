import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';

export const DOWNLOAD_BUDGET = 350_000;

/** As a browser that is set to save data, for which the AI is fetched only once it is asked. */
export async function saveData(page: Page): Promise<void> {
  await page.addInitScript(
    'Object.defineProperty(navigator.connection, "saveData", { value: true })',
  );
}

/** The gzipped bytes that a new page needs until it is ready for a move, and at rest. */
export async function firstDownload(page: Page, url: string): Promise<number> {
  await saveData(page);
  const addresses: string[] = [];
  page.on('response', (response) => addresses.push(response.url()));
  await page.goto(url);
  await page.evaluate(() => document.querySelector('agent-arcade')?.ready);
  await page.waitForLoadState('networkidle');
  // The browser does not always keep a body that the page has read as a stream.
  const fetched = await Promise.all(
    addresses
      .filter((address) => address.startsWith('http'))
      .map(async (address) => (await page.request.get(address)).body()),
  );
  return fetched.reduce((sum, body) => sum + gzipSync(body).length, 0);
}
