// The one list of all that Inside can show: the game's own panels, and each algorithm's steps.

import { type Content, select } from '../../lib/elements';
import type { Ui } from './ui';

/** The one section of Inside that every game has. */
export const STEPS = 'steps';
const REASONS = 'why';

/** A lecture has no tabs, so there it also offers the reasons. */
export function chooser(ui: Ui): Content {
  const { view, game, words } = ui;
  const { inside, tabs, present } = view;
  // Their names come with the first panel.
  if (!ui.shows('tools') || !words.has('inside-show')) return undefined;
  const algorithms = ui.shows('agent') ? game.algorithms.map(([name]) => name) : [];
  const entries = (section: string): [string, string][] => {
    if (section !== STEPS) return [[section, words.say(`${game.name}-panel-${section}`)]];
    if (!algorithms.length) return [[STEPS, words.say('section-steps')]];
    return algorithms.map((name) => [
      `${STEPS}/${name}`,
      words.say('inside-steps-of', { name: words.say(`inside-algorithm-${name}`) }),
    ]);
  };
  const all = tabs.inside.flatMap(entries);
  if (present && ui.shows('why')) all.unshift([REASONS, words.say('inside-reasons')]);
  const algorithm = algorithms.length ? inside?.sides[inside.followed]?.algorithm : undefined;
  const chosen = tabs.open === 'inside' ? tabs.section : REASONS;
  const choose = (value: string): void => {
    const [section, name] = value.split('/');
    if (name) ui.sends({ algorithm: name })();
    else if (section === REASONS) ui.showTab('why');
    else ui.showTab('inside', section);
  };
  const value = algorithm ? `${STEPS}/${algorithm}` : (chosen ?? '');
  return all.length > 1 ? select(words.say('inside-show'), all, value, choose) : undefined;
}
