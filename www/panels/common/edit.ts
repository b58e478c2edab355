// The position editor. Each change starts a match from the changed position.

import { button, h } from '../../lib/dom';
import type { Panel } from '../panel';

export const edit: Panel = ({ arcade, board, setOverlay }) => {
  const {
    words,
    config: { game },
  } = arcade;
  const { brushes = [], buttons = [] } = game.editor ?? {};
  const label = (tool: string): string => words.say(`${game.name}-tool-${tool}`);
  const apply = (tool: string): void => arcade.open(arcade.session.table.edited(tool));
  let brush = brushes[0] ?? '';
  const choices = brushes.map((tool) =>
    button('small', { name: tool }, () => choose(tool), label(tool)),
  );
  const choose = (tool: string): void => {
    brush = tool;
    for (const choice of choices) choice.ariaPressed = String(choice.name === tool);
  };
  const finish = (): void => {
    board.stage.closest('.arcade')?.querySelector<HTMLElement>('#tab-play')?.click();
    arcade.session.resume();
    board.focus();
  };
  choose(brush);
  arcade.session.hold();
  setOverlay({ isEditing: true, marks: [], onPoint: () => apply(brush) });
  return {
    element: h(
      'div.tool',
      {},
      h('p.soft', {}, words.say('edit-help')),
      h('div.buttons', {}, ...choices),
      h(
        'div.buttons',
        {},
        ...buttons.map((tool) =>
          button('small', {}, () => arcade.attempt(() => apply(tool)), label(tool)),
        ),
      ),
      button('primary', {}, finish, words.say('edit-done')),
    ),
  };
};
