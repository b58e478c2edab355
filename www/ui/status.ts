// What the game says about itself: score and facts, its end, a prompt, and what went wrong.

import type { Arcade } from '../core/arcade';
import { button, fill, h, icon, setText } from '../lib/dom';
import { playAgain } from './hand';
import { type Widget, whenChanged } from './widget';

export function status(arcade: Arcade): Widget {
  const { words } = arcade;
  const figures = (['score', 'steps', 'seed'] as const).map((name) => ({ name, value: h('dd') }));
  // Where a game has secrets, its notices draw conclusions for the player.
  const isCoachHidden = arcade.config.game.hasSecrets && arcade.config.hidden.has('hint');
  const facts = h('ul.facts');
  const notice = h('p.notice', { role: 'status' });
  const list = figures.map(({ name, value }) =>
    h('div', {}, h('dt', {}, words.say(`status-${name}`)), value),
  );
  return {
    element: h('div.status', {}, h('dl.figures', {}, ...list), facts, notice),
    update: whenChanged(
      () => arcade.session.status,
      ({ summary, ...now }) => {
        for (const { name, value } of figures) {
          setText(value, name === 'seed' ? String(summary.seed) : words.tell(summary[name]));
        }
        const best = arcade.keeper.best();
        const record = best === undefined ? [] : [{ key: 'status-best', args: { score: best } }];
        fill(facts, ...[...now.facts, ...record].map((fact) => h('li', {}, words.tell(fact))));
        setText(
          notice,
          now.notice && !arcade.session.autoplay && !isCoachHidden ? words.tell(now.notice) : '',
        );
      },
    ),
  };
}

export function ending(arcade: Arcade, review?: () => void): Widget {
  const { words, config } = arcade;
  const element = h('div.ending', { role: 'status' });
  const again = button('primary', {}, () => playAgain(arcade), words.say('play-again'));
  const render = ({ epilogue, summary }: Arcade['session']['status']): void => {
    const [headline, ...rest] = epilogue.map((line) => words.tell(line));
    element.dataset.outcome = summary.outcome;
    if (headline === undefined) return fill(element);
    const lines = h('p', {}, h('strong', {}, headline), ...rest.map((line) => ` ${line}`));
    fill(
      element,
      lines,
      h(
        'div.buttons',
        {},
        !config.hidden.has('new') && again,
        review && button('small', {}, review, words.say('review')),
      ),
    );
  };
  return { element, update: whenChanged(() => arcade.session.status, render) };
}

/** A line over the board while the game waits for something that is not obvious. */
export function prompt(arcade: Arcade, frame: HTMLElement): Widget {
  const element = h('p.prompt');
  const isTouched = matchMedia('(pointer: coarse)').matches;
  const key = (): string | undefined => {
    const { session } = arcade;
    if (session.isHeld && session.status.opponentToMove) return 'prompt-held';
    const waits = session.isPersonsTurn && !session.isTicking && !session.insight;
    if (session.game.controls.input !== 'steering' || !waits) return undefined;
    if (isTouched) return 'prompt-swipe';
    if (!frame.matches(':focus-within')) return 'prompt-click';
    return session.step === 0 ? 'prompt-start' : 'prompt-paused';
  };
  return {
    element,
    update: whenChanged(key, (key) => setText(element, key ? arcade.words.say(key) : '')),
  };
}

export function problems(arcade: Arcade): Widget {
  const { words } = arcade;
  const element = h('div.problems', { role: 'alert' });
  const label = { 'aria-label': words.say('dismiss') };
  const close = button(
    'plain',
    label,
    () => arcade.dismissProblems(),
    icon('M6 6l12 12M18 6 6 18'),
  );
  const render = (problems: Arcade['problems']): void => {
    const lines = problems.map((problem) => h('p', {}, words.tell(problem)));
    fill(element, ...(lines.length ? [h('div', {}, ...lines), close] : []));
  };
  return { element, update: whenChanged(() => arcade.problems, render) };
}
