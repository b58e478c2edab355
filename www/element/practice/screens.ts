// What a practice set shows: the student's ID, a question and its working, an exercise, or the total.

import { type TemplateResult, html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { keyed } from 'lit-html/directives/keyed.js';
import { styleMap } from 'lit-html/directives/style-map.js';
import { options } from 'virtual:games';
import type {
  Arg,
  ChoiceView,
  Message,
  PracticeCommand,
  PracticeTotal,
  PracticeView,
  ProblemView,
} from '../../generated/tools';
import { type Content, ICONS, button, icon, typed, when } from '../../lib/elements';
import type { Words } from '../../lib/words';
import type { Figure } from './figure';

export interface Sheet {
  readonly view: PracticeView;
  readonly words: Words;
  readonly theme: string;
  readonly resume: string;
  readonly figure: Figure;
  /** Why the last command was refused. */
  readonly problem?: Message;
  readonly offersFile: boolean;
  readonly savedAs?: string;
  readonly isUnsaved: boolean;
  send(command: PracticeCommand): void;
  saveFile(): void;
}

/** The options that would turn an exercise into something else. */
const NOT_OF_EXERCISES = ['practice', 'exercises', 'student', 'level', 'daily', 'puzzle'];

const result = (isRight?: boolean): string | typeof nothing =>
  isRight === undefined ? nothing : isRight ? 'right' : 'wrong';

const badge = (isRight: boolean): TemplateResult =>
  html`<span class="badge" data-result=${result(isRight)}
    >${icon(isRight ? ICONS.right : ICONS.close)}</span
  >`;

/** With the names of cells picked out. */
function sentence({ words }: Sheet, text: Arg): unknown[] {
  const parts = words.tell(text).split(/(\[\d+,\d+\])/);
  return parts.map((part, at) => (at % 2 ? html`<b class="cell">${part}</b>` : part));
}

function refusal({ problem, words }: Sheet): TemplateResult {
  return html`<p class="refusal" role="alert">${problem && words.tell(problem)}</p>`;
}

/** The second click of a double one would land on the button that has taken its place. */
function mainButton(label: Content, onClick: () => void, kind = 'primary'): TemplateResult {
  return html`<button
    type="button"
    class="main ${kind}"
    @click=${({ detail }: MouseEvent) => detail < 2 && onClick()}
  >
    ${label}
  </button>`;
}

/** Enter in a field, which a sandboxed frame would not let a form have. */
const onEnter =
  (act: () => void) =>
  ({ key, isComposing }: KeyboardEvent): unknown =>
    key === 'Enter' && !isComposing && act();

function onward(sheet: Sheet): TemplateResult {
  const { view, words } = sheet;
  const isLast = view.shown === view.questions.length - 1;
  const isDone = view.total?.answered === view.questions.length;
  const key = !isDone ? 'set-next' : isLast ? 'set-to-total' : 'set-back';
  return mainButton(words.say(key), () => sheet.send('next'));
}

function welcome(sheet: Sheet): TemplateResult {
  const { view, words } = sheet;
  const start = ({ target }: Event): void => {
    const field = (target as Element).closest('.welcome')?.querySelector('input');
    sheet.send({ student: field?.value ?? '' });
  };
  return html`<div class="welcome scrolls">
    <h2>${words.say('set-welcome', { count: view.questions.length })}</h2>
    <p class="soft">${words.say('set-welcome-text')}</p>
    <label class="stacked"
      >${words.say('set-id')}<input
        data-first
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        @keydown=${(event: KeyboardEvent) => onEnter(() => start(event))(event)}
    /></label>
    ${refusal(sheet)}
    <button type="button" class="main primary" @click=${start}>${words.say('set-start')}</button>
  </div>`;
}

function choice(sheet: Sheet, problem: ProblemView, own: ChoiceView, at: number): TemplateResult {
  const { label, area, isChosen, isRight } = own;
  const [left, top, width, height] = (area ?? []).map((share) => `${100 * share}%`);
  const verdict = isRight || isChosen ? isRight : undefined;
  return html`<button
    type="button"
    class="choice ${problem.input}"
    style=${styleMap({ left, top, width, height })}
    aria-pressed=${String(isChosen)}
    data-result=${result(verdict)}
    ?disabled=${isRight !== undefined}
    @click=${() => sheet.send({ choose: at })}
  >
    <span class="box">${icon(verdict === false ? ICONS.close : ICONS.right)}</span>
    <span class=${area ? 'unseen' : ''}>${sheet.words.tell(label)}</span>
  </button>`;
}

function numberField(sheet: Sheet, { input }: ProblemView): TemplateResult {
  return html`<label class="stacked"
    >${sheet.words.say(input === 'chance' ? 'set-your-chance' : 'set-your-number')}<input
      autocomplete="off"
      @input=${typed((text) => sheet.send({ type: text }))}
      @keydown=${onEnter(() => sheet.send('check'))}
  /></label>`;
}

function question(sheet: Sheet, problem: ProblemView): TemplateResult {
  const { view, words } = sheet;
  const { prompt, givens, choices, given, solution } = problem;
  const buttons = (isOnFigure: boolean): TemplateResult[] =>
    choices.flatMap((own, at) =>
      Boolean(own.area) === isOnFigure ? [choice(sheet, problem, own, at)] : [],
    );
  const isRight = view.questions[view.shown]?.[1] ?? false;
  const selection = choices.some(({ isChosen }) => isChosen)
    ? { key: 'set-selected', args: { answer: given } }
    : words.say('set-choose-on-figure');
  const told = givens.map((line) => html`<p class="soft">${words.tell(line)}</p>`);
  const asking = (): TemplateResult =>
    html`<div class="scrolls" tabindex="0">
        <h2 data-first tabindex="-1">${sentence(sheet, prompt)}</h2>
        ${told}
        ${when(sheet.offersFile && view.total?.round !== 1, () => button(words.say('set-save'), () => sheet.saveFile(), 'link'))}
        ${when(buttons(true).length, () => html`<p class="selection" role="status">${sentence(sheet, selection)}</p>`)}
      </div>
      <div class="inputs">${choices.length ? buttons(false) : numberField(sheet, problem)}</div>
      ${refusal(sheet)} ${mainButton(words.say('set-check'), () => sheet.send('check'))}`;
  const solved = ([answer, working]: [Message, Message[]]): TemplateResult =>
    html`<div class="scrolls" tabindex="0">
        <h2 class="verdict" data-result=${result(isRight)} data-first tabindex="-1">
          ${badge(isRight)} ${words.say(isRight ? 'set-right-head' : 'set-wrong-head')}
        </h2>
        <p class="soft">${words.tell(prompt)}</p>
        ${when(!isRight, () => html`<p>${sentence(sheet, { key: 'set-given', args: { answer: given } })}</p>`)}
        <p class="answer">${sentence(sheet, answer)}</p>
        <ol class="working">
          ${working.map((line) => html`<li><span>${sentence(sheet, line)}</span></li>`)}
        </ol>
      </div>
      ${onward(sheet)}`;
  return html`${sheet.figure.render(words.tell(problem.description), buttons(true))}
    <div class="side">
      ${keyed(`${view.total?.round} ${view.shown}`, solution ? solved(solution) : asking())}
    </div>`;
}

/** It is played in an element of its own, like any other exercise. */
function exerciseElement(sheet: Sheet, given: [string, string][]): HTMLElement {
  const element = document.createElement('agent-arcade');
  const { total, shown } = sheet.view;
  // It names what is stored, so a reload goes on with this attempt and no other.
  element.id = `${total?.student} ${total?.round} ${shown}`;
  element.toggleAttribute('data-first');
  const isOption = (name: string): boolean =>
    options.all.includes(name) && !NOT_OF_EXERCISES.includes(name);
  const fixed = { exercise: '1', resume: sheet.resume, lang: sheet.words.lang, theme: sheet.theme };
  for (const [name, value] of [...given, ...Object.entries(fixed)])
    if (isOption(name)) element.setAttribute(name, value);
  element.addEventListener('arcade-answer', ({ detail: { answer, correct } }) =>
    sheet.send({ exercise: { answer, correct, replay: element.save() } }),
  );
  return element;
}

function exercise(sheet: Sheet, given: [string, string][]): TemplateResult {
  const { view, words, theme } = sheet;
  const verdict = view.questions[view.shown]?.[1];
  const key = [view.total?.student, view.total?.round, view.shown, words, theme];
  const giveUp = words.say(view.isGivingUp ? 'set-give-up-sure' : 'set-give-up');
  // Away from where the button that led here was.
  const open = (): TemplateResult =>
    html`${mainButton(giveUp, () => sheet.send('giveUp'), '')}
      <p class="soft">${words.say('set-own-done')}</p>`;
  const judged = (isRight: boolean): TemplateResult =>
    html`<p class="verdict" data-result=${result(isRight)} role="status">
        ${badge(isRight)} ${words.say(isRight ? 'set-right-head' : 'set-gave-up')}
      </p>
      ${onward(sheet)}`;
  return html`<div class="own">
    ${guard(key, () => exerciseElement(sheet, given))}
    <div class="bar">${verdict === undefined ? open() : judged(verdict)}</div>
  </div>`;
}

function summary(sheet: Sheet, { score, total, round, best }: PracticeTotal): TemplateResult {
  const { view, words, offersFile, savedAs } = sheet;
  const row = ([heading, isRight = false]: [Arg, boolean | undefined], at: number): Content =>
    html`<li>
      <button type="button" @click=${() => sheet.send({ review: at })}>
        ${badge(isRight)}<span class="soft">${at + 1}</span>
        <span class="heading">${words.tell(heading)}</span>
        <span class="unseen">${words.say(isRight ? 'set-right-head' : 'set-wrong-head')}</span>
        ${isRight || at >= view.dealt ? icon(ICONS.forward) : html`<strong>${words.say('set-see-why')}</strong>`}
      </button>
    </li>`;
  const handIn = (): TemplateResult =>
    html`<h2>${words.say('set-hand-in')}</h2>
      <label class="stacked"
        >${words.say('set-name')}<input
          autocomplete="name"
          .value=${view.name}
          @input=${typed((name) => sheet.send({ name }))}
      /></label>
      <p class="soft" role="status">
        ${savedAs ? words.say('set-saved', { file: savedAs }) : words.say('set-hand-in-text')}
      </p>`;
  return html`<div class="summary scrolls">
    <div class="results">
      <div class="total">
        <svg class="ring" viewBox="0 0 40 40" aria-hidden="true">
          <circle cx="20" cy="20" r="17" />
          <circle cx="20" cy="20" r="17" pathLength=${total} stroke-dasharray="${score} ${total}" />
          <path d=${ICONS.star} transform="translate(11.6 11.4) scale(.7)" />
        </svg>
        <div>
          <h2 data-first tabindex="-1">${words.say('set-score', { score, total })}</h2>
          <p class="soft">
            ${words.say(best > score ? 'set-round-best' : 'set-round', { round, best })}
          </p>
        </div>
      </div>
      <ol>
        ${view.questions.map((each, at) => row(each, at))}
      </ol>
    </div>
    <div class="side">
      <div class="hand-in">${when(offersFile, handIn)}</div>
      ${when(offersFile, () => mainButton(words.say('set-save'), () => sheet.saveFile()))}
      ${mainButton(words.say('set-new-round'), () => sheet.send('newRound'), offersFile ? '' : 'primary')}
    </div>
  </div>`;
}

export function screen(sheet: Sheet): TemplateResult {
  const { view, words } = sheet;
  const { total, shown, questions } = view;
  const isFinished = shown === questions.length;
  const body = (): Content => {
    if (!total) return welcome(sheet);
    if (view.problem) return question(sheet, view.problem);
    return view.exercise ? exercise(sheet, view.exercise) : summary(sheet, total);
  };
  const progress = ({ student }: PracticeTotal): TemplateResult =>
    html`${when(view.canLeave, () => button(words.say('set-leave', { student }), () => sheet.send('leave'), 'quiet'))}
      <p class="progress soft">
        ${isFinished ? words.say('set-finished') : words.say('set-progress', { number: shown + 1, total: questions.length })}
        <span class="pips" aria-hidden="true">
          ${questions.map(([, verdict], at) => html`<i data-result=${result(verdict)} class=${at === shown ? 'now' : ''}></i>`)}
        </span>
      </p>`;
  return html`<div class="top">
      <strong>${words.tell(view.title)}</strong>${total && progress(total)}
    </div>
    ${when(sheet.isUnsaved, () => html`<p class="advice">${words.say('set-unsaved')}</p>`)}
    <div class="body">${body()}</div>`;
}
