import { type TemplateResult, html, nothing } from 'lit-html';
import { games } from 'virtual:games';
import { icon } from '../../lib/elements';
import type { Texts } from '../../lib/lang';

// Not from `ICONS`, all of which would then be in every page's script.
const DOWN = 'm6 9 6 6 6-6';
const MOON = 'M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z';

interface HeaderSpec {
  words: Texts;
  settings: Map<string, string>;
  /** The game or page on show. */
  current: string;
  /** An offline file has no other pages to link to. */
  hasLinks: boolean;
  /** On a phone, the links are in a menu. */
  isMenuOpen: boolean;
  setMenu: (isOpen: boolean) => void;
  change: (name: string, value: string) => void;
}

/** The address of a page of the site, in the same language and theme. */
export function linkTo(settings: Map<string, string>, game?: string, file = 'index.html'): string {
  const query = new URLSearchParams(game ? { game } : {});
  for (const [name, value] of settings)
    if (name === 'lang' || name === 'theme') query.set(name, value);
  return query.toString() ? `${file}?${query.toString()}` : file;
}

export function header({
  words,
  settings,
  current,
  hasLinks,
  isMenuOpen,
  setMenu,
  change,
}: HeaderSpec): TemplateResult {
  const logo = html`<img
    alt=""
    src=${document.querySelector<HTMLLinkElement>('link[rel=icon]')?.href}
  />`;
  const game = games.find(({ name }) => name === (settings.get('game') ?? current))?.name;
  const pages = [
    ...games.map(({ name }) => ({ name, href: linkTo(settings, name) })),
    ...['learn', 'train', 'lab'].map((name) => ({
      name,
      href: linkTo(settings, game, `${name}.html`),
    })),
  ].filter(({ name }) => hasLinks || name === current);
  const otherLang = words.lang === 'en' ? 'zh' : 'en';
  const flipTheme = (): void => {
    const theme = settings.get('theme') ?? 'auto';
    const isDark =
      theme === 'dark' || (theme !== 'light' && matchMedia('(prefers-color-scheme: dark)').matches);
    change('theme', theme === 'contrast' ? 'light' : isDark ? 'contrast' : 'dark');
  };
  const title = words.say(words.has(`${current}-title`) ? `${current}-title` : 'site-name');
  return html`<header>
    <button
      type="button"
      class="menu"
      aria-expanded=${String(isMenuOpen)}
      @click=${() => setMenu(!isMenuOpen)}
    >
      ${logo}<span>${title}</span>${icon(DOWN)}
    </button>
    <div>
      <a class="brand" href=${hasLinks ? linkTo(settings) : nothing}
        >${logo}<span>${words.say('site-name')}</span></a
      >
      <nav>
        ${pages.map(({ name, href }) => html`<a href=${hasLinks ? href : nothing} aria-current=${name === current || (name === 'learn' && current === 'teach') ? 'page' : nothing}>${words.say(`${name}-title`)}</a>`)}
      </nav>
      <button
        type="button"
        class="pref"
        lang=${otherLang}
        @click=${() => change('lang', otherLang)}
      >
        ${words.say('site-other-language')}
      </button>
      <button
        type="button"
        class="pref"
        aria-label=${words.say('site-theme')}
        title=${words.say('site-theme')}
        @click=${flipTheme}
      >
        ${icon(MOON)}
      </button>
    </div>
  </header>`;
}
