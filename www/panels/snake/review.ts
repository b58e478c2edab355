// Why a game was lost, and the way back to the last step that can be saved.

import { Table } from '../../generated/page';
import type { Inquest, SnakeQuery } from '../../generated/worker';
import { button, fill, h } from '../../lib/dom';
import { legend } from '../../ui/why';
import { whenChanged } from '../../ui/widget';
import { type Panel, whenLineChanged } from '../panel';

export const review: Panel = (desk) => {
  const { arcade } = desk;
  const { words } = arcade;
  const element = h('div.tool', { role: 'status' });
  let inquest: Inquest | undefined;
  const mark = (): void =>
    desk.setOverlay({ marks: arcade.session.isOver ? inquest?.marks : undefined });
  const rescue = (step: number): HTMLElement => {
    const jump = (): void => arcade.session.seek(step);
    const watch = (): void => {
      jump();
      arcade.configure(
        new Map([
          ['agent', 'planner'],
          ['autoplay', '1'],
        ]),
      );
    };
    return h(
      'div.buttons',
      {},
      button('small', {}, () => arcade.attempt(jump), words.say('snake-rescue-jump', { step })),
      button('small', {}, () => arcade.attempt(watch), words.say('snake-rescue-watch')),
    );
  };
  const show = (findings: Inquest): void => {
    inquest = findings;
    const step = findings.rescue ?? undefined;
    fill(
      element,
      h('p.verdict', {}, words.tell(findings.cause)),
      legend(words, findings.marks),
      h(
        'p',
        {},
        step === undefined
          ? words.say('snake-rescue-looking')
          : words.say('snake-rescue-found', { step }),
      ),
      step !== undefined && rescue(step),
    );
    mark();
  };
  const refresh = whenLineChanged(desk, () => {
    inquest = undefined;
    fill(element, h('p.soft', {}, words.say('snake-review-waiting')));
    if (endsInLoss(arcade.session.table))
      desk.study({ type: 'inquest' } satisfies SnakeQuery, arcade.session.status.length, show);
    else desk.stop();
  });
  const follow = whenChanged(() => arcade.session.isOver, mark);
  return {
    element,
    update: () => {
      refresh();
      follow();
    },
  };
};

/** At the end of its line, wherever its cursor stands. */
function endsInLoss(table: Table): boolean {
  const { summary, length } = table.status();
  if (summary.steps === length) return summary.outcome === 'loss';
  const copy = Table.load(table.save());
  copy.seek(length);
  const isLost = endsInLoss(copy);
  copy.free();
  return isLost;
}
