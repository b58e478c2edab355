// Puts the site's header and look around a page of the manual, which the build has written.

import { html } from 'lit-html';
import styles from '../../styles/manual.css';
import { readSettings, showFrame } from '../site/frame';
import { linkTo } from '../site/header';

const settings = readSettings();
const manual = document.getElementById('manual')!;
const title = manual.querySelector('h1')?.textContent;

// Beside the text the contents stay open. Above it, they close once something is chosen.
const [contents, wide] = [manual.querySelector('details')!, matchMedia('(min-width: 900px)')];
const fitContents = (): void => void (contents.open = wide.matches);
wide.addEventListener('change', fitContents);
contents.querySelector('nav')?.addEventListener('click', fitContents);
fitContents();

showFrame({
  styles,
  settings,
  kind: 'manual',
  current: () => 'manual',
  main: (words) => {
    if (title !== words.say('site-name')) document.title = `${title} · ${document.title}`;
    for (const link of manual.querySelectorAll<HTMLAnchorElement>('a[href]'))
      if (link.origin === location.origin) link.search = linkTo(settings, undefined, '');
    return html`${manual}`;
  },
});
