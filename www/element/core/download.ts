// Downloads that notice a stall, and a network's sign-in page in place of the file.

import { STALL_MS, inTime } from '../../lib/async';
import { matchingPreload } from '../../lib/preload';
import { Problem } from './problem';

/** A cache may hold the bad answer. */
const failed = new Set<string>();

/** As bytes, so that it does not matter which MIME type the server gives a `.wasm`. */
export async function download(url: URL, onBytes?: (count: number) => void): Promise<ArrayBuffer> {
  const stall = new AbortController();
  let timer: number | undefined;
  const wait = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(() => stall.abort(), STALL_MS);
  };
  const cache = failed.has(url.href) ? 'reload' : 'default';
  failed.add(url.href);
  let file: ArrayBuffer;
  try {
    wait();
    const response = await fetch(url, { ...matchingPreload(url), signal: stall.signal, cache });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const watch = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        wait();
        onBytes?.(chunk.length);
        stream.enqueue(chunk);
      },
    });
    file = await new Response(response.body?.pipeThrough(watch)).arrayBuffer();
  } catch (cause) {
    if (stall.signal.aborted) throw new Problem('error-download-stalled');
    // Only another site's file can fail for want of CORS.
    if (cause instanceof TypeError && url.origin === origin)
      throw new Problem('error-download-script');
    throw new Problem('error-download', { url: url.href, detail: String(cause) });
  } finally {
    clearTimeout(timer);
  }
  const isPage = /^\s*(<|$)/.test(new TextDecoder().decode(file.slice(0, 256)));
  if (isPage && !url.pathname.endsWith('.html')) throw new Problem('error-download-page');
  failed.delete(url.href);
  return file;
}

/** A part of the shell that loads on first use. */
export function importPart<T>(load: () => Promise<T>): Promise<T> {
  return inTime(load()).catch((cause: unknown) => {
    throw cause instanceof DOMException
      ? new Problem('error-download-stalled')
      : new Problem('error-download-script');
  });
}
