// The built site on loopback, and a quiet Chromium to open it in.

import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import type { LaunchOptions } from '@playwright/test';

export const DIST = path.resolve(import.meta.dirname, '../../dist');

export const launchOptions: LaunchOptions = {
  // Set by xtask. Without it, Playwright takes its own.
  executablePath: process.env.CHROMIUM,
  args: [
    // Without a graphics card Chromium would emulate one, which is far slower than doing without.
    '--disable-gpu',
    '--disable-software-rasterizer',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
  ],
};

/** Serves on loopback, on any free port unless one is given. */
export async function serve(
  handler: http.RequestListener,
  port = 0,
): Promise<{ url: string; close: () => void }> {
  const server = http.createServer(handler);
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const close = (): void => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close };
}
