// The position editor's tools.

import { type TemplateResult, html } from 'lit-html';
import { openStore } from '../../core/store';
import { ICONS, button, iconButton, when } from '../../../lib/elements';
import type { PanelMaker } from '../../ui/ui';
import { Thumbnails } from './thumbnails';

export const edit: PanelMaker = async (ui) => {
  const [store, thumbnails] = [await openStore(), new Thumbnails(ui)];
  let drawings = ui.view.resumes ? store.drawings(ui.game.name) : [];
  /** The key of the drawing that one more click deletes. */
  let toDelete: string | undefined;
  const drawing = ([key, replay]: [string, string], index: number): TemplateResult => {
    const [{ words }, number] = [ui, index + 1];
    const remove = (): void => {
      store.removeDrawing(key);
      drawings = drawings.filter(([other]) => other !== key);
      ui.update();
    };
    const ask = (): void => {
      toDelete = key === toDelete ? undefined : key;
      ui.update();
    };
    return html`<span class="drawing">
      <button
        type="button"
        aria-label=${words.say('edit-drawing', { number })}
        @click=${ui.sends({ openDrawing: replay })}
      >
        ${thumbnails.of(key, replay, true)}
      </button>
      ${iconButton(words.say('edit-remove-drawing', { number }), ICONS.close, ask)}
      ${when(key === toDelete, () => button(words.say('edit-remove-sure'), remove, 'small'))}
    </span>`;
  };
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
          ${button(words.say('redo'), ui.sends('redo'), '', view.canRedo)}
          ${button(words.say('cancel'), ui.sends('cancelEditing'))}
        </div>
        ${when(
          drawings.length,
          () =>
            html`<p class="soft">${words.say('edit-drawings')}</p>
              <div class="buttons">${drawings.map(drawing)}</div>`,
        )}`;
    },
  };
};
