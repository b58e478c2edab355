// The whole game: a graph of who was ahead, and the discs that each move gave away.

import type { Judged, OthelloQuery, OthelloReview, Tone } from '../../generated/worker';
import { button, fill, h, setText } from '../../lib/dom';
import { plot } from '../../lib/plot';
import { swatch } from '../../ui/why';
import { whenChanged } from '../../ui/widget';
import { type Panel, whenLineChanged } from '../panel';

const DISCS = { slip: 2, blunder: 8 };

const toneOf = (loss: number): Tone =>
  loss >= DISCS.blunder ? 'danger' : loss >= DISCS.slip ? 'caution' : loss > 0 ? 'neutral' : 'good';

export const review: Panel = (desk) => {
  const { arcade } = desk;
  const { words } = arcade;
  const [total, graph, list] = [h('p.verdict'), h('div'), h('ol.moments')];
  let moves: Judged[] = [];
  const seek = (step: number): void => arcade.attempt(() => arcade.session.seek(step));
  const follow = (): void => {
    const { step, status } = arcade.session;
    desk.setOverlay({ marks: moves.find((move) => move.step === step)?.marks ?? [] });
    const reach = Math.max(8, ...moves.map(({ lead }) => Math.ceil(Math.abs(lead) / 8) * 8));
    const series = [moves.map(({ step, lead }): [number, number] => [step + 1, lead])];
    fill(
      graph,
      moves.length > 0 &&
        plot({
          label: words.say('othello-review-graph'),
          series,
          x: [0, status.length],
          y: [-reach, reach],
          cursor: step,
          onPick: (x) => seek(Math.round(x)),
        }),
      moves.length > 0 && h('p.soft', {}, words.say('othello-review-graph')),
    );
    list
      .querySelectorAll('button')
      .forEach((row, index) => (row.ariaCurrent = String(moves[index]?.step === step)));
  };
  const entry = ({ step, isBlack, played, best, loss, isExact }: Judged): HTMLElement => {
    const move = {
      step: step + 1,
      side: words.say(isBlack ? 'othello-black' : 'othello-white'),
      played,
    };
    const text =
      loss > 0
        ? words.say('othello-review-loss', {
            ...move,
            best,
            loss: `${isExact ? '' : '≈'}${words.tell(loss)}`,
          })
        : words.say('othello-review-best', move);
    return h(
      'li',
      {},
      button('entry', {}, () => seek(step), swatch(toneOf(loss)), h('span', {}, text)),
    );
  };
  const show = (findings: OthelloReview): void => {
    moves = findings.moves;
    const lost = (byBlack: boolean): number =>
      Math.round(
        moves.filter(({ isBlack }) => isBlack === byBlack).reduce((sum, { loss }) => sum + loss, 0),
      );
    setText(
      total,
      moves.length
        ? words.say('othello-review-total', { black: lost(true), white: lost(false) })
        : words.say('othello-review-empty'),
    );
    fill(list, ...moves.map(entry));
    follow();
  };
  const updates = [
    whenLineChanged(desk, () =>
      desk.study({ type: 'review' } satisfies OthelloQuery, arcade.session.status.length, show),
    ),
    whenChanged(() => arcade.session.status, follow),
  ];
  return {
    element: h('div.tool', {}, total, graph, list),
    update: () => updates.forEach((update) => update()),
  };
};
