// The play view: the board, one sentence, and the few buttons that apply now.

import { type TemplateResult, html, nothing } from 'lit-html';
import type { Command, ResultView } from '../../generated/page';
import { type Content, ICONS, button, icon, styleSheet, when } from '../../lib/elements';
import endingStyles from '../../styles/ending.css';
import playStyles from '../../styles/play.css';
import { importPart } from '../core/download';
import { resultButtons, resultRows, stars } from '../ui/challenge';
import { sentence, soundButton, stage, toggle } from '../ui/stage';
import type { ScreenMaker, Ui } from '../ui/ui';
import { heading, meter, standings } from './heading';
import { Messenger } from './message';

const CONFETTI = 28;

const sheet = styleSheet(playStyles, endingStyles);

export const makeScreen: ScreenMaker = (ui) => {
  const messenger = new Messenger(ui);
  /** Once a day's game is won. It is 0 while it is being read. */
  let streak: number | undefined;
  const readStreak = async (): Promise<void> => {
    streak = 0;
    const days = await (await importPart(() => import('./dialogs'))).streak(ui);
    if (streak === 0) streak = days;
    ui.update();
  };
  const render = (): TemplateResult => {
    const { result } = ui.view;
    const party = result?.isSuccess && result.isOwn ? result : undefined;
    if (!party || ui.view.challenge?.entry?.[0] !== 'daily') streak = undefined;
    else if (streak === undefined) readStreak().catch(() => undefined);
    const message = messenger.render();
    // The board comes first, so that it is what gets the focus when the element does.
    return html`${stage(ui)}
      <div class="top ${party ? 'party' : ''}">
        ${party ? celebration(ui, party) : html`${heading(ui)}${when(ui.shows('status'), () => meter(ui))}`}
      </div>
      <div class="under swipes">
        ${result ? ending(ui, result, Boolean(party), streak ?? 0) : ui.view.warning ? coach(ui) : html`${standings(ui)}${message}${offers(ui)}`}
      </div>
      ${dock(ui)}${ui.opened.dialog?.()}`;
  };
  return { sheet, render };
};

function celebration(ui: Ui, result: ResultView): TemplateResult {
  const piece = (_: unknown, index: number): TemplateResult =>
    html`<i .style=${`--x:${(index * 37) % 100};--turn:${(index * 53) % 17}`}></i>`;
  return html`<div class="confetti" aria-hidden="true">
      ${Array.from({ length: CONFETTI }, piece)}
    </div>
    ${result.stars === undefined ? html`<span class="medal">${icon(ICONS.right)}</span>` : stars(ui, result.stars)}
    <div role="status"><h2>${ui.words.tell(result.headline)}</h2></div>`;
}

function ending(ui: Ui, result: ResultView, isCelebrated: boolean, streak: number): TemplateResult {
  const { words } = ui;
  const [first, ...others] = resultButtons(ui, result);
  return html`<section class="result">
    <div role="status">
      ${when(!isCelebrated, () => html`<h2>${sentence(ui, words.tell(result.headline))}</h2>`)}
      ${resultRows(ui, result, streak ? [words.say('levels-streak', { count: streak })] : [])}
    </div>
    ${first}
    <div class="others">${others}</div>
  </section>`;
}

function coach(ui: Ui): TemplateResult {
  const { words, view } = ui;
  return html`<section class="coach">
    <div role="alert">
      <h2>${words.say('coach')}</h2>
      <p>${view.warning && sentence(ui, words.tell(view.warning))}</p>
    </div>
    <div class="offers">
      ${when(view.canUndo, () => button([icon(ICONS.undo), html`${words.say('coach-undo')}`], ui.sends('undo'), 'primary'))}
      ${button(words.say('coach-go-on'), ui.sends('resume'), 'outlined')}
    </div>
  </section>`;
}

function tool(
  ui: Ui,
  key: string,
  path: string,
  command: Command,
  { isEnabled = true, isPressed = undefined as boolean | undefined } = {},
): TemplateResult {
  return html`<button
    type="button"
    class="tile ${key}"
    ?disabled=${!isEnabled}
    aria-pressed=${isPressed === undefined ? nothing : String(isPressed)}
    @click=${ui.sends(command)}
  >
    ${icon(path)}<span>${ui.words.say(key)}</span>
  </button>`;
}

function offers(ui: Ui): TemplateResult {
  const { view, words, game } = ui;
  const actions = view.offers.map(({ action, isMain, isAimed }) => {
    const path = game.controls.buttons.find((each) => each.action === action)?.icon ?? '';
    const isCancel = isAimed && view.isAiming;
    return button(
      [
        icon(isCancel ? ICONS.close : path),
        html`${words.say(isCancel ? 'cancel' : `${game.name}-action-${action}`)}`,
      ],
      ui.sends(isAimed ? { aim: !view.isAiming } : { press: action }),
      isMain ? 'primary' : 'outlined',
    );
  });
  const side = view.players.find(({ side }) => side.isToMove)?.side.name ?? '';
  const isCoached = game.hasCoach && ui.shows('hint') && !view.challenge?.task;
  return html`<div class="row">
    ${view.challenge ? tool(ui, 'try-again', ICONS.retry, 'retry', { isEnabled: view.length > 0 || view.challenge.isHelped }) : when(ui.shows('new'), () => tool(ui, 'new-game', ICONS.retry, 'newGame'))}
    <div class="offers">
      ${when(ui.shows('pad') && view.activity === 'waiting', () => actions)}
      ${
        view.activity === 'held'
          ? button(words.say('player-resume', { side }), ui.sends('resume'), 'primary')
          : when(isCoached, () =>
              toggle(
                words.say('coach'),
                view.hasCoach,
                ui.sends({ coach: !view.hasCoach }),
                'small',
              ),
            )
      }
    </div>
    ${soundButton(ui)}
  </div>`;
}

function dock(ui: Ui): TemplateResult {
  const { view, words, game } = ui;
  const isOn = view.activity.startsWith('autoplay');
  const isRunning = view.activity === 'running' || view.activity === 'autoplay';
  const canRun = view.takesMoves && (isRunning || isOn || !view.isBlocked);
  const run = isRunning ? 'pause' : view.summary.steps ? 'resume' : 'start';
  const tools: Content[] =
    game.controls.input === 'steering'
      ? [tool(ui, run, isRunning ? ICONS.pause : ICONS.play, 'togglePause', { isEnabled: canRun })]
      : [
          when(ui.shows('timeline'), () =>
            tool(ui, 'undo', ICONS.undo, 'undo', { isEnabled: view.canUndo }),
          ),
          when(ui.shows('hint'), () =>
            tool(ui, 'hint', ICONS.hint, 'hint', { isEnabled: !view.result }),
          ),
          when(game.pencilMarks.length, () =>
            tool(
              ui,
              'pencil',
              ICONS.pencil,
              { pencil: !view.isPencilOn },
              { isPressed: view.isPencilOn },
            ),
          ),
        ];
  return html`<div class="dock">
    ${when(ui.shows('autoplay'), () => toggle(words.say('autoplay'), isOn, ui.sends({ autoplay: !isOn }), 'tile'))}
    ${tools}${tool(ui, 'view-study', ICONS.book, { study: true })}
  </div>`;
}
