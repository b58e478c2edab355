// The addresses of the lessons, and the row of links to them.

import { type TemplateResult, html, nothing } from 'lit-html';
import type { Texts } from '../../lib/lang';
import { linkTo } from '../site/header';
import { LESSONS } from './lessons';

/** A page of the site with more parameters, in the same language and theme. */
export function address(
  settings: Map<string, string>,
  file: string,
  given: Iterable<[string, string]>,
): URL {
  const url = new URL(linkTo(settings, undefined, file), location.href);
  for (const [name, value] of given) url.searchParams.set(name, value);
  return url;
}

export function lessonLinks(
  settings: Map<string, string>,
  words: Texts,
  current: string,
): TemplateResult {
  const link = (name: string, url: URL): TemplateResult =>
    html`<a href=${url.href} aria-current=${name === current ? 'page' : nothing}
      >${words.say(`lesson-${name}-name`)}</a
    >`;
  return html`<nav aria-label=${words.say('lesson-all')}>
    ${Object.keys(LESSONS).map((name) => link(name, address(settings, 'learn.html', [['lesson', name]])))}
    ${link('teach', address(settings, 'teach.html', []))}
  </nav>`;
}
