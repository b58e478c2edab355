// The self-contained file, with settings baked in.

import { site } from 'virtual:assets';
import bindings from 'virtual:bindings';
import { download } from '../core/download';
import { Problem } from '../core/problem';
import { SETTINGS, gamesOf, withSettings } from '../../lib/baking';

let ownSource = '';

/** An offline file has no site to fetch a copy from, so it keeps its own text. */
export function rememberSource(source: string): void {
  ownSource = source;
}

async function source(game: string): Promise<string> {
  if (!site) return ownSource;
  const page = new TextDecoder().decode(await download(new URL(`offline/${game}.html`, site)));
  if (!SETTINGS.test(page)) throw new Problem('error-download-page');
  return page;
}

export async function bake(game: string, settings: URLSearchParams): Promise<string> {
  if (!site && !gamesOf(settings).every((each) => bindings[each]))
    throw new Problem('error-other-file');
  return withSettings(await source(game), settings);
}
