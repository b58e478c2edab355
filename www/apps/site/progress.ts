// What the home page shows of a player's progress. It needs the store, and so loads after the page.

import { showcases as games } from 'virtual:games';
import { loadWords } from '../../element/core/engine';
import { openStore } from '../../element/core/store';
import type { Lang } from '../../lib/lang';
import { today } from '../../lib/today';

export interface Progress {
  /** By game: the level to play next, and the day's result once it is won. */
  games: Record<string, { next: number; today?: string } | undefined>;
  /** Level 0 is free play. */
  resumes?: { game: string; level: number; label: string };
  streak?: string;
}

export async function readProgress(lang: Lang): Promise<Progress> {
  const store = await openStore();
  const words = await loadWords(lang);
  const progress: Progress = { games: {} };
  for (const { name, resultKey } of games) {
    const overview = store.progress(name, today());
    if (!overview) continue;
    const { next, today: count, resumes: level, streak } = overview;
    const result = count === undefined ? undefined : words.say(resultKey, { count });
    progress.games[name] = { next, today: result };
    progress.streak = streak ? words.say('levels-streak', { count: streak }) : undefined;
    if (level === undefined) continue;
    const label = level ? words.say(`${name}-level-${level}`) : words.say('free-play');
    progress.resumes = { game: name, level, label };
  }
  return progress;
}
