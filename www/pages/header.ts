import { games } from 'virtual:games';
import { button, h, icon } from '../lib/dom';
import type { Words } from '../lib/words';

interface HeaderSpec {
  words: Words;
  settings: Map<string, string>;
  game: string;
  /** An offline file has no other pages to link to. */
  hasLinks: boolean;
  change: (name: string, value: string) => void;
}

/** The address of a game's page, or of the home page, in the same language and theme. */
export function linkTo(settings: Map<string, string>, game?: string): string {
  const query = new URLSearchParams(game ? { game } : {});
  for (const [name, value] of settings)
    if (name === 'lang' || name === 'theme') query.set(name, value);
  return query.size ? `?${query.toString()}` : location.pathname;
}

export function header({ words, settings, game, hasLinks, change }: HeaderSpec): HTMLElement {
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
  const links = games
    .filter(({ name }) => hasLinks || name === game)
    .map(({ name }) => {
      const attributes = {
        href: hasLinks && linkTo(settings, name),
        'aria-current': name === game && 'page',
      };
      return h('a', attributes, words.say(`${name}-title`));
    });

  const otherLang = words.lang === 'en' ? 'zh' : 'en';
  const flipLang = (): void => change('lang', otherLang);
  const flipTheme = (): void => {
    const theme = settings.get('theme') ?? 'auto';
    const isDark =
      theme === 'dark' || (theme !== 'light' && matchMedia('(prefers-color-scheme: dark)').matches);
    change('theme', isDark ? 'light' : 'dark');
  };
  const themeLabel = words.say('site-theme');
  return h(
    'header',
    {},
    brand,
    h('nav', {}, ...links),
    button('tool', { name: 'lang', lang: otherLang }, flipLang, words.say('site-other-language')),
    button(
      'tool',
      { name: 'theme', 'aria-label': themeLabel, title: themeLabel },
      flipTheme,
      icon('M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z'),
    ),
  );
}
