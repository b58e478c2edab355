// What every page has: its settings, its language and theme, and the header that changes them.

import sources from 'virtual:messages/site';
import { h, styleSheet } from '../lib/dom';
import { Stored, asText } from '../lib/storage';
import { LANG_TAGS, Words, preferredLang } from '../lib/words';
import siteStyles from '../styles/site.css';
import tokens from '../styles/tokens.css';
import { header } from './header';

const REMEMBERED = new Map(['lang', 'theme'].map((name) => [name, new Stored(name, asText)]));

/** The address beats an offline file's baked settings, which beat the stored ones. */
export function readSettings(baked?: URLSearchParams): Map<string, string> {
  const stored = [...REMEMBERED].map(([name, place]) => [name, place.get()] as const);
  const given = [...stored, ...(baked ?? []), ...new URLSearchParams(location.search)];
  return new Map(
    given.flatMap(([name, value]) => (value === undefined ? [] : [[name.toLowerCase(), value]])),
  );
}

interface Page {
  settings: Map<string, string>;
  main: HTMLElement;
  /** The class of the body. `embedded` has no header. */
  kind: string;
  /** The game or page that the header marks. */
  current: () => string;
  isOffline?: boolean;
  /** Called at once, and when the language or theme has changed. */
  render: (words: Words, changed?: [string, string]) => void;
}

/** Gives the function that brings the header and the title up to date. */
export function showFrame({
  settings,
  main,
  kind,
  current,
  isOffline = false,
  render,
}: Page): () => Words {
  let top = h('header');
  document.adoptedStyleSheets = [styleSheet(tokens, siteStyles)];
  document.body.className = kind;
  document.body.replaceChildren(...(kind === 'embedded' ? [] : [top]), main);
  const refresh = (): Words => {
    const words = new Words(preferredLang(settings.get('lang')), sources);
    const titleKey = `${current()}-title`;
    document.documentElement.lang = LANG_TAGS[words.lang];
    document.documentElement.dataset.theme = settings.get('theme')?.toLowerCase() ?? 'auto';
    document.title = [words.has(titleKey) && words.say(titleKey), words.say('site-name')]
      .filter(Boolean)
      .join(' · ');
    main.querySelector('h1.unseen')?.replaceChildren(document.title);
    const next = header({ words, settings, current: current(), hasLinks: !isOffline, change });
    top.replaceWith(next);
    top = next;
    return words;
  };
  const change = (name: string, value: string): void => {
    settings.set(name, value);
    REMEMBERED.get(name)?.set(value);
    const address = new URL(location.href);
    address.searchParams.set(name, value);
    // A sandboxed frame has no origin, and may not rewrite its address.
    if (window.origin !== 'null') history.replaceState(null, '', address);
    render(refresh(), [name, value]);
    top.querySelector<HTMLElement>(`[name=${name}]`)?.focus();
  };
  render(refresh());
  return refresh;
}
