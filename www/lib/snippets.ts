// The markup that puts a game on a course page. Every value is escaped for where it stands.

export const HOSTS = ['lms', 'html', 'jupyter', 'reveal'] as const;
export type Host = (typeof HOSTS)[number];

export interface Embedding {
  site: URL;
  title: string;
  settings: URLSearchParams;
  /** Tells this game from others with the same settings, so that each is stored apart. */
  id?: string;
}

/** 520 pixels, or on a screen of under 640 the 660 that a board above its controls needs. */
const HEIGHT = 'clamp(520px,(640px - 100vw)*999,660px)';

/** Common servers refuse an address of more than 8 KB. */
const MAX_QUERY_CHARACTERS = 7500;

/** Only the element takes its settings from no address. */
export function fits(host: Host, settings: URLSearchParams): boolean {
  return host === 'html' || settings.toString().length <= MAX_QUERY_CHARACTERS;
}

export function escapeAttribute(text: string): string {
  return text
    .replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replaceAll('&#38;', '&amp;');
}

/** An iframe of a whole page, such as a lesson, without the site's header. */
export function pageFrame(page: URL, title: string, height: number): string {
  const [address, name] = [`${page.href}&embed=1`, title].map(escapeAttribute);
  return `<iframe src="${address}" title="${name}" width="100%" height="${height}" style="border:0"></iframe>`;
}

export function snippet(host: Host, { site, title, settings, id }: Embedding): string {
  const page = new URL(`index.html?${settings.toString()}&embed=1`, site).href;
  const [address, name] = [page, title].map(escapeAttribute);
  const allowed = `clipboard-write${settings.get('view') === 'present' ? '; fullscreen' : ''}`;
  // The referrer tells one course page from another.
  const frame = `title="${name}"${id ? ` name="${escapeAttribute(id)}"` : ''} referrerpolicy="no-referrer-when-downgrade" allow="${allowed}"`;
  switch (host) {
    case 'lms':
      return `<iframe src="${address}" ${frame} width="720" height="520" style="max-width:100%;height:${HEIGHT};border:0"></iframe>`;
    case 'jupyter':
      return `from IPython.display import IFrame\nIFrame(${JSON.stringify(page.replaceAll('"', '%22'))}, width="100%", height=520${id ? `, extras=[${JSON.stringify(`name="${escapeAttribute(id)}"`)}]` : ''})`;
    case 'reveal':
      return `<section><iframe data-src="${address}" ${frame} class="r-stretch" style="border:0"></iframe></section>`;
    case 'html': {
      const attributes = [...settings].map(
        ([name, value]) => ` ${name}="${escapeAttribute(value)}"`,
      );
      return `<script src="${escapeAttribute(new URL('embed.js', site).href)}"></script>\n<agent-arcade${attributes.join('')}></agent-arcade>`;
    }
  }
}

/** Whether only this computer, or its own network, can open an address. */
export function isPrivate({ protocol, hostname }: URL): boolean {
  return (
    !protocol.startsWith('http') ||
    /^(127|10|0|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$|^\[::1?\]$|(^|\.)local(host)?$/.test(
      hostname,
    )
  );
}

/** The folder of a site, from its address as someone typed it. */
export function siteAt(typed: string): URL | undefined {
  const text = typed.trim();
  const address = /^[a-z]+:(?!\d)/i.test(text) ? text : `https://${text}`;
  try {
    const { origin, pathname, protocol } = new URL(address);
    if (/\s/.test(text) || !/^https?:$/.test(protocol)) return undefined;
    return new URL(origin + pathname.replace(/\/?([^/]*\.html)?$/, '/'));
  } catch {
    return undefined;
  }
}
