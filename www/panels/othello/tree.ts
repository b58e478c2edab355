// The tree of `alphabeta`, opened along one path. The board shows the node that is open.

import { type TemplateResult, html } from 'lit-html';
import type { OthelloQuery, OthelloReport, TreeLevel, TreeMove } from '../../generated/worker';
import { type Content, field, select, when } from '../../lib/elements';
import { splitAgent } from '../../ui/fields';
import type { PanelMaker } from '../../ui/ui';
import { Analysis, NO_MARKS, type Of } from '../analysis';

const DEPTHS = ['1', '2', '3', '4', '5', '6', '7', '8'];
const USUAL_DEPTH = '4';

export const tree: PanelMaker = (ui) => {
  const chosen = splitAgent(ui.view.agent);
  let depth =
    DEPTHS.find((each) => chosen.name === 'alphabeta' && each === chosen.options.get('depth')) ??
    USUAL_DEPTH;
  /** The open moves, and the level at each depth along them. */
  let [path, levels, about, asked]: [string[], TreeLevel[], string, number] = [[], [], '', 0];
  const analysis = new Analysis<OthelloQuery, Of<OthelloReport, 'tree'>>(
    ui,
    (level) => (levels[asked] = level),
  );
  const open = (moves: string[], kept: number): void => {
    [path, levels] = [moves, levels.slice(0, kept + 1)];
    ui.showTab('inside');
  };
  const branch = (
    { action, value, detail, isBest, canOpen }: TreeMove,
    ply: number,
  ): TemplateResult => {
    const { words } = ui;
    const name = action === 'pass' ? words.say('othello-action-pass') : action;
    const text = html`${value ? html`<strong>${name}</strong>` : html`<s>${name}</s>`}<span
        class="value"
        >${value}</span
      ><span class="soft">${words.tell(detail)}</span>`;
    if (!canOpen)
      return html`<li><div class="entry" aria-current=${String(isBest)}>${text}</div></li>`;
    const isOpen = path[ply] === action;
    const flip = (): void => open([...path.slice(0, ply), ...(isOpen ? [] : [action])], ply);
    return html`<li>
      <button
        type="button"
        class="entry"
        aria-expanded=${String(isOpen)}
        aria-current=${String(isBest)}
        @click=${flip}
      >
        ${text}</button
      >${when(isOpen, () => level(ply + 1))}
    </li>`;
  };
  const level = (ply: number): Content => {
    const shown = levels[ply];
    return (
      shown &&
      html`<div>
        <span class="mover"
          >${ui.words.say(shown.isMax ? 'othello-tree-max' : 'othello-tree-min')}</span
        >
        <ul>
          ${shown.children.map((child) => branch(child, ply))}
        </ul>
      </div>`
    );
  };
  return {
    update() {
      const now = [ui.view.line, ui.view.summary.steps, depth].join();
      if (now !== about) [path, levels, about] = [[], [], now];
      // The open level comes first, and then the root goes on with its count.
      asked = levels[path.length] && !levels[0]?.unpruned ? 0 : path.length;
      analysis.ask({ type: 'tree', depth: Number(depth), path: path.slice(0, asked) });
      const shown = levels[path.length];
      analysis.show(shown?.marks ?? NO_MARKS, path.length ? shown?.position : undefined);
    },
    get onPoint() {
      return path.length ? () => open([], 0) : undefined;
    },
    render() {
      const [{ words }, [root]] = [ui, levels];
      const label = words.say('othello-option-depth');
      const setDepth = (value: string): void => {
        depth = value;
        open([], 0);
      };
      return html`<div class="buttons">
          ${field(
            label,
            select(
              label,
              DEPTHS.map((each) => [each, each]),
              depth,
              setDepth,
            ),
          )}
        </div>
        ${analysis.progress()}
        <p class="verdict">
          ${root && words.say(root.unpruned ? 'othello-tree-nodes' : 'othello-tree-counting', { nodes: root.nodes, unpruned: root.unpruned ?? 0 })}
        </p>
        <div class="tree">${level(0)}</div>
        <p class="soft">${words.say('othello-tree-help')}</p>`;
    },
    close: () => analysis.close(),
  };
};
