// Starts a download before the script that needs it has come. Safari hands a preloaded file of the
// page's own origin only to a request without CORS, and would otherwise download it twice.

function hasLink(url: URL): boolean {
  return [...document.querySelectorAll('link')].some(({ href }) => href === url.href);
}

export function preload(url: URL): void {
  if (hasLink(url)) return;
  const crossOrigin = url.origin === origin ? null : '';
  const link = { rel: 'preload', as: 'fetch', crossOrigin, href: url.href };
  document.head.append(Object.assign(document.createElement('link'), link));
}

/** What a request must say in order to be given the preloaded file. */
export function matchingPreload(url: URL): RequestInit {
  return url.origin === origin && hasLink(url) ? { mode: 'no-cors', credentials: 'include' } : {};
}
