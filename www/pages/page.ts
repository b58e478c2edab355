// Chooses and builds the page that the address asks for.

import sources from 'virtual:messages/site';
import { h, styleSheet } from '../lib/dom';
import { isOn } from '../lib/page-options';
import { LANG_TAGS, Words, preferredLang } from '../lib/words';
import siteStyles from '../styles/site.css';
import tokens from '../styles/tokens.css';
import { gamePage } from './game';
import { header } from './header';
import { homePage } from './home';

/** `baked` holds an offline file's settings, which the address overrides. */
export function showPage(baked?: URLSearchParams): void {
  const given = [...(baked ?? []), ...new URLSearchParams(location.search)];
  const settings = new Map(given.map(([name, value]) => [name.toLowerCase(), value]));
  const isEmbedded = isOn(settings.get('embed'));
  const game = settings.has('game') || isEmbedded ? gamePage(settings) : undefined;
  const main = h('main', {}, game);
  let top = h('header');
  let leaveHome = new AbortController();

  document.adoptedStyleSheets = [styleSheet(tokens, siteStyles)];
  document.body.className = isEmbedded ? 'embedded' : game ? 'playing' : 'home';
  document.body.replaceChildren(...(isEmbedded ? [] : [top]), main);

  const render = (): void => {
    const words = new Words(preferredLang(settings.get('lang')), sources);
    const shown = game?.state.game ?? '';
    const titleKey = `${shown}-title`;
    document.documentElement.lang = LANG_TAGS[words.lang];
    document.documentElement.dataset.theme = settings.get('theme')?.toLowerCase() ?? 'auto';
    document.title = [words.has(titleKey) && words.say(titleKey), words.say('site-name')]
      .filter(Boolean)
      .join(' · ');
    const next = header({ words, settings, game: shown, hasLinks: !baked, change });
    top.replaceWith(next);
    top = next;
    if (game) return;
    leaveHome.abort();
    leaveHome = new AbortController();
    main.replaceChildren(homePage(words, settings, leaveHome.signal));
  };

  const change = (name: string, value: string): void => {
    settings.set(name, value);
    game?.setAttribute(name, value);
    const address = new URL(location.href);
    address.searchParams.set(name, value);
    // A sandboxed frame has no origin, and may not rewrite its address.
    if (window.origin !== 'null') history.replaceState(null, '', address);
    render();
    top.querySelector<HTMLElement>(`[name=${name}]`)?.focus();
  };

  let titled = game?.state.game;
  game?.addEventListener('arcade-step', ({ detail }) => {
    if (detail.game !== titled) render();
    titled = detail.game;
  });
  render();
}
