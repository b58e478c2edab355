// The position editor's tools.

import { html } from 'lit-html';
import { button, when } from '../../lib/elements';
import type { PanelMaker } from '../../ui/ui';

export const edit: PanelMaker = (ui) => {
  ui.arcade.send('edit');
  return {
    render() {
      const { words, game, view } = ui;
      const label = (tool: string): string => words.say(`${game.name}-tool-${tool}`);
      const brush = view.mode.type === 'edit' && view.mode.brush;
      const mover = view.players.find(({ side }) => side.isToMove)?.side.name;
      return html`<p class="soft">${words.say('edit-help')}</p>
        <div class="buttons">
          ${game.editor?.brushes.map((tool) => html`<button type="button" aria-pressed=${String(tool === brush)} @click=${ui.sends({ tool })}>${label(tool)}</button>`)}
        </div>
        <div class="buttons">
          ${game.editor?.buttons.map((tool) => button(label(tool), ui.sends({ tool }), 'small'))}
        </div>
        ${mover && when(ui.opened.layout !== 'wide', () => html`<p>${words.say('edit-to-move', { side: mover })}</p>`)}
        <div class="buttons">
          ${button(words.say('edit-done'), ui.sends('finishEditing'), 'primary')}
          ${button(words.say('undo'), ui.sends('undo'), '', view.canUndo)}
          ${button(words.say('cancel'), ui.sends('cancelEditing'))}
        </div>`;
    },
    close: () => ui.view.mode.type === 'edit' && ui.arcade.send('finishEditing'),
  };
};
