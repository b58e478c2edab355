// The home page: a card for each game, playing a replay so that no agent has to load, then
// Continue and Today.

import { type TemplateResult, html } from 'lit-html';
import { showcases as games } from 'virtual:games';
import sources from 'virtual:texts/home';
import type { AgentArcadeElement } from '../../element/api';
import { ICONS, icon, when } from '../../lib/elements';
import { type Lang, Texts } from '../../lib/lang';
import styles from '../../styles/home.css';
import { gameElement, inLooks, showFrame } from './frame';
import { linkTo } from './header';
import type { Progress } from './progress';

const PAUSE_AT_END_MS = 2500;
/** A click on Play waits no longer than this to learn which level is next. */
const MAX_WAIT_MS = 3000;

/** Gold, an apple and two discs. */
const PICTURES: Record<string, TemplateResult | undefined> = {
  wumpus: html`<svg viewBox="0 0 40 40" aria-hidden="true">
    <rect width="40" height="40" rx="10" fill="#5e3f24" />
    <path d="M15 10h10l3 9H12zM8 21h9l2.5 9h-14zM23 21h9l2.5 9h-14z" fill="#ffc53d" />
  </svg>`,
  snake: html`<svg viewBox="0 0 40 40" aria-hidden="true">
    <rect width="40" height="40" rx="10" fill="#bfe38c" />
    <path d="M20 14c6-4 12 1 10 9-1 6-6 10-10 8-4 2-9-2-10-8-2-8 4-13 10-9z" fill="#f03e3e" />
    <path d="M20 13q1-7 8-6-2 6-8 6z" fill="#2f9e44" />
  </svg>`,
  othello: html`<svg viewBox="0 0 40 40" aria-hidden="true">
    <rect width="40" height="40" rx="10" fill="#218a57" />
    <path d="M13 13h0M27 27h0" stroke="#fff" stroke-width="12" stroke-linecap="round" />
    <path d="M27 13h0M13 27h0" stroke="#15161c" stroke-width="12" stroke-linecap="round" />
  </svg>`,
};

export function showHome(settings: Map<string, string>): void {
  const boards = games.map(({ name, showcase, speed }) => {
    const board = gameElement(
      Object.entries({ load: showcase, speed: String(speed), hide: 'all', resume: '0' }),
    );
    board.toggleAttribute('inert');
    // It ends only when the element has shown why it cannot start.
    loop(board, speed).catch(() => undefined);
    return { name, board };
  });
  let progress: Progress | undefined;
  let reading: { lang: Lang; done: Promise<unknown> } | undefined;
  const read = async (lang: Lang): Promise<void> => {
    progress = await (await import('./progress')).readProgress(lang);
    refresh();
  };
  const waitForLevel = (event: MouseEvent): void => {
    if (progress || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const link = event.currentTarget as HTMLAnchorElement;
    const patience = new Promise((resolve) => setTimeout(resolve, MAX_WAIT_MS));
    void Promise.race([reading?.done, patience]).then(() => location.assign(link.href));
  };
  const main = ({ lang }: Texts): TemplateResult => {
    const words = new Texts(lang, sources);
    // Without the progress, every link still leads to a game.
    if (reading?.lang !== words.lang)
      reading = { lang: words.lang, done: read(words.lang).catch(() => undefined) };
    const card = ({ name, board }: (typeof boards)[number]): TemplateResult =>
      html`<a
        class="card"
        href="${linkTo(settings, name)}&level=${progress?.games[name]?.next ?? 1}"
        @click=${waitForLevel}
        >${inLooks(board, settings)}
        <div>
          <h2>${words.say(`${name}-title`)}</h2>
          <p>${words.say(`${name}-tagline`)}</p>
        </div>
        <span class="play">${words.say('site-play')}</span></a
      >`;
    return html`<h1>${words.say('site-headline')} <span>${words.say('site-subline')}</span></h1>
      <div class="cards">${boards.map(card)}</div>
      <div class="returning">
        ${resumption(settings, words, progress)}${dailies(settings, words, progress)}
      </div>
      <p class="further">
        <span class="soft">${words.say('site-studying')}</span>
        ${['learn', 'train', 'teach', 'lab'].map((name) => html`<a href=${linkTo(settings, undefined, `${name}.html`)} title=${words.say(`${name}-tagline`)}>${words.say(`${name}-title`)}</a>`)}
      </p>`;
  };
  const refresh = showFrame({ settings, kind: 'home', current: () => '', styles, main });
  // Going back brings the page out of a cache, as it was before the game.
  window.addEventListener('pageshow', ({ persisted }) => {
    if (persisted) reading = undefined;
    refresh();
  });
}

function resumption(
  settings: Map<string, string>,
  words: Texts,
  progress?: Progress,
): TemplateResult {
  const { game, level, label } = progress?.resumes ?? { game: games[0].name, level: 1 };
  return html`<a class="resume" href="${linkTo(settings, game)}${level ? `&level=${level}` : ''}"
    ><b>${level || icon(ICONS.play)}</b
    ><span
      ><strong>${words.say(label ? 'site-continue' : 'site-begin')}</strong
      ><span class="soft"
        >${[words.say(`${game}-title`), label].filter(Boolean).join(' · ')}</span
      ></span
    >${icon(ICONS.forward)}</a
  >`;
}

function dailies(settings: Map<string, string>, words: Texts, progress?: Progress): TemplateResult {
  const daily = ({ name }: { name: string }): TemplateResult => {
    const result = progress?.games[name]?.today;
    return html`<a class="daily ${result ? 'won' : ''}" href="${linkTo(settings, name)}&daily=today"
      >${PICTURES[name]}<span class="mark">${when(result, () => icon(ICONS.right))}</span
      ><strong>${words.say(`site-daily-${name}`)}</strong
      ><span class="soft">${result ?? words.say('site-not-won')}</span></a
    >`;
  };
  return html`<section class="today">
    <h2>${words.say('site-today')}</h2>
    ${when(progress?.streak, () => html`<p class="streak">${icon(ICONS.flame)}${progress?.streak}</p>`)}
    ${games.map(daily)}
  </section>`;
}

async function loop(board: AgentArcadeElement, speed: number): Promise<void> {
  await board.ready;
  const last = board.state.step;
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  // It opens in mid-game, where there is something to see.
  for (let step = Math.floor(last / 3); ; step = step === last ? 0 : step + 1) {
    await board.seek(step);
    await new Promise((resolve) =>
      setTimeout(resolve, step === last ? PAUSE_AT_END_MS : 1000 / speed),
    );
    // No frame comes in a hidden tab, so this also rests there.
    if (document.hidden) await new Promise(requestAnimationFrame);
  }
}
