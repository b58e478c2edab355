// One lesson: for each idea a prediction and then the algorithm at work, then exercises and a practice set.

import { type TemplateResult, html } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import sources from 'virtual:texts/lessons';
import { type Content, when } from '../../lib/elements';
import { Texts } from '../../lib/lang';
import { isOn } from '../../lib/page-options';
import { gameElement, inLooks } from '../site/frame';
import { deck } from './deck';
import {
  CHOICES,
  type Demonstration,
  LESSONS,
  type Lesson,
  demonstrationOptions,
  exerciseOptions,
} from './lessons';
import { address, lessonLinks } from './links';

/** The one that the address names, or else the first for its game. */
function chosenLesson(settings: Map<string, string>): [string, Lesson] {
  const [name, game] = ['lesson', 'game'].map((option) =>
    settings.get(option)?.trim().toLowerCase(),
  );
  const all = Object.entries(LESSONS);
  return (all.find(([each]) => each === name) ??
    all.find(([, lesson]) => lesson.game === game) ??
    all[0]) as [string, Lesson];
}

export function lecturePage(
  settings: Map<string, string>,
  refresh: () => void,
): (site: Texts) => Content {
  const draw = deck(...chosenLesson(settings), settings, refresh);
  return (site) => draw(new Texts(site.lang, sources));
}

export function lessonPage(
  settings: Map<string, string>,
  refresh: () => void,
): (site: Texts) => Content {
  const [name, lesson] = chosenLesson(settings);
  const isFramed = isOn(settings.get('embed'));
  // The page's own entry in the history keeps them over a reload, and a new visit starts afresh.
  const predictions = { ...(history.state as Record<string, number | undefined> | null) };
  const stepOf = (key: string, { steps }: Demonstration): string => steps[predictions[key] ? 1 : 0];
  const demonstrations = Object.entries(lesson.demonstrations).map(([part, shown]) => {
    const key = `lesson-${name}-${part}`;
    if (shown.isTraining) return { key, shown };
    const element = gameElement(demonstrationOptions(shown, stepOf(key, shown)));
    // Not `inert`, which would hide the position from a screen reader too.
    const hold = (event: Event): void => {
      if (predictions[key] || (event as KeyboardEvent).key === 'Tab') return;
      event.preventDefault();
      event.stopPropagation();
    };
    for (const type of ['click', 'keydown']) element.addEventListener(type, hold, true);
    return { key, shown, element };
  });
  const exercises = Object.entries(lesson.exercises).map(([part, options]) => ({
    key: `lesson-${name}-exercise-${part}`,
    options,
  }));
  const elements = new Map<string, HTMLElement>();
  const practice = gameElement([['practice', name]]);

  const demonstration = (
    words: Texts,
    { key, shown, element }: (typeof demonstrations)[number],
  ): TemplateResult => {
    const predicted = predictions[key];
    const predict = (choice: number): void => {
      if (predictions[key]) return;
      predictions[key] = choice;
      if (window.origin !== 'null') history.replaceState(predictions, '');
      element?.setAttribute('inside', stepOf(key, shown));
      refresh();
    };
    const choice = (number: number): TemplateResult =>
      html`<button
        type="button"
        class=${predicted && number === shown.answer ? 'right' : ''}
        aria-pressed=${String(number === predicted)}
        aria-disabled=${String(Boolean(predicted))}
        @click=${() => predict(number)}
      >
        ${words.say(`${key}-${number}`)}
      </button>`;
    const whole = element
      ? address(settings, 'index.html', Object.entries({ ...shown.options, inside: '1' }))
      : address(settings, 'train.html', Object.entries(shown.options));
    const framed = address(settings, 'train.html', [
      ...demonstrationOptions(shown, stepOf(key, shown)),
      ['embed', '1'],
    ]);
    // A new frame, since a new address for the old one would go into the browser's history.
    const training = keyed(
      framed.href,
      html`<iframe
        src=${framed.href}
        title=${words.say(`${key}-head`)}
        loading="lazy"
        ?inert=${!predicted}
      ></iframe>`,
    );
    element?.classList.toggle('locked', !predicted);
    return html`<section>
      <h2>${words.say(`${key}-head`)}</h2>
      <p>${words.say(key)}</p>
      <div class="predict" role="group" aria-labelledby=${key}>
        <p id=${key}>
          <strong>${words.say('lesson-predict')}</strong> ${words.say(`${key}-question`)}
        </p>
        <div>${CHOICES.map(choice)}</div>
        <p role="status">
          ${when(predicted, () => html`<strong>${words.say(predicted === shown.answer ? 'lesson-right' : 'lesson-wrong')}</strong> ${words.say(`${key}-answer`)}`)}
        </p>
      </div>
      ${element ? inLooks(element, settings) : training}
      <p class="aside">
        ${predicted ? html`${words.say(element ? 'lesson-step-through' : 'lesson-train-on')} <a href=${whole.href} target="_blank">${words.say('lesson-open')}</a>` : words.say('lesson-locked')}
      </p>
    </section>`;
  };

  const exercise = (words: Texts, { key, options }: (typeof exercises)[number]): TemplateResult => {
    const element = elements.get(key) ?? gameElement(exerciseOptions(options, words.say(key)));
    elements.set(key, element);
    element.setAttribute('question', words.say(key));
    return html`<div class="exercise">${inLooks(element, settings)}</div>`;
  };

  return (site) => {
    const words = new Texts(site.lang, sources);
    const lecture = new URL(location.href);
    lecture.searchParams.set('view', 'present');
    return html`${when(!isFramed, () => lessonLinks(settings, words, name))}
      <h1>${words.say(`lesson-${name}-head`)}</h1>
      <p class="lead">${words.say(`lesson-${name}`)}</p>
      <p class="to-lecture"><a href=${lecture.href}>${words.say('lesson-present')}</a></p>
      ${demonstrations.map((each) => demonstration(words, each))}
      <section>
        ${when(exercises.length, () => html`<h2>${words.say('lesson-exercises')}</h2>`)}
        ${exercises.map((each) => exercise(words, each))}
        <p>${words.say(`lesson-${name}-further`)}</p>
      </section>
      <section>
        <h2>${words.say('lesson-practice-set')}</h2>
        ${inLooks(practice, settings)}
      </section>
      ${when(!isFramed, () => html`<a class="play" href=${address(settings, 'lab.html', [exercises.length ? ['game', lesson.game] : ['assignment', name]]).href}>${words.say('lesson-next')}</a>`)}`;
  };
}
