// The markup that puts a game on a course page. Every value is escaped for where it stands.

export const HOSTS = ['lms', 'html', 'jupyter', 'reveal'] as const;
export type Host = (typeof HOSTS)[number];

export interface Embedding {
  site: URL;
  title: string;
  settings: URLSearchParams;
}

export function escapeAttribute(text: string): string {
  return text
    .replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replaceAll('&#38;', '&amp;');
}

export function snippet(host: Host, { site, title, settings }: Embedding): string {
  const page = new URL(`index.html?${settings.toString()}&embed=1`, site).href;
  const [address, name] = [page, title].map(escapeAttribute);
  switch (host) {
    case 'lms':
      return `<iframe src="${address}" title="${name}" width="720" height="520" style="max-width:100%;border:0"></iframe>`;
    case 'jupyter':
      return `from IPython.display import IFrame\nIFrame(${JSON.stringify(page.replaceAll('"', '%22'))}, width="100%", height=520)`;
    case 'reveal':
      return `<section><iframe data-src="${address}" title="${name}" class="r-stretch" style="border:0"></iframe></section>`;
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
  if (!URL.canParse(address) || /\s/.test(text)) return undefined;
  const { origin, pathname, protocol } = new URL(address);
  return /^https?:$/.test(protocol)
    ? new URL(origin + pathname.replace(/\/?([^/]*\.html)?$/, '/'))
    : undefined;
}
