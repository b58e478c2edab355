// What lets the site be installed, and gives a link to it a preview.

import { escapeAttribute } from '../lib/snippets';
import { textsFor } from './messages';

const texts = textsFor('home').en ?? {};
const [name = '', description] = [texts['site-name'], texts['site-description'] ?? ''];

export const webManifest = JSON.stringify({
  name,
  short_name: name,
  description,
  start_url: 'index.html',
  display: 'standalone',
  background_color: '#f6f5fa',
  theme_color: '#5b4bdb',
  icons: [192, 512].map((side) => ({
    src: `icon-${side}.png`,
    sizes: `${side}x${side}`,
    type: 'image/png',
    purpose: 'any maskable',
  })),
});

/** For the head of the games' page. Some apps show a picture only by its whole address, which `site` gives. */
export function headTags(site?: string): string {
  const image = site ? `${site.replace(/\/$/, '')}/preview.png` : 'preview.png';
  const meta = (kind: string, key: string, content: string): string =>
    `<meta ${kind}="${key}" content="${escapeAttribute(content)}">`;
  const preview = { title: name, type: 'website', description, image };
  return [
    '<link rel="manifest" href="app.webmanifest"><link rel="apple-touch-icon" href="icon-192.png">',
    meta('name', 'description', description),
    meta('name', 'twitter:card', 'summary_large_image'),
    ...Object.entries(preview).map(([key, content]) => meta('property', `og:${key}`, content)),
  ].join('');
}
