// Storage that lasts for the visit. The next student at this computer must find nothing of this one's.

import type { Area, BrowserStorage } from '../../generated/page';

export class Memory {
  readonly areas: Record<Area, Map<string, string>> = {
    tab: new Map(),
    local: new Map(),
    large: new Map(),
  };
  onChange = (): void => undefined;

  readonly storage: BrowserStorage = {
    get: (area, key) => this.areas[area].get(slot(area, key)),
    length: (area, key) => this.storage.get(area, key)?.length ?? 0,
    keys: (area, start) =>
      [...this.areas[area].keys()].filter((key) => key.startsWith(start)).sort(),
    put: (area, key, text, replaced) => {
      if (replaced) this.storage.remove(...replaced);
      this.areas[area].set(slot(area, key), text);
      this.onChange();
      return true;
    },
    remove: (area, key) => void this.areas[area].delete(slot(area, key)),
  };
}

/** A tab's copy is named after its frame's address and referrer, which a platform changes between
 * visits. With one element on the page, its kind alone tells it. */
function slot(area: Area, key: string): string {
  return area === 'tab' ? key.replace(/\/.*/s, '') : key;
}
