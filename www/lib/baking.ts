// Where a single file has its settings.

import { escapeAttribute } from './snippets';

export const SETTINGS = /<body data-settings="[^"]*"/;

export function withSettings(page: string, settings: URLSearchParams): string {
  const body = `<body data-settings="${escapeAttribute(settings.toString())}"`;
  return page.replace(SETTINGS, () => body);
}
