// learn.js: a short lesson for each game, made of prose and embedded games.

import { games } from 'virtual:games';
import sources from 'virtual:messages/lessons';
import { fill, h } from './lib/dom';
import { snippet } from './lib/snippets';
import { Words } from './lib/words';
import { readSettings, showFrame } from './pages/frame';
import { linkTo } from './pages/header';
import { LESSONS } from './pages/lessons';

const settings = readSettings();
const game =
  games.find(({ name }) => name === settings.get('game')?.toLowerCase())?.name ?? 'wumpus';
const main = h('main');

function section(words: Words, name: string, options: Record<string, string>): HTMLElement {
  const key = `lesson-${game}-${name}`;
  const embedded = new URLSearchParams({ game, ...options });
  const markup = snippet('html', {
    site: new URL('.', location.href),
    title: '',
    settings: embedded,
  });
  return h(
    'section',
    {},
    h('h2', {}, words.say(`${key}-head`)),
    h('p', {}, words.say(key)),
    h('p.task', {}, words.say(`${key}-try`)),
    h('agent-arcade', {
      ...Object.fromEntries(embedded),
      lang: words.lang,
      theme: settings.get('theme'),
      resume: 0,
    }),
    h('details', {}, h('summary', {}, words.say('lesson-markup')), h('pre', {}, markup)),
  );
}

showFrame({
  settings,
  main,
  kind: 'lesson',
  current: () => 'learn',
  render: (site, changed) => {
    if (changed?.[0] === 'theme')
      return main
        .querySelectorAll('agent-arcade')
        .forEach((element) => element.setAttribute(...changed));
    const words = new Words(site.lang, sources);
    const lessons = games.map(({ name }) =>
      h(
        'a',
        { href: linkTo(settings, name, 'learn.html'), 'aria-current': name === game && 'page' },
        site.say(`${name}-title`),
      ),
    );
    fill(
      main,
      h('nav', { 'aria-label': site.say('learn-title') }, ...lessons),
      h('h1', {}, words.say(`lesson-${game}-head`)),
      h('p.lead', {}, words.say(`lesson-${game}`)),
      ...Object.entries(LESSONS[game] ?? {}).map(([name, options]) =>
        section(words, name, options),
      ),
      h('a.play', { href: linkTo(settings, game, 'lab.html') }, words.say('lesson-next')),
    );
  },
});
