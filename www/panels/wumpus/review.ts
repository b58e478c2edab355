// Each decision of the game, judged by what was known when it was made.

import type { Moment, WumpusQuery, WumpusReview } from '../../generated/worker';
import { button, fill, h, setText } from '../../lib/dom';
import { swatch } from '../../ui/why';
import { type Panel, whenLineChanged } from '../panel';

export const review: Panel = (desk) => {
  const { arcade } = desk;
  const { words } = arcade;
  const [summary, list] = [
    h('p.verdict', { role: 'status' }, words.say('why-title-thinking')),
    h('ol.moments'),
  ];
  let rows: { moment: Moment; control: HTMLElement }[] = [];
  let marked: Moment | undefined;
  const highlight = (): void => {
    const present = rows.find(({ moment }) => moment.step === arcade.session.step)?.moment;
    for (const { moment, control } of rows) control.ariaCurrent = String(moment === present);
    if (present !== marked) desk.setOverlay({ marks: present?.marks });
    marked = present;
  };
  const show = (findings: WumpusReview): void => {
    setText(summary, findings.summary ? words.tell(findings.summary) : '');
    rows = findings.moments.map((moment) => {
      const text = [
        words.say('board-step', { step: moment.step + 1 }),
        ...moment.lines.map((line) => words.tell(line)),
      ].join(words.say('sentence-gap'));
      return {
        moment,
        control: button(
          'entry',
          {},
          () => arcade.attempt(() => arcade.session.seek(moment.step)),
          swatch(moment.tone),
          h('span', {}, text),
        ),
      };
    });
    fill(list, ...rows.map(({ control }) => h('li', {}, control)));
    highlight();
  };
  const refresh = whenLineChanged(desk, () =>
    desk.study({ type: 'review' } satisfies WumpusQuery, arcade.session.status.length, show),
  );
  return {
    element: h('div.tool', {}, summary, list),
    update: () => {
      refresh();
      highlight();
    },
  };
};
