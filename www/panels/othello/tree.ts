// The tree of `alphabeta`, opened one level at a time. The board shows the node that is open.

import type { Table } from '../../generated/page';
import type { OthelloQuery, TreeLevel, Twig } from '../../generated/worker';
import { button, fill, h, setText } from '../../lib/dom';
import { splitAgent } from '../../ui/agent-picker';
import { labelled } from '../../ui/fields';
import { whenChanged } from '../../ui/widget';
import type { Panel } from '../panel';

const DEPTHS = [1, 2, 3, 4, 5, 6, 7, 8];
const USUAL_DEPTH = '4';

export const tree: Panel = (desk) => {
  const { arcade } = desk;
  const { words } = arcade;
  const depth = h('select', {}, ...DEPTHS.map((plies) => h('option', {}, String(plies))));
  const [counts, root] = [h('p.verdict'), h('div.tree')];
  const chosen = splitAgent(arcade.agent);
  const asked = chosen.name === 'alphabeta' && chosen.options.get('depth');
  depth.value = asked && DEPTHS.includes(Number(asked)) ? asked : USUAL_DEPTH;
  let shown: Table | undefined;
  let isCounted = false;

  const display = (level: TreeLevel, path: string[]): void => {
    const shelf = path.length ? arcade.session.table.read(level.position) : undefined;
    const last = shown;
    shown = shelf?.open(0);
    shelf?.free();
    desk.setOverlay({ table: shown, marks: level.marks, onPoint: shown && (() => refresh()) });
    last?.free();
  };
  const ask = (path: string[], show: (level: TreeLevel) => void): void =>
    desk.study(
      { type: 'tree', depth: Number(depth.value), path } satisfies OthelloQuery,
      arcade.session.step,
      show,
    );
  const count = ({ nodes, unpruned }: TreeLevel): void => {
    isCounted = Boolean(unpruned);
    setText(
      counts,
      unpruned
        ? words.say('othello-tree-nodes', { nodes, unpruned })
        : words.say('othello-tree-counting', { nodes }),
    );
  };
  const open = (path: string[], into: HTMLElement): void => {
    let isBuilt = false;
    ask(path, (level) => {
      if (!path.length) count(level);
      if (isBuilt) return;
      isBuilt = true;
      display(level, path);
      fill(
        into,
        h('span.player', {}, level.isMax ? 'MAX' : 'MIN'),
        h('ul', {}, ...level.twigs.map((twig) => branch(twig, path, level))),
      );
      // Opening this level has called the count off.
      if (path.length && !isCounted) ask([], count);
    });
  };
  const branch = (
    { action, value, detail, isBest, canOpen }: Twig,
    path: string[],
    level: TreeLevel,
  ): HTMLElement => {
    const text = [
      h(value ? 'strong' : 's', {}, action === 'pass' ? words.say('othello-action-pass') : action),
      h('span.value', {}, value),
      h('span.soft', {}, words.tell(detail)),
    ];
    if (!canOpen) return h('li', {}, h('div.entry', { 'aria-current': String(isBest) }, ...text));
    const below = h('div');
    const flip = (): void => {
      const opens = control.ariaExpanded !== 'true';
      control.ariaExpanded = String(opens);
      if (opens) return open([...path, action], below);
      fill(below);
      if (isCounted) desk.stop();
      else ask([], count);
      display(level, path);
    };
    const control = button(
      'entry',
      { 'aria-expanded': 'false', 'aria-current': String(isBest) },
      flip,
      ...text,
    );
    return h('li', {}, control, below);
  };
  const refresh = (): void => {
    desk.setOverlay({ marks: [] });
    open([], root);
  };

  depth.addEventListener('change', refresh);
  desk.signal.addEventListener('abort', () => shown?.free());
  return {
    element: h(
      'div.tool',
      {},
      h('div.buttons', {}, labelled(words.say('othello-option-depth'), depth)),
      counts,
      root,
      h('p.soft', {}, words.say('othello-tree-help')),
    ),
    update: whenChanged(() => arcade.session.status, refresh),
  };
};
