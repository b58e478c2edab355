// The form in which an instructor makes an assignment, or changes the open one.

import { html } from 'lit-html';
import { games } from 'virtual:games';
import { Problem } from '../../element/core/problem';
import { Copier } from '../../element/dialogs/copy';
import { type Assignment, readAssignment, writeAssignment } from '../../generated/lab';
import { type Content, button, field, select, typed, when } from '../../lib/elements';
import { download, filePicker } from '../../lib/files';
import { isPrivate } from '../../lib/snippets';
import type { Lab, Part } from './lab';
import { planForm, planOf, usualSettings } from './plan-form';
import { LESSONS } from '../lessons/lessons';
import { questionForm, questionOf, typedQuestion } from './question-form';
import { leftIn, remembered } from './remembered';

/** Each lesson has one. */
export const READY = Object.keys(LESSONS);
/** Just past the most that Rust takes, which then refuses it by name. */
const MAX_BYTES_READ = 2 ** 21 + 1;

/** The lab with another assignment or game, in the same language and theme. */
export function labAddress(name: 'game' | 'assignment', value: string, hash = ''): URL {
  const address = new URL(location.href);
  for (const old of ['game', 'assignment', 'practice', 'exercises'])
    address.searchParams.delete(old);
  address.searchParams.set(name, value);
  return Object.assign(address, { hash });
}

export function openLab(address: URL, tab: string): void {
  history.pushState({ tab }, '', address);
  location.reload();
}

/** The game and the title of each assignment that was being written while none was open. */
function newForms(lab: Lab): [game: string, title: string][] {
  return games.flatMap(({ name }): [string, string][] => {
    const form = leftIn<{ title: string; brief: string }>(lab, 'assignment', name);
    return form && (form.title || form.brief) ? [[name, form.title]] : [];
  });
}

/** Ways to open a ready assignment, or one's own from its file. */
export function assignmentOpener(lab: Lab, tab: string): Content {
  const { words } = lab;
  const go = (address: URL): void => openLab(address, tab);
  const open = async (file: File): Promise<void> => {
    const assignment = readAssignment(
      new Uint8Array(await file.slice(0, MAX_BYTES_READ).arrayBuffer()),
      words,
    );
    go(labAddress('game', assignment.game, writeAssignment(assignment)[1]));
  };
  return html`<div class="buttons">
    ${filePicker(words.say('lab-open-assignment'), ([file]) => file && lab.attempt(() => open(file)), { accept: '.json,.txt' })}
    <span class="soft">${words.say('lab-ready')}</span>
    ${READY.map((name) => button(words.say(`grade-ready-${name}-title`), () => go(labAddress('assignment', name)), 'link'))}
  </div>`;
}

export function assignmentForm(lab: Lab): Part {
  const copier = new Copier(() => lab.update());
  const { title = '', brief = '', questions = [undefined] } = lab.assignment ?? {};
  const {
    value: form,
    keep,
    others,
  } = remembered(lab, 'assignment', {
    ...usualSettings(lab),
    title,
    brief,
    questions: questions.map((question) => typedQuestion(lab, question)),
    // An assignment's own starter is neither replaced by a solution nor kept over an edit unasked.
    hasOwnStarter: lab.assignment ? undefined : true,
  });
  /** With the starter that it was made from, since it is out of date once anything changes. */
  let made: { link: URL; file: string; starter: string } | undefined;
  const elsewhere = newForms(lab).filter(([game]) => lab.assignment ?? game !== lab.game.name);
  const changed = (): void => {
    made = undefined;
    keep();
    lab.update();
  };
  const change = (what: () => unknown) => () => {
    what();
    changed();
  };
  const make = (): void => {
    const [{ game, options, seed, seconds }, { language, text }] = [
      planOf(lab, { ...form, games: '' }),
      lab.drafts,
    ];
    if (form.hasOwnStarter === undefined && text !== lab.drafts.starter)
      throw new Problem('lab-which-starter');
    const assignment: Assignment = {
      title: form.title,
      brief: form.brief,
      game,
      options,
      seed,
      seconds,
      starters: { ...lab.assignment?.starters, ...(form.hasOwnStarter && { [language]: text }) },
      questions: form.questions.map((question) => questionOf(lab, question)),
    };
    const [file, hash] = writeAssignment(assignment);
    const link = new URL(`?game=${game}${hash}`, location.href);
    made = { link, file, starter: text };
  };
  return () => {
    const { words } = lab;
    const { link, file = '' } = made?.starter === lab.drafts.text ? made : {};
    const rows = form.questions.map((question, index) =>
      questionForm(
        lab,
        question,
        index + 1,
        changed,
        change(() => form.questions.splice(index, 1)),
      ),
    );
    const earlier = others().map(({ time, value, take }) =>
      button(
        `${value.title || words.say('grade-untitled')} · ${words.time(time)}`,
        change(take),
        'link',
      ),
    );
    const left = elsewhere.map(([game, title]) =>
      button(
        title || words.say('grade-untitled'),
        () => openLab(labAddress('game', game), 'assign'),
        'link',
      ),
    );
    const starters = [
      ...(form.hasOwnStarter === undefined ? [['', '–'] as const] : []),
      ['true', words.say('lab-starter-written')] as const,
      ['false', words.say(lab.assignment ? 'lab-starter-kept' : 'lab-starter-usual')] as const,
    ];
    const write = (name: 'title' | 'brief'): unknown =>
      typed((text) => change(() => (form[name] = text))());
    return html`<div class="tool">
      <p>${words.say('lab-assign-intro')}</p>
      ${assignmentOpener(lab, 'assign')}
      ${when(left.length, () => html`<div class="buttons"><span class="soft">${words.say('lab-new-forms')}</span>${left}</div>`)}
      ${when(earlier.length, () => html`<div class="buttons"><span class="soft">${words.say('lab-other-forms')}</span>${earlier}</div>`)}
      <div class="columns">
        <div class="tool">
          <label class="stacked"
            >${words.say('lab-assign-title')}<input .value=${form.title} @input=${write('title')}
          /></label>
          <label class="stacked"
            >${words.say('lab-assign-brief')}<textarea
              rows="5"
              .value=${form.brief}
              @input=${write('brief')}
            ></textarea>
          </label>
          <div class="buttons">
            ${field(
              words.say('lab-own-starter'),
              select(
                words.say('lab-own-starter'),
                starters,
                String(form.hasOwnStarter ?? ''),
                (chosen) =>
                  change(() => (form.hasOwnStarter = chosen ? chosen === 'true' : undefined))(),
              ),
            )}
          </div>
        </div>
        ${planForm(lab, form, changed, ['games'])} ${rows}
      </div>
      <div class="buttons">
        ${button(
          words.say('lab-add-question'),
          change(() => form.questions.push(typedQuestion(lab))),
        )}
        ${button(words.say('lab-make-link'), () => lab.attempt(make), 'primary')}
      </div>
      ${
        link &&
        html`<label class="stacked"
            >${words.say('lab-link')}<input readonly .value=${link.href}
          /></label>
          <div class="buttons">
            ${copier.render(words, link.href)}
            ${button(words.say('lab-save-assignment'), () => download('assignment.json', file, 'application/json'))}
            <a href=${link.href} target="_blank">${words.say('lab-try-link')}</a>
          </div>
          ${when(isPrivate(link), () => html`<p class="advice">${words.say('lab-link-private')}</p>`)}`
      }
    </div>`;
  };
}
