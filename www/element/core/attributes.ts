// Reads an element's options from its attributes, and where it stands.

import type { HostFrame, Place } from '../../generated/page';
import { today } from '../../lib/today';

/** Options by name, as typed. Without a value, the default is restored. */
export type Changes = [string, string | undefined][];

/** HTML's own attributes, less `lang`. Any other plain word is taken for an option, so typos show. */
const NOT_OPTIONS = new Set(
  `accesskey autocapitalize autocorrect autofocus class contenteditable dir draggable enterkeyhint
   exportparts height hidden id inert inputmode is itemid itemprop itemref itemscope itemtype
   markdown name nonce part popover role slot spellcheck style tabindex title translate width
   writingsuggestions`.split(/\s+/),
);

function isOption(name: string): boolean {
  return /^[a-z]+$/.test(name) && !name.startsWith('on') && !NOT_OPTIONS.has(name);
}

export function readAttributes(host: Element, names = host.getAttributeNames()): Changes {
  return names.filter(isOption).map((name) => [name, host.getAttribute(name) ?? undefined]);
}

export function watchAttributes(host: Element, onChange: (changes: Changes) => void): void {
  const observer = new MutationObserver((records) => {
    const changed = records.filter(
      ({ attributeName, oldValue }) => host.getAttribute(attributeName ?? '') !== oldValue,
    );
    const changes = readAttributes(
      host,
      changed.map(({ attributeName }) => attributeName ?? ''),
    );
    if (changes.length) onChange(changes);
  });
  observer.observe(host, { attributes: true, attributeOldValue: true });
}

export function placeOf(host: Element): Place {
  // On the site's own page, the attributes are the address.
  const isPage = host.hasAttribute('data-page');
  const query = new URLSearchParams(isPage ? '' : location.search);
  for (const look of ['lang', 'theme']) query.delete(look);
  const twins = [...(host.getRootNode() as ParentNode).querySelectorAll('agent-arcade')].filter(
    (other) => String(readAttributes(other)) === String(readAttributes(host)),
  );
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const frame = window === window.parent ? undefined : frameOf(window.parent);
  return {
    path: location.pathname,
    query: query.toString(),
    element: host.id || String(twins.indexOf(host as never)),
    frame,
    isOwnPage: isPage && !frame,
    isReload: visit?.type !== 'navigate',
    today: today(),
  };
}

/** Only the site's own page asks for this. */
export function changeAddress(changes: Changes): void {
  const address = new URL(location.href);
  for (const [name, value] of changes) {
    for (const given of [...address.searchParams.keys()])
      if (given.toLowerCase() === name) address.searchParams.delete(given);
    if (value !== undefined) address.searchParams.set(name, value);
  }
  address.hash = '';
  history.replaceState(history.state, '', address);
}

/** A page of another origin tells no more than its frames, and the first of each name. */
function frameOf(parent: Window): HostFrame {
  const frames = Array.from({ length: parent.length }, (_, index) => parent[index]);
  const [{ name }, { referrer }, own] = [window, document, frames.indexOf(window)];
  let first = -1;
  try {
    first = frames.indexOf(Reflect.get(parent, name) as Window);
  } catch {
    // It has no frame of that name.
  }
  return { referrer, name: name || String(own), offset: first < 0 ? 0 : own - first };
}
