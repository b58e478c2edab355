// learn.js: a short lesson for each game, made of prose and embedded games.

import { html, nothing } from 'lit-html';
import { games } from 'virtual:games';
import sources from 'virtual:texts/lessons';
import { snippet } from './lib/snippets';
import { Texts } from './lib/lang';
import { gameElement, inLooks, readSettings, showFrame } from './pages/frame';
import { linkTo } from './pages/header';
import { LESSONS } from './pages/lessons';

const settings = readSettings();
const game =
  games.find(({ name }) => name === settings.get('game')?.toLowerCase())?.name ?? 'wumpus';
const sections = Object.entries(LESSONS[game] ?? {}).map(([name, options]) => {
  const embedded = new URLSearchParams({ game, ...options });
  const markup = snippet('html', {
    site: new URL('.', location.href),
    title: '',
    settings: embedded,
  });
  return { key: `lesson-${game}-${name}`, element: gameElement(embedded), markup };
});

showFrame({
  settings,
  kind: 'lesson',
  current: () => 'learn',
  main: (site) => {
    const words = new Texts(site.lang, sources);
    return html`<nav aria-label=${site.say('learn-title')}>
        ${games.map(({ name }) => html`<a href=${linkTo(settings, name, 'learn.html')} aria-current=${name === game ? 'page' : nothing}>${site.say(`${name}-title`)}</a>`)}
      </nav>
      <h1>${words.say(`lesson-${game}-head`)}</h1>
      <p class="lead">${words.say(`lesson-${game}`)}</p>
      ${sections.map(
        ({ key, element, markup }) =>
          html`<section>
            <h2>${words.say(`${key}-head`)}</h2>
            <p>${words.say(key)}</p>
            <p class="task">${words.say(`${key}-try`)}</p>
            ${inLooks(element, settings)}
            <details>
              <summary>${words.say('lesson-markup')}</summary>
              <pre>${markup}</pre>
            </details>
          </section>`,
      )}
      <a class="play" href=${linkTo(settings, game, 'lab.html')}>${words.say('lesson-next')}</a>`;
  },
});
