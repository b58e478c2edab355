// Keeps one whole version of the games, for when there is no network or the server has moved on.
//
// A newer version waits until no tab uses this one, and only then removes its files. Until then
// a file with a hash in its name is taken from whichever version has it.

import { files, version } from 'virtual:kept-files';

/** A network that answers no sooner than this is as good as none. */
const PATIENCE_MS = 4000;

interface WorkerEvent extends Event {
  request: Request;
  clientId: string;
  resultingClientId: string;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
/** Other sites may share the origin. */
const prefix = `agent-arcade ${scope} `;
const cacheName = prefix + version;
const isHashed = (file: string): boolean => /^assets\/[\w-]+-\w+\./.test(file);

/** One file at a time, which leaves most of a slow link to a game that is opened meanwhile. */
async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  for (const file of files)
    await cache.add(new Request(file, { cache: isHashed(file) ? 'default' : 'no-cache' }));
}

async function activate(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
  await self.clients.claim();
}

/** The pages that were given a kept file, and so must get the rest from the same version. */
const servedFromCache = new Set<string>();

async function networkFirst(event: WorkerEvent, file: string): Promise<Response> {
  const page = event.resultingClientId || event.clientId;
  const fresh = servedFromCache.has(page) ? undefined : fetch(event.request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh, late]).catch(() => undefined);
  if (answer && answer.status < 500) return answer;
  const kept = await caches.match(file, { cacheName });
  if (!kept) return fresh ?? fetch(event.request);
  servedFromCache.add(page);
  // Anew, since a page may not come from a response that was redirected.
  return new Response(kept.body, kept);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const file = request.url.slice(scope.length).split(/[?#]/)[0] || 'index.html';
  if (isHashed(file)) event.respondWith(caches.match(file).then((kept) => kept ?? fetch(request)));
  else if (files.includes(file)) event.respondWith(networkFirst(event, file));
});
