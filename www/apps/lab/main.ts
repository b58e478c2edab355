// lab.html: write an agent, compare agents, set an assignment, and grade a class.

import { html, nothing } from 'lit-html';
import { games } from 'virtual:games';
import sources from 'virtual:messages/lab';
import { isCancellation, messageOf } from '../../element/core/problem';
import { openStore } from '../../element/core/store';
import { defineElement } from '../../element/element';
import { type Assignment, type Message, readAssignment, unpackLink } from '../../generated/lab';
import { type Content, field, select, styleSheet, when } from '../../lib/elements';
import { type Texts, preferredLang } from '../../lib/lang';
import { GUEST } from '../../lib/page-options';
import { Words } from '../../lib/words';
import * as core from '../../element/mount';
import { gameElement, inLooks, readSettings, showFrame } from '../site/frame';
import controlStyles from '../../styles/controls.css';
import labStyles from '../../styles/lab.css';
import panelStyles from '../../styles/panels.css';
import { arena } from './arena';
import { assignmentCard } from './assignment-card';
import { assignmentForm, labAddress } from './assignment-form';
import { Drafts } from './drafts';
import { loadGrader } from './engine';
import { grade } from './grade';
import type { Lab, Part } from './lab';
import { pythonDownload } from './sandbox/boot';
import { write } from './write';

const TABS = ['write', 'arena', 'assign', 'grade'] as const;

const settings = readSettings();
const lang = preferredLang(settings.get('lang'));
let words = new Words(lang, sources[lang]);
let shownTab =
  TABS.find((tab) => tab === (history.state as { tab?: string } | null)?.tab) ?? 'write';
let problem: Message | undefined;
let loading: number | 'starting' = 1;
let board: HTMLElement | undefined;
let parts: (Record<(typeof TABS)[number], Part> & { card?: Part }) | undefined;

function report(error: unknown): void {
  if (isCancellation(error)) return;
  problem = messageOf(error);
  update();
  document.querySelector('.problem')?.scrollIntoView({ block: 'nearest' });
}

function attempt(request: () => unknown): void {
  problem = undefined;
  void new Promise((resolve) => resolve(request())).then(update, report);
  update();
}

function show(tab: typeof shownTab): void {
  shownTab = tab;
  if (window.origin !== 'null') history.replaceState({ tab }, '');
  update();
}

function page(site: Texts): Content {
  if (site.lang !== words.lang) words = new Words(site.lang, sources[site.lang]);
  const tabs = TABS.map(
    (name) =>
      html`<button
        type="button"
        aria-pressed=${String(name === shownTab)}
        @click=${() => show(name)}
      >
        ${words.say(`lab-tab-${name}`)}
      </button>`,
  );
  const titles = games.map(({ name }) => [name, words.say(`${name}-title`)] as const);
  return html`<h1 class="unseen">${document.title}</h1>
    ${when(
      parts,
      () =>
        html`<div class="top">
          <div class="buttons">${tabs}</div>
          ${field(
            words.say('lab-game'),
            select(words.say('lab-game'), titles, board?.getAttribute('game') ?? '', (name) =>
              location.assign(labAddress('game', name)),
            ),
          )}
        </div>`,
    )}
    <div role="alert">${problem && html`<p class="problem">${words.tell(problem)}</p>`}</div>
    ${when(loading !== 1, () => html`<label class="loading">${words.say('lab-loading-python')}<progress value=${loading === 'starting' ? nothing : loading}></progress></label>`)}
    <div ?hidden=${shownTab !== 'write'}>
      <div class="desk">
        <div>${parts?.write()}</div>
        <div class="beside">
          ${parts?.card?.()}
          <div class="board">${board && inLooks(board, settings)}</div>
        </div>
      </div>
    </div>
    ${TABS.slice(1).map((name) => html`<div ?hidden=${shownTab !== name}>${parts?.[name]()}</div>`)}`;
}

/** A link that cannot be used gets a message, and the plain lab. */
function openAssignment(): Assignment | undefined {
  const named = new URLSearchParams(location.search).get('assignment');
  const linked = /^#(assignment|practice=)/.test(location.hash) ? location.hash : named;
  const link = linked ?? (settings.has('practice') ? location.search : undefined);
  try {
    return link ? readAssignment(new TextEncoder().encode(link), words) : undefined;
  } catch (error) {
    report(error);
    return undefined;
  }
}

async function start(): Promise<void> {
  const [store] = await Promise.all([openStore(), loadGrader()]);
  const opened = openAssignment();
  const practice = opened?.questions[0]?.kind === 'practice' ? opened : undefined;
  const assignment = practice ? undefined : opened;
  if (practice && !history.state) shownTab = 'grade';
  const asked = (assignment?.game ?? settings.get('game'))?.trim().toLowerCase();
  const game = (games.find(({ name }) => name === asked) ?? games[0]).name;
  const own = {
    ...assignment?.options,
    ...(assignment && { seed: String(assignment.seed) }),
    game,
    resume: '0',
    hide: 'embed',
  };
  const element = (board = gameElement(
    Object.entries(own).map(([name, value]) => [name.trim().toLowerCase(), value]),
  ));
  element.dataset.guest = GUEST;
  update();
  await element.ready;
  const arcade = core.arcadeOf(element);
  if (!arcade) return;
  const watch = (replay: string): void => {
    show('write');
    arcade.send({ show: replay });
    element.scrollIntoView({ block: 'nearest' });
  };
  const lab: Lab = {
    arcade,
    game: arcade.game,
    get words() {
      return words;
    },
    drafts: new Drafts(store, game, assignment, assignment && unpackLink(location.hash)),
    store,
    assignment,
    practice,
    watch,
    attempt,
    update,
  };
  parts = {
    card: assignment && assignmentCard(lab, assignment),
    write: write(lab),
    arena: arena(lab),
    assign: assignmentForm(lab),
    grade: grade(lab, () => shownTab === 'grade'),
  };
}

defineElement(() => Promise.resolve(core));
const update = showFrame({ settings, kind: 'lab', current: () => 'lab', main: page });
document.adoptedStyleSheets = [
  ...document.adoptedStyleSheets,
  styleSheet(controlStyles, panelStyles, labStyles),
];
pythonDownload.addEventListener('progress', (event) => {
  loading = (event as CustomEvent<typeof loading>).detail;
  update();
});
// Another address is another assignment, whether it was typed or reached by Back.
addEventListener('popstate', () => location.reload());
attempt(start);
