import { site } from 'virtual:assets';

/** Of the site's page with these settings, or of this offline file. */
export function addressOf(settings: [string, string][]): URL {
  const address = site ? new URL('index.html', site) : new URL(location.pathname, location.href);
  address.search = new URLSearchParams(settings).toString();
  return address;
}
