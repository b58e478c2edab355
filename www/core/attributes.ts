// Reads an element's options from its attributes, and where it stands.

import type { Place } from '../generated/page';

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
  const isFramed = window !== window.parent;
  const frames = Array.from({ length: window.parent.length }, (_, index) => window.parent[index]);
  const frame = isFramed ? [document.referrer, window.name || frames.indexOf(window)] : [];
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return {
    path: location.pathname,
    context: [query, host.id || twins.indexOf(host as never), ...frame].join(' '),
    isOwnPage: isPage && !isFramed,
    isFramed,
    isReload: visit?.type !== 'navigate',
  };
}
