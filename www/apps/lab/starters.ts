// A working agent to start from, for each game and language.

import sources from 'virtual:starters';

export const LANGUAGES = ['python', 'javascript'] as const;
export type Language = (typeof LANGUAGES)[number];

export const EXTENSIONS: Record<Language, string> = { python: 'py', javascript: 'js' };

export function starter(game: string, language: Language): string {
  return sources[`${game}_agent.${EXTENSIONS[language]}`] ?? '';
}
