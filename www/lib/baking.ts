// Where a single file has its settings.

import { escapeAttribute } from './snippets';

export const SETTINGS = /<body data-settings="[^"]*"/;

export function withSettings(page: string, settings: URLSearchParams): string {
  const body = `<body data-settings="${escapeAttribute(settings.toString())}"`;
  return page.replace(SETTINGS, () => body);
}

/** The games whose AI these settings may need. A practice set needs those of its exercises. */
export function gamesOf(settings: URLSearchParams): string[] {
  const queries = settings.has('practice')
    ? (settings.get('exercises')?.split('|').filter(Boolean) ?? [])
    : [settings.toString()];
  const gameOf = (query: string): string =>
    new URLSearchParams(query.toLowerCase()).get('game')?.trim() ?? '';
  return [...new Set(queries.map(gameOf))];
}
