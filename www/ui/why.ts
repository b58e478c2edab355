// "Why this move": the agent's sentence, its ranked alternatives, and the legend of its marks.

import { type Arcade, GUEST } from '../core/arcade';
import type { Insight } from '../core/insights';
import { type Mark, type Tone, paintSwatch } from '../generated/page';
import type { Alternative, Explanation } from '../generated/worker';
import { button, fill, h, setText } from '../lib/dom';
import type { Words } from '../lib/words';
import { agentTitle, splitAgent } from './agent-picker';
import type { Board } from './board';
import { type Widget, whenChanged } from './widget';

/** The rest are under Details. */
const ALTERNATIVES_SHOWN = 4;
const SWATCH_PIXELS = 48;

export function why(arcade: Arcade, board: Board): Widget {
  const { words, config } = arcade;
  const [title, author, reason] = [h('h2'), h('span.author'), h('p.reason')];
  const stop = button('small', {}, () => arcade.session.hold(), words.say('why-stop'));
  const [summary, more] = [h('div'), h('div.more')];
  const details = h('details', {}, h('summary', {}, words.say('why-details')), more);
  const element = h(
    'section.why',
    {},
    h('header', {}, title, author, stop),
    reason,
    summary,
    details,
  );

  const render = (insight: Insight | undefined): void => {
    element.hidden = !insight;
    if (!insight) return;
    const { kind, agent, explanation } = insight;
    setText(title, words.say(`why-title-${kind}`));
    setText(author, agentTitle(arcade, agent));
    setText(reason, explanation ? words.tell(explanation.reason) : '');
    stop.hidden = kind !== 'thinking';
    const showsMarks = kind !== 'reply' || details.open;
    fill(
      summary,
      explanation && ranking(words, explanation),
      explanation && showsMarks && legend(words, explanation.marks),
      explanation?.note && h('p.note', {}, words.tell(explanation.note)),
    );
    if (!details.open) return;
    const idea =
      agent !== GUEST && words.say(`${config.game.name}-agent-${splitAgent(agent).name}-idea`);
    fill(
      more,
      h('p.soft', {}, idea),
      h('ul', {}, ...(explanation?.alternatives ?? []).map((each) => breakdown(words, each))),
    );
  };
  details.addEventListener('toggle', () => {
    board.showsReplies = details.open;
    board.schedule();
    render(arcade.session.insight);
  });
  return { element, update: whenChanged(() => arcade.session.insight, render) };
}

function ranking(words: Words, { alternatives, measure }: Explanation): HTMLElement | undefined {
  if (!measure || alternatives.length === 0) return undefined;
  const shown = alternatives.slice(0, ALTERNATIVES_SHOWN);
  const values = shown.map(({ value }) => value);
  // The better, the longer. Where some values are below zero, the worst is a stub.
  const [least, high] = [Math.min(...values), Math.max(...values)];
  const low = least < 0 ? least - 0.08 * (high - least || 1) : 0;
  const percent = (value: number): string => `${(100 * value) / (high - low || 1)}%`;
  const rows = shown.map(({ label, value, chosen }) => {
    const bar = h('span.bar');
    bar.style.width = percent(value - low);
    const cells = [h('td.track', {}, bar), h('td.value', {}, words.tell(value))];
    return h(
      'tr',
      { 'aria-current': chosen && 'true' },
      h('th', { scope: 'row' }, words.tell(label)),
      ...cells,
    );
  });
  return h('table.ranking', {}, h('caption', {}, words.tell(measure)), h('tbody', {}, ...rows));
}

function breakdown(words: Words, { label, value, details }: Alternative): HTMLElement {
  const head = h('strong', {}, `${words.tell(label)} (${words.tell(value)})`);
  return h('li', {}, head, ` ${words.tell(details)}`);
}

export function legend(words: Words, marks: Mark[]): HTMLElement {
  const entries = new Map(
    marks.flatMap((mark) => {
      const named =
        'zone' in mark
          ? mark.zone
          : 'path' in mark
            ? mark.path
            : 'lines' in mark
              ? mark.lines
              : undefined;
      return named?.legend ? [[named.legend, { tone: named.tone, isLine: !('zone' in mark) }]] : [];
    }),
  );
  return h(
    'ul.legend',
    {},
    ...[...entries].map(([key, { tone, isLine }]) =>
      h('li', {}, swatch(tone, isLine), words.say(key)),
    ),
  );
}

export function swatch(tone: Tone, isLine = false): HTMLElement {
  const canvas = h('canvas.swatch', {
    width: SWATCH_PIXELS,
    height: SWATCH_PIXELS,
    'aria-hidden': 'true',
  });
  const context = canvas.getContext('2d');
  if (context) paintSwatch(context, tone, SWATCH_PIXELS, isLine);
  return canvas;
}
