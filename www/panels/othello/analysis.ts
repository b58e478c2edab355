// A value on every legal square, deepening while the tab is open.

import type { OthelloAnalysis, OthelloQuery } from '../../generated/worker';
import { button, fill, h, setText } from '../../lib/dom';
import { whenChanged } from '../../ui/widget';
import type { Panel } from '../panel';

export const analysis: Panel = (desk) => {
  const { arcade } = desk;
  const { words } = arcade;
  const [status, line, moves] = [h('p.verdict'), h('p.soft'), h('div.buttons')];
  const show = (findings: OthelloAnalysis): void => {
    setText(status, words.tell(findings.status));
    setText(line, findings.line ? words.tell(findings.line) : '');
    const focused = moves.querySelector<HTMLButtonElement>(':focus')?.name;
    fill(
      moves,
      ...findings.moves.map(([square, value]) =>
        button(
          'small',
          {
            name: square,
            'aria-label': words.say('othello-analysis-play', { square, value }),
          },
          () => {
            desk.board.focus();
            arcade.attempt(() => arcade.session.act(square));
          },
          h('strong', {}, square),
          `${findings.isExact ? '=' : '≈'} ${value > 0 ? '+' : ''}${words.tell(value)}`,
        ),
      ),
    );
    if (focused) moves.querySelector<HTMLElement>(`[name=${focused}]`)?.focus();
    desk.setOverlay({ marks: findings.marks });
  };
  const refresh = (): void => {
    desk.setOverlay({ marks: [] });
    desk.study({ type: 'analysis' } satisfies OthelloQuery, arcade.session.step, show);
  };
  const follow = whenChanged(() => arcade.session.status, refresh);
  const update = (): void => {
    follow();
    for (const move of moves.querySelectorAll('button'))
      move.disabled = !arcade.session.isPersonsTurn;
  };
  return { element: h('div.tool', {}, status, line, moves), update };
};
