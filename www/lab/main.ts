// lab.html: write an agent, compare agents, set an assignment, and grade a class.

import { games } from 'virtual:games';
import sources from 'virtual:messages/lab';
import type { Arcade } from '../core/arcade';
import { loadAgents } from '../core/engine';
import * as core from '../core/mount';
import { isCancellation, messageOf } from '../core/problem';
import { defineElement } from '../element';
import initReferee from '../generated/worker';
import { button, fill, h, setText, styleSheet } from '../lib/dom';
import { Words, preferredLang } from '../lib/words';
import { readSettings, showFrame } from '../pages/frame';
import { linkTo } from '../pages/header';
import controlStyles from '../styles/controls.css';
import labStyles from '../styles/lab.css';
import panelStyles from '../styles/panel.css';
import toolStyles from '../styles/tools.css';
import { arena } from './arena';
import { assignmentCard, assignmentForm } from './assignment';
import { type Assignment, unpack } from './assignment-link';
import { Drafts } from './drafts';
import { grade } from './grade';
import type { Lab } from './lab';
import { pythonDownload } from './sandbox/boot';
import { checked } from './trial-form';
import { write } from './write';

const settings = readSettings();
const [top, problem, loading] = [
  h('div.top'),
  h('p.problem', { role: 'alert' }),
  h('label.loading', { hidden: true }),
];
const [before, board, after] = [h('div.before'), h('div.board'), h('div')];
const desk = h('div.desk', {}, before, board);
const main = h('main', {}, h('h1.unseen'), top, problem, loading, desk, after);
let words = new Words(preferredLang(settings.get('lang')), sources);
const built = new Map<string, { element: HTMLElement; visit: AbortController; isUsed: boolean }>();
let shownTab = 'write';
let rebuild = (): void => undefined;

function report(error: unknown): void {
  if (isCancellation(error)) return;
  setText(problem, words.tell(messageOf(error)));
  problem.scrollIntoView({ block: 'nearest' });
}

function attempt(request: () => unknown): void {
  setText(problem, '');
  new Promise((resolve) => resolve(request())).catch(report);
}

/** Builds a tab anew, unless it holds someone's entries or results. */
function renew(name: string, make: (signal: AbortSignal) => HTMLElement): HTMLElement {
  const old = built.get(name);
  if (old && (old.isUsed || old.element.querySelector('.results:not([hidden])')))
    return old.element;
  old?.visit.abort();
  const visit = new AbortController();
  const part = { element: make(visit.signal), visit, isUsed: false };
  // The editor's text is kept in the drafts.
  part.element.addEventListener('change', () => (part.isUsed = name !== 'editor'));
  built.set(name, part);
  return part.element;
}

function build(arcade: Arcade, drafts: Drafts, assignment?: Assignment): void {
  const watch = (replay: string): void =>
    attempt(() => {
      top.querySelector<HTMLElement>('[name=write]')?.click();
      arcade.configure(new Map([['load', replay]]));
      arcade.host.scrollIntoView({ block: 'nearest' });
    });
  const part = (name: string, make: (lab: Lab) => HTMLElement): HTMLElement =>
    renew(name, (signal) =>
      make({
        arcade,
        words,
        signal,
        attempt,
        watch,
        code: () => drafts.code,
        draft: () => ({ language: drafts.language, code: drafts.text }),
      }),
    );
  const pages = {
    write: part('card', (lab) => h('div', {}, assignment && assignmentCard(lab, assignment))),
    arena: part('arena', arena),
    assign: part('assign', assignmentForm),
    grade: part('grade', grade),
  };
  const tabs = Object.keys(pages).map((name) =>
    button('text', { name }, () => show(name), words.say(`lab-tab-${name}`)),
  );
  const show = (name: string): void => {
    shownTab = name;
    desk.hidden = name !== 'write';
    for (const [other, page] of Object.entries(pages)) page.hidden = other !== name;
    for (const tab of tabs) tab.ariaPressed = String(tab.name === name);
  };
  const links = games.map(({ name }) =>
    h(
      'a',
      {
        href: linkTo(settings, name, 'lab.html'),
        'aria-current': name === arcade.config.game.name && 'page',
      },
      words.say(`${name}-title`),
    ),
  );
  fill(
    top,
    h('div.buttons', {}, ...tabs),
    h('nav', { 'aria-label': words.say('lab-title') }, ...links),
    pages.write,
  );
  fill(
    before,
    part('editor', (lab) => write(lab, drafts, assignment?.trial.seconds ?? 1)),
  );
  fill(after, pages.arena, pages.assign, pages.grade);
  show(shownTab);
}

/** A link that cannot be used gets a message, and the plain lab. */
async function readAssignment(): Promise<Assignment | undefined> {
  try {
    const assignment = await unpack(location.hash);
    return assignment && { ...assignment, trial: checked(assignment.trial) };
  } catch (error) {
    report(error);
    return undefined;
  }
}

async function start(): Promise<void> {
  await initReferee({ module_or_path: (await loadAgents()).wasm });
  const assignment = await readAssignment();
  const asked = (assignment?.trial.game ?? settings.get('game'))?.trim().toLowerCase();
  const game = games.find(({ name }) => name === asked)?.name ?? 'wumpus';
  const options = Object.entries(assignment?.trial.options ?? {}).map(
    ([name, value]) => [name.trim(), value] as const,
  );
  const element = h('agent-arcade', {
    ...Object.fromEntries(options),
    seed: assignment?.trial.seed,
    game,
    lang: words.lang,
    theme: settings.get('theme'),
    resume: 0,
    hide: 'embed',
  });
  fill(board, element);
  await element.ready;
  const [arcade, drafts] = [core.arcadeOf(element), new Drafts(game, assignment)];
  rebuild = () => arcade && build(arcade, drafts, assignment);
  rebuild();
}

defineElement(() => Promise.resolve(core));
showFrame({
  settings,
  main,
  kind: 'lab',
  current: () => 'lab',
  render: ({ lang }, changed) => {
    if (changed) board.firstElementChild?.setAttribute(...changed);
    if (lang === words.lang) return;
    words = new Words(lang, sources);
    // The element takes the new language in a moment, and the tabs borrow its words.
    setTimeout(() => rebuild());
  },
});
document.adoptedStyleSheets = [
  ...document.adoptedStyleSheets,
  styleSheet(controlStyles, panelStyles, toolStyles, labStyles),
];
pythonDownload.addEventListener('progress', (event) => {
  const share = (event as CustomEvent<number | 'starting'>).detail;
  loading.hidden = share === 1;
  fill(
    loading,
    words.say('lab-loading-python'),
    h('progress', { value: share !== 'starting' && share }),
  );
});
addEventListener('hashchange', () => location.reload());
attempt(start);
