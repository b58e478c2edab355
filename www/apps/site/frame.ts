// What every page has: its settings, its language and theme, and the header that changes them.

import { html, render } from 'lit-html';
import { options } from 'virtual:games';
import sources from 'virtual:texts/site';
import { type Content, styleSheet, when } from '../../lib/elements';
import { LANG_TAGS, Texts, preferredLang } from '../../lib/lang';
import { followTranslation } from '../../lib/translation';
import siteStyles from '../../styles/site.css';
import tokens from '../../styles/tokens.css';
import { header } from './header';
import { LOOKS, readLook, writeLook } from './looks';

/** The address beats an offline file's baked settings, which beat the stored ones. */
export function readSettings(baked?: URLSearchParams): Map<string, string> {
  const stored = LOOKS.map((name) => [name, readLook(name)] as const).filter(([, value]) => value);
  // A game that is too long for a server comes after the #.
  const fragment = location.hash.startsWith('#load=') ? location.hash.slice(1) : '';
  const given = [...new URLSearchParams(`${location.search}&${fragment}`)].map(
    ([name, value]) => [name.toLowerCase(), value] as const,
  );
  // An address that asks for another deal beats a baked position too.
  const dealsAnew = given.some(
    ([name, value]) => options.dealing.includes(name) && baked?.get(name) !== value,
  );
  // Once the page has gone to a level or away from one, its address says all about the start.
  const isLevel = ([name]: readonly string[]): boolean => options.entries.includes(name!);
  const namesStart = given.some(([name]) => options.dealing.includes(name));
  const isReplaced = given.some(isLevel) || ([...(baked ?? [])].some(isLevel) && namesStart);
  const kept = [...(baked ?? [])].filter(([name]) =>
    name === 'load'
      ? !dealsAnew
      : name === 'game' || !isReplaced || !options.dealing.includes(name),
  );
  return new Map([...stored, ...kept, ...given]);
}

interface Page {
  settings: Map<string, string>;
  /** The class of the body. `embedded` and `framed` have no header. */
  kind: string;
  /** The game or page that the header marks. */
  current: () => string;
  isOffline?: boolean;
  /** The page's own, after the site's. */
  styles?: string;
  main: (words: Texts) => Content;
}

/** Gives the function that draws the page again. */
export function showFrame({
  settings,
  kind,
  current,
  isOffline = false,
  styles = '',
  main,
}: Page): () => void {
  let [words, isMenuOpen] = [new Texts(preferredLang(settings.get('lang')), sources), false];
  const refresh = (): void => {
    const titleKey = `${current()}-title`;
    document.documentElement.lang = LANG_TAGS[words.lang];
    document.documentElement.dataset.theme = settings.get('theme')?.toLowerCase() ?? 'auto';
    document.title = [words.has(titleKey) && words.say(titleKey), words.say('site-name')]
      .filter(Boolean)
      .join(' · ');
    const spec = {
      words,
      settings,
      current: current(),
      hasLinks: !isOffline,
      isMenuOpen,
      setMenu,
      change,
    };
    render(
      html`${when(!/embedded|framed/.test(kind), () => header(spec))}
        <main>${main(words)}</main>`,
      document.body,
    );
  };
  const setMenu = (isOpen: boolean): void => {
    isMenuOpen = isOpen;
    refresh();
  };
  const change = (name: string, value: string): void => {
    settings.set(name, value);
    writeLook(name, value);
    const address = new URL(location.href);
    address.searchParams.set(name, value);
    // A sandboxed frame has no origin, and may not rewrite its address.
    if (window.origin !== 'null') history.replaceState(history.state, '', address);
    words = new Texts(preferredLang(settings.get('lang')), sources);
    setMenu(false);
  };
  document.adoptedStyleSheets = [styleSheet(tokens, siteStyles, styles)];
  document.body.className = kind;
  document.body.replaceChildren();
  followTranslation(document.body);
  document.addEventListener(
    'pointerdown',
    ({ target }) => isMenuOpen && !(target as Element).closest('header') && setMenu(false),
  );
  refresh();
  return refresh;
}

/** An element with these options. It is made once, so that drawing the page again resets no game. */
export function gameElement(
  given: Iterable<readonly [string, string]>,
): HTMLElementTagNameMap['agent-arcade'] {
  const element = document.createElement('agent-arcade');
  // Only known names become attributes: a link must not be able to set `onclick` or `style`.
  for (const [name, value] of given)
    if (options.all.includes(name)) element.setAttribute(name, value);
  return element;
}

/** Gives an element the page's language and theme. */
export function inLooks(element: HTMLElement, settings: Map<string, string>): HTMLElement {
  for (const [name, value] of settings) if (LOOKS.includes(name)) element.setAttribute(name, value);
  return element;
}
