import { games } from 'virtual:games';
import { button, h, icon } from '../lib/dom';
import type { Words } from '../lib/words';

interface HeaderSpec {
  words: Words;
  settings: Map<string, string>;
  /** The game or page on show. */
  current: string;
  /** An offline file has no other pages to link to. */
  hasLinks: boolean;
  change: (name: string, value: string) => void;
}

/** The address of a page of the site, in the same language and theme. */
export function linkTo(settings: Map<string, string>, game?: string, file = 'index.html'): string {
  const query = new URLSearchParams(game ? { game } : {});
  for (const [name, value] of settings)
    if (name === 'lang' || name === 'theme') query.set(name, value);
  return query.size ? `${file}?${query.toString()}` : file;
}

export function header({ words, settings, current, hasLinks, change }: HeaderSpec): HTMLElement {
  const logo = h('img', {
    alt: '',
    src: document.querySelector<HTMLLinkElement>('link[rel=icon]')?.href,
  });
  const brand = h(
    'a.brand',
    { href: hasLinks && linkTo(settings) },
    logo,
    h('span', {}, words.say('site-name')),
  );
  const game = games.find(({ name }) => name === (settings.get('game') ?? current))?.name;
  const pages = [
    ...games.map(({ name }) => ({ name, href: linkTo(settings, name) })),
    ...['learn', 'lab'].map((name) => ({ name, href: linkTo(settings, game, `${name}.html`) })),
  ];
  const links = pages
    .filter(({ name }) => hasLinks || name === current)
    .map(({ name, href }) =>
      h(
        'a',
        { href: hasLinks && href, 'aria-current': name === current && 'page' },
        words.say(`${name}-title`),
      ),
    );
  const otherLang = words.lang === 'en' ? 'zh' : 'en';
  const flipLang = (): void => change('lang', otherLang);
  const flipTheme = (): void => {
    const theme = settings.get('theme') ?? 'auto';
    const isDark =
      theme === 'dark' || (theme !== 'light' && matchMedia('(prefers-color-scheme: dark)').matches);
    change('theme', theme === 'contrast' ? 'light' : isDark ? 'contrast' : 'dark');
  };
  const themeLabel = words.say('site-theme');
  return h(
    'header',
    {},
    brand,
    h('nav', {}, ...links),
    button('pref', { name: 'lang', lang: otherLang }, flipLang, words.say('site-other-language')),
    button(
      'pref',
      { name: 'theme', 'aria-label': themeLabel, title: themeLabel },
      flipTheme,
      icon('M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z'),
    ),
  );
}
