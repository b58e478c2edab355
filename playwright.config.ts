import { defineConfig } from '@playwright/test';
import { launchOptions } from './www/tools/browser';

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  // A service worker would take requests past the tests' routes.
  use: {
    launchOptions,
    serviceWorkers: 'block',
    // Animation takes a fifth of the time. The monkey, the levels and the hosts are tested with it.
    reducedMotion: 'reduce',
    viewport: { width: 1100, height: 760 },
    locale: 'en-US',
  },
});
