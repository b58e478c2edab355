// The board and what floats over it, and the small parts that both views use.

import { type TemplateResult, html } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import { type Content, ICONS, button, iconButton, when } from '../../lib/elements';
import { shares } from '../core/engine';
import type { Ui } from './ui';

/** `cover` is shown in place of the board. */
export function stage(ui: Ui, cover?: Content): TemplateResult {
  const { board, words, game } = ui;
  board.canvas.hidden = Boolean(cover);
  const name = words.say(`${game.name}-title`);
  board.canvas.setAttribute('aria-label', words.say('board-label', { game: name }));
  return html`<div class="stage" ${ref(board.standOn)}>
    ${board.canvas}${cover}${loading(ui) ?? when(!cover, () => prompt(ui))}${notice(ui)}${ui.reader.render()}
  </div>`;
}

/** Pointing at a cell's name lights the cell. */
export function sentence(ui: Ui, text: string): unknown[] {
  const light = (name?: string) => (): void => {
    ui.arcade.session.highlight(name);
    ui.board.schedule();
  };
  return text
    .split(new RegExp(`(${ui.game.cellPattern})`))
    .map((part, index) =>
      index % 2
        ? html`<b class="cell" @pointerenter=${light(part)} @pointerleave=${light()}>${part}</b>`
        : part,
    );
}

export function toggle(
  label: Content,
  isOn: boolean,
  onClick: () => void,
  kind = '',
): TemplateResult {
  return html`<button
    type="button"
    class="switch ${kind}"
    role="switch"
    aria-checked=${String(isOn)}
    @click=${onClick}
  >
    <span class="knob"></span>${label}
  </button>`;
}

export function soundButton(ui: Ui): TemplateResult {
  const { hasSound } = ui.view;
  return iconButton(
    ui.words.say(hasSound ? 'sound-mute' : 'sound-unmute'),
    hasSound ? ICONS.sound : ICONS.mute,
    ui.sends({ sound: !hasSound }),
  );
}

/** What the game waits for, where that is not obvious. */
export function promptOf(ui: Ui): string | undefined {
  const { view, board } = ui;
  const key = (): string | undefined => {
    if (view.isPencilOn) return 'prompt-pencil';
    const waits =
      view.activity === 'waiting' && view.takesMoves && view.summary.steps === view.length;
    if (!view.isClocked || !waits) return undefined;
    if (view.isBlocked) return 'prompt-blocked';
    if (matchMedia('(pointer: coarse)').matches) {
      if (!view.takesSwipes) return undefined;
      return view.summary.steps ? 'prompt-paused-swipe' : 'prompt-swipe';
    }
    if (!document.hasFocus() || !board.canvas.closest('.arcade:focus-within'))
      return 'prompt-click';
    return view.summary.steps ? 'prompt-paused' : 'prompt-start';
  };
  const shown = ui.shows('help') && key();
  return shown ? ui.words.say(shown) : undefined;
}

/** The play view says it under the board instead. */
function prompt(ui: Ui): Content {
  const { isStudy, isPencilOn, isPlayerLow } = ui.view;
  const text = isStudy && promptOf(ui);
  return when(
    text,
    () => html`<p class="prompt ${isPencilOn ? 'slim' : isPlayerLow ? 'high' : ''}">${text}</p>`,
  );
}

/** How much has come of the file that the AI is waiting for. */
function loading({ arcade: { awaited }, words }: Ui): Content {
  if (!awaited) return undefined;
  const label = words.say(awaited.endsWith('.bin') ? 'loading-weights' : 'loading-agents');
  return html`<label class="prompt slim"
    >${label} <progress value=${shares.get(awaited) ?? 0}></progress
  ></label>`;
}

function notice(ui: Ui): TemplateResult {
  const { notice } = ui.view;
  const retry = (): void => {
    ui.sends('dismiss')();
    ui.arcade.retry?.();
  };
  const box = (isError: boolean): Content =>
    when(
      notice?.isError === isError,
      () =>
        html`<div
          class="notice ${isError ? 'error' : 'fades'}"
          @animationend=${ui.sends('dismiss')}
        >
          <div>${notice?.lines.map((line) => html`<p>${ui.words.tell(line)}</p>`)}</div>
          ${notice?.button && button(ui.words.say(notice.button), ui.sends('accept'), 'link')}
          ${when(isError && ui.arcade.retry, () => button(ui.words.say('try-again'), retry, 'link'))}
          ${iconButton(ui.words.say('dismiss'), ICONS.close, ui.sends('dismiss'))}
        </div>`,
    );
  return html`<div class="notices" role="alert">${box(true)}</div>
    <div class="notices" role="status">${box(false)}</div>`;
}
