// Reads options from the element's attributes.

import type { Changes } from './config';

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
  return new Map(names.filter(isOption).map((name) => [name, host.getAttribute(name)]));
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
    if (changes.size) onChange(changes);
  });
  observer.observe(host, { attributes: true, attributeOldValue: true });
}
