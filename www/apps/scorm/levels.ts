// A game's levels in a course platform. The score is the share of them that were won without help.

import { openStore } from '../../element/core/store';
import { arcadeOf } from '../../element/mount';
import { today } from '../../lib/today';
import type { Activity } from './main';

interface Suspended {
  game: string;
  stars: number[];
  /** The tab's copies of what was on screen. */
  screen?: [string, string][];
}

export const playLevels: Activity = async ({ settings, platform, memory, show }) => {
  const game = settings.get('game') ?? '';
  const store = await openStore();
  const last = platform?.suspended as Suspended | undefined;
  if (last?.game === game) {
    store.restoreStars(game, Uint8Array.from(last.stars));
    memory.areas.tab = new Map(last.screen);
  }
  const overview = store.progress(game, today());
  settings.set('level', String(overview?.next ?? 1));
  const element = show();
  if (!platform || !overview) return;

  let [reported, hasMoved, isDue] = [0, false, false];
  const save = (): void => {
    isDue = false;
    const stars = store.progress(game, today())?.stars ?? [];
    const earned = stars.reduce((sum, each) => sum + each, 0);
    hasMoved ||= element.state.step > 0;
    if (!hasMoved && !earned) return;
    const state: Suspended = { game, stars };
    platform.keep({ ...state, screen: [...memory.areas.tab] }, state);
    // A commit waits for the network, so only a new star is worth one in the middle of play.
    const won = stars.filter(Boolean).length;
    if (earned > reported) platform.report(won, stars.length, won === stars.length);
    reported = earned;
  };
  // The session writes several records for one event, and cannot be asked anything meanwhile.
  memory.onChange = () => {
    if (!isDue) queueMicrotask(save);
    isDue = true;
  };
  platform.onLeave = () => {
    // The element does this too, but only after the platform has heard our last word.
    arcadeOf(element)?.handle('saveNow');
    save();
  };
};
