// For instructors: each lesson and ready assignment by the textbook's chapters, with its embed code.

import { type TemplateResult, html } from 'lit-html';
import sources from 'virtual:texts/lessons';
import { Copier } from '../../element/dialogs/copy';
import { type Content, when } from '../../lib/elements';
import { Texts } from '../../lib/lang';
import { escapeAttribute, isPrivate, pageFrame, snippet } from '../../lib/snippets';
import {
  type Demonstration,
  LESSONS,
  type Lesson,
  demonstrationOptions,
  exerciseOptions,
} from './lessons';
import { address, lessonLinks } from './links';

export function teachPage(
  settings: Map<string, string>,
  refresh: () => void,
): (site: Texts) => Content {
  const [site, copier] = [new URL('.', location.href), new Copier(refresh)];

  const item = (
    words: Texts,
    kind: string,
    title: string,
    url: URL,
    code: string,
  ): TemplateResult =>
    html`<li>
      <details>
        <summary><span class="soft">${words.say(`lesson-teach-${kind}`)}</span> ${title}</summary>
        <div class="tool">
          <textarea
            readonly
            rows="4"
            aria-label=${words.say('lesson-teach-code')}
            .value=${code}
          ></textarea>
          <div>
            ${copier.render(words, code)}
            <a href=${url.href} target="_blank">${words.say('lesson-teach-open')}</a>
          </div>
        </div>
      </details>
    </li>`;

  const chapter = (words: Texts, name: string, lesson: Lesson): TemplateResult => {
    const embed = (
      kind: string,
      title: string,
      options: URLSearchParams,
      id: string,
    ): TemplateResult => {
      options.set('lang', words.lang);
      return item(
        words,
        kind,
        title,
        address(settings, 'index.html', options),
        snippet('lms', { site, title, settings: options, id }),
      );
    };
    const [title, whole] = [
      words.say(`lesson-${name}-head`),
      address(settings, 'learn.html', [['lesson', name]]),
    ];
    const frame = pageFrame(
      new URL(`learn.html?lesson=${name}&lang=${words.lang}`, site),
      title,
      800,
    );
    const demonstration = ([part, shown]: [string, Demonstration]): TemplateResult => {
      const head = words.say(`lesson-${name}-${part}-head`);
      const options = demonstrationOptions(shown, shown.steps[0]);
      if (!shown.isTraining) return embed('demonstration', head, options, `${name}-${part}`);
      const url = address(settings, 'train.html', [...options, ['lang', words.lang]]);
      return item(words, 'demonstration', head, url, pageFrame(url, head, 640));
    };
    const [task, link] = [
      words.say(`grade-ready-${name}-title`),
      address(settings, 'lab.html', [['assignment', name]]),
    ];
    return html`<section>
      <h2>${words.say(`lesson-${name}-chapter`)}</h2>
      <p>${words.say(`lesson-${name}-covers`)}</p>
      <ul class="materials">
        ${item(words, 'lesson', title, whole, frame)}
        ${Object.entries(lesson.demonstrations).map(demonstration)}
        ${Object.entries(lesson.exercises).map(([part, options]) => {
          const question = words.say(`lesson-${name}-exercise-${part}`);
          return embed('exercise', question, exerciseOptions(options, question), `${name}-${part}`);
        })}
        ${item(words, 'assignment', task, link, `<a href="${escapeAttribute(link.href)}">${escapeAttribute(task)}</a>`)}
      </ul>
    </section>`;
  };

  return ({ lang }) => {
    const words = new Texts(lang, sources);
    return html`${lessonLinks(settings, words, 'teach')}
      <h1>${words.say('lesson-teach-head')}</h1>
      <p class="lead">${words.say('lesson-teach')}</p>
      <p class="lead manual">
        <a href=${address(settings, 'manual/index.html', []).href}
          >${words.say('lesson-teach-manual')}</a
        >
      </p>
      ${when(isPrivate(site), () => html`<p class="predict">${words.say('lesson-teach-private')}</p>`)}
      ${Object.entries(LESSONS).map(([name, lesson]) => chapter(words, name, lesson))}`;
  };
}
