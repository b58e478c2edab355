// What the game says about itself: score and percepts, its end, a prompt, and notices.

import { type TemplateResult, html } from 'lit-html';
import { type Content, ICONS, button, icon, iconButton, when } from '../../lib/elements';
import { toggle } from './controls';
import { sentence, working } from './reason';
import type { Ui } from './ui';

export function score({ view, words }: Ui): TemplateResult {
  const best = view.best === undefined ? [] : [{ key: 'status-best', args: { score: view.best } }];
  return html`<p class="score">
    <span>${words.say('status-score')} <strong>${words.tell(view.summary.score)}</strong></span>
    <span class="soft facts"
      >${[...view.facts, ...best].map((fact) => words.tell(fact)).join(' · ')}</span
    >
  </p>`;
}

export function percepts(ui: Ui): Content {
  const { view, words, game } = ui;
  const chips = view.percepts.map(
    ({ label, isOn, icon: path }) =>
      html`<li class=${isOn ? 'on' : ''}>${when(isOn, () => icon(path))}${words.tell(label)}</li>`,
  );
  const pencil = (): TemplateResult =>
    html`<button
      type="button"
      class="quiet"
      aria-pressed=${String(view.isPencilOn)}
      title=${words.say('pencil-title')}
      @click=${ui.sends({ pencil: !view.isPencilOn })}
    >
      ${icon(ICONS.pencil)}${words.say('pencil')}
    </button>`;
  return when(
    chips.length > 0 && ui.shows('status') && view.mode.type !== 'edit',
    () =>
      html`<div class="percepts">
        <ul>
          ${chips}
        </ul>
        ${when(game.pencilMarks.length, pencil)}${when(ui.opened.layout === 'wide', () => reveal(ui))}
      </div>`,
  );
}

export function reveal(ui: Ui): Content {
  const { isRevealed } = ui.view;
  return when(ui.shows('reveal'), () =>
    toggle(ui.words.say('reveal'), isRevealed, ui.sends({ reveal: !isRevealed }), 'small'),
  );
}

export function ending(ui: Ui): Content {
  const { view, words } = ui;
  if (!view.ending || !ui.shows('status')) return undefined;
  const [headline, ...rest] = view.ending.lines.map((line) => words.tell(line));
  const { decisive } = view.ending;
  const isDealt = !view.isSetUp && view.players.length === 0;
  return html`<section class="card ending" data-outcome=${view.summary.outcome}>
    <div role="status">
      <h2>${headline}</h2>
      ${rest.map((line) => html`<p class="soft">${line}</p>`)}
    </div>
    ${working(ui, words.say('decisive-looking'))}
    ${decisive && html`<p class="decisive">${sentence(ui, words.tell(decisive[1]))}</p>`}
    <div class="buttons">
      ${when(ui.shows('new'), () => button([icon(ICONS.retry), html`${words.say('play-again')}`], ui.sends('playAgain'), 'primary'))}
      ${decisive && when(ui.shows('timeline'), () => button(words.say('decisive-show'), ui.sends({ seek: decisive[0] }), 'outlined'))}
      ${when(ui.shows('new') && isDealt, () => button(words.say(`${ui.game.name}-retry`), ui.sends('retry'), 'link'))}
      ${when(!isDealt && view.offersAnalysis && ui.game.panels.includes('review'), () => button(words.say('tab-review'), () => ui.showTab('review'), 'link'))}
    </div>
  </section>`;
}

/** A line over the board while the game waits for something that is not obvious. */
export function prompt(ui: Ui): Content {
  const { view, game, board } = ui;
  const key = (): string | false => {
    if (view.isPencilOn) return 'prompt-pencil';
    if (
      game.controls.input !== 'steering' ||
      view.activity !== 'waiting' ||
      !view.takesMoves ||
      view.summary.steps < view.length
    )
      return false;
    if (matchMedia('(pointer: coarse)').matches)
      return view.summary.steps ? 'prompt-paused-swipe' : 'prompt-swipe';
    if (!document.hasFocus() || !board.canvas.closest('.arcade:focus-within'))
      return 'prompt-click';
    return view.summary.steps ? 'prompt-paused' : 'prompt-start';
  };
  const shown = ui.shows('help') && key();
  return shown
    ? html`<p class="prompt ${view.isPencilOn ? 'slim' : view.isPlayerLow ? 'high' : ''}">
        ${ui.words.say(shown)}
      </p>`
    : undefined;
}

export function notice(ui: Ui): TemplateResult {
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
