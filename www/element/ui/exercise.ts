// An instructor's exercise, or a move from the review that is to be bettered.

import { type TemplateResult, html, nothing } from 'lit-html';
import type { ExerciseView } from '../../generated/page';
import { type Content, ICONS, button, icon, when } from '../../lib/elements';
import { pad } from './controls';
import { help } from './help';
import { working } from './reason';
import { sentence } from './stage';
import type { Ui } from './ui';

export function question({ view: { mode }, words }: Ui): Content {
  if (mode.type !== 'exercise') return undefined;
  return html`<div
    class="question scrolls ${mode.question.length > 60 ? 'long' : ''}"
    tabindex=${mode.question.length > 120 ? 0 : nothing}
  >
    <p class="soft">${words.say('exercise-title')}</p>
    <h2>${mode.question || words.tell(mode.task)}</h2>
  </div>`;
}

export function exercise(ui: Ui, mode: ExerciseView & { type: string }): TemplateResult {
  const { view, words } = ui;
  const isPractice = mode.type === 'practice';
  const result = mode.isCorrect === undefined ? undefined : mode.isCorrect ? 'right' : 'wrong';
  const story =
    view.ending?.lines ?? (mode.asksForCell || view.players.length ? [] : view.narration);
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
  return html`<div class="exercise scrolls">
      ${when(isPractice, () => html`<h2>${words.say('practice-title')}</h2>`)}
      ${when(isPractice || mode.question, () => html`<p>${sentence(ui, words.tell(mode.task))}</p>`)}
      ${when(story.length, () => html`<p class="story">${story.map((line) => words.tell(line)).join(words.say('sentence-gap'))}</p>`)}
      ${when(mode.wasRight && !mode.isCorrect, () => html`<p class="soft">${words.say('exercise-was-right')}</p>`)}
      <div class="choices">${choices}</div>
      ${working(ui, words.say('why-title-thinking'))}
      <div role="status">
        ${
          mode.feedback &&
          html`<div class="card feedback" data-result=${result ?? nothing}>
            ${result && html`<h2>${words.say(`exercise-${result}`)}</h2>`}
            <p>${sentence(ui, words.tell(mode.feedback))}</p>
          </div>`
        }
      </div>
      ${when(!isPractice && ui.opened.layout === 'wide' && !choices.length && !story.length && !mode.feedback, () => html`<p class="soft">${words.say(`${ui.game.name}-rules`)}</p>`)}
      ${when(!isPractice, () => help(ui))}
    </div>
    ${when(view.takesMoves, () => pad(ui))}
    <div class="actions">
      ${when(mode.canTryAgain, () => button([icon(ICONS.retry), html`${words.say('try-again')}`], ui.sends('retry'), result === 'wrong' ? 'action primary' : 'action'))}
      ${when(isPractice && (!mode.feedback || result === 'wrong'), () => button(words.say('practice-answer'), ui.sends('showAnswer'), 'action'))}
      ${when(isPractice, () => button(words.say('practice-end'), ui.sends('endPractice'), mode.isCorrect ? 'action primary' : 'action'))}
    </div>`;
}
