// The self-contained file, with settings baked in.

import { site } from 'virtual:assets';
import { Problem } from '../core/problem';
import { escapeAttribute } from '../lib/snippets';

let ownSource = '';

/** An offline file has no site to fetch a copy from, so it keeps its own text. */
export function rememberSource(source: string): void {
  ownSource = source;
}

async function source(game: string): Promise<string> {
  if (!site) return ownSource;
  const url = new URL(`offline/${game}.html`, site).href;
  const response = await fetch(url).catch(() => Response.error());
  if (!response.ok) throw new Problem('error-download', { url, detail: `HTTP ${response.status}` });
  return response.text();
}

export async function bake(game: string, settings: URLSearchParams): Promise<string> {
  return (await source(game)).replace(
    /<body data-settings="[^"]*"/,
    () => `<body data-settings="${escapeAttribute(settings.toString())}"`,
  );
}
