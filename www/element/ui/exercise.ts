// An instructor's exercise, or a move from the review that is to be bettered.

import { type TemplateResult, html, nothing } from 'lit-html';
import type { ExerciseView } from '../../generated/page';
import { type Content, ICONS, button, icon, iconButton, when } from '../../lib/elements';
import { pad } from './controls';
import { help } from './help';
import { playerCard } from './players';
import { working } from './reason';
import { sentence, stage } from './stage';
import { percepts, score } from './status';
import type { Ui } from './ui';

type Mode = ExerciseView & { type: string };

export function exercisePage(ui: Ui, mode: Mode): TemplateResult {
  const { view, words, board } = ui;
  const standing = (): Content =>
    view.players.length ? html`${playerCard(ui, 1)}${playerCard(ui, 0)}` : score(ui);
  // The board comes first, so that it is what gets the focus, and so it must point to the question.
  board.canvas.setAttribute('aria-describedby', 'question');
  return html`<div class="table">
      ${stage(ui)}
      <div class="above" ?hidden=${!ui.shows('status') && !(mode.canTryAgain && view.takesMoves)}>
        <div class="standing">
          ${when(ui.shows('status'), standing)}
          ${when(mode.canTryAgain && view.takesMoves, () => iconButton(words.say('try-again'), ICONS.retry, ui.sends('retry')))}
        </div>
      </div>
      ${percepts(ui)}
    </div>
    <div class="side">${exercise(ui, mode)}</div>`;
}

export function exercise(ui: Ui, mode: Mode): TemplateResult {
  const { view, words } = ui;
  const isPractice = mode.type === 'practice';
  const result = mode.isCorrect === undefined ? undefined : mode.isCorrect ? 'right' : 'wrong';
  const heading = isPractice ? words.say('practice-title') : mode.question;
  // Where there is little room, the percepts under the board say the same.
  const isTold = ui.opened.layout === 'wide' && !mode.asksForCell && !view.players.length;
  const story = view.ending?.lines ?? (isTold ? view.narration : []);
  const choices = mode.choices.map(
    (name, index) =>
      html`<button
        type="button"
        class="choice"
        data-result=${name === mode.answer ? result : nothing}
        @click=${ui.sends({ choose: index })}
      >
        <strong>${String.fromCharCode(65 + index)}</strong> ${name}
        ${when(name === mode.answer, () => icon(mode.isCorrect ? ICONS.right : ICONS.close))}
      </button>`,
  );
  const buttons = html`<div class="actions">
    ${when(mode.canTryAgain && !view.takesMoves, () => button([icon(ICONS.retry), html`${words.say('try-again')}`], ui.sends('retry'), result === 'wrong' ? 'action primary' : 'action'))}
    ${when(isPractice && (!mode.feedback || result === 'wrong'), () => button(words.say('practice-answer'), ui.sends('showAnswer'), 'action'))}
    ${when(isPractice, () => button(words.say('practice-end'), ui.sends('endPractice'), mode.isCorrect ? 'action primary' : 'action'))}
  </div>`;
  return html`<div
      class="question scrolls ${heading.length > 60 ? 'long' : ''}"
      tabindex=${heading.length > 60 ? 0 : nothing}
    >
      <h2 id="question">${heading || words.tell(mode.task)}</h2>
      ${when(heading, () => html`<p>${sentence(ui, words.tell(mode.task))}</p>`)}
      ${when(mode.wasRight && !mode.isCorrect, () => html`<p class="soft">${words.say('exercise-was-right')}</p>`)}
      ${when(!isPractice, () => help(ui))}
    </div>
    ${when(story.length, () => html`<p class="story scrolls" tabindex="0">${story.map((line) => words.tell(line)).join(words.say('sentence-gap'))}</p>`)}
    ${when(choices.length, () => html`<div class="choices scrolls">${choices}</div>`)}
    ${working(ui, words.say('why-title-thinking'))}
    <div class="answering ${mode.feedback ? 'told' : ''}">
      <div role="status">
        ${
          mode.feedback &&
          html`<div class="card feedback" data-result=${result ?? nothing}>
            ${result && html`<h2>${words.say(`exercise-${result}`)}</h2>`}
            <p>${sentence(ui, words.tell(mode.feedback))}</p>
          </div>`
        }
      </div>
      ${when(view.takesMoves, () => pad(ui))}${when(isPractice || (mode.canTryAgain && !view.takesMoves), () => buttons)}
    </div>`;
}
