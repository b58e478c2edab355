// A static host at the far end of a slow network.

import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { serve } from '../www/tools/browser';

/** 1.6 Mbit/s. */
const BYTES_PER_MS = 200;
const LATENCY_MS = 150;
const PACKET_BYTES = 1500;
const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript' };

/**
 * Serves a folder gzipped, as a static host does, over one slow link that all requests share. The
 * browser's own throttling would leave out what the service worker fetches.
 */
export function serveSlowly(folder: string): ReturnType<typeof serve> {
  const files = new Map<string, Buffer>();
  for (const name of fs.readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const file = path.join(folder, name);
    if (fs.statSync(file).isFile() && !/^offline|lab-|pyodide|python/.test(name))
      files.set(`/${name.replaceAll(path.sep, '/')}`, gzipSync(fs.readFileSync(file)));
  }
  let freeAt = 0;
  return serve(({ url = '' }, response) => {
    const name = (url.split('?')[0] ?? '').replace(/\/$/, '/index.html');
    const body = files.get(name);
    const send = async (): Promise<void> => {
      // A timer that is late does not make the link slower.
      let sentAt = performance.now() + LATENCY_MS;
      await sleep(LATENCY_MS);
      response.writeHead(body ? 200 : 404, {
        'Content-Type': TYPES[path.extname(name)] ?? 'application/octet-stream',
        'Cache-Control': 'max-age=600',
        ...(body && { 'Content-Encoding': 'gzip', 'Content-Length': body.length }),
      });
      for (let at = 0; body && at < body.length && !response.destroyed; at += PACKET_BYTES) {
        const packet = body.subarray(at, at + PACKET_BYTES);
        sentAt = freeAt = Math.max(freeAt, sentAt) + packet.length / BYTES_PER_MS;
        if (sentAt > performance.now()) await sleep(sentAt - performance.now());
        response.write(packet);
      }
      response.end();
    };
    void send();
  });
}
