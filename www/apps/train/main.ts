// train.html: an agent learns from nothing while you watch, and then plays.

import { type TemplateResult, html, nothing } from 'lit-html';
import { games } from 'virtual:games';
import sources from 'virtual:messages/train';
import { isCancellation, isFailedDownload, messageOf } from '../../element/core/problem';
import { loadLarge, openStore, passingStore } from '../../element/core/store';
import { Copier } from '../../element/dialogs/copy';
import { defineElement } from '../../element/element';
import type { Learners, ListedLearner } from '../../generated/tools';
import type {
  Message,
  TrainingCommand,
  TrainingScene,
  TrainingStatus,
} from '../../generated/worker';
import { type Content, button, select, styleSheet, when } from '../../lib/elements';
import { download, filePicker, readText } from '../../lib/files';
import { type Texts, preferredLang } from '../../lib/lang';
import { isOn } from '../../lib/page-options';
import { isPrivate, pageFrame } from '../../lib/snippets';
import { Words } from '../../lib/words';
import * as core from '../../element/mount';
import { inLooks, readSettings, showFrame } from '../site/frame';
import { linkTo } from '../site/header';
import controlStyles from '../../styles/controls.css';
import panelStyles from '../../styles/panels.css';
import lectureStyles from '../../styles/train-lecture.css';
import trainStyles from '../../styles/train.css';
import turnerStyles from '../../styles/turner.css';
import { type Send, startWorker } from './client';
import { learnerList } from './learners';
import { curve, tiles } from './pictures';
import { Player } from './player';
import { TrainLecture } from './present';
import { settingCards } from './settings';

/** Just past the largest file that is opened, which is then refused by name. */
const MAX_READ_BYTES = 9 << 20;

const settings = readSettings();
const game = settings.get('game')?.trim().toLowerCase() ?? 'snake';
const isFramed = isOn(settings.get('embed'));
const resumes = isOn(settings.get('resume') ?? '1');
const copier = new Copier(() => update());
const lang = preferredLang(settings.get('lang'));
let words = new Words(lang, sources[lang]);
let problem: Message | undefined;
/** A refusal stands by what was refused: a setting's name, `files` or `toolbar`. */
let problemPlace = 'toolbar';
let send: Send;
let learners: Learners;
let others: ListedLearner[] = [];
let shown: { status: TrainingStatus; scene: TrainingScene; player: Player } | undefined;
/** A learner of one world shows its values in place of the game, until it plays. */
let isPlaying = false;

function report(error: unknown, place = 'toolbar'): void {
  if (isCancellation(error)) return;
  [problem, problemPlace] = [messageOf(error), place];
  update();
}

function attempt(request: () => unknown, place?: string): void {
  problem = undefined;
  void new Promise((resolve) => resolve(request())).then(update, (error: unknown) => {
    report(error, place);
    document.querySelector('.desk .problem[role=alert]')?.scrollIntoView({ block: 'nearest' });
  });
}

const order = (command: TrainingCommand, place?: string): void =>
  attempt(() => send({ command }), place);

function refusal(place: string): Content {
  const own = place === problemPlace ? problem : undefined;
  return own && html`<p role="alert" class="problem">${words.tell(own)}</p>`;
}

function onStatus(status: TrainingStatus): void {
  const scene = status.scene ?? shown?.scene;
  if (!scene) return;
  const player =
    shown?.player ?? new Player(game, scene, resumes, send, () => !!shown?.status.isRunning);
  if (status.scene) {
    isPlaying = false;
    if (shown) player.deal('waiting', scene).catch(report);
  }
  learners.follow(status.replaced, status.file);
  if (status.scene) others = learners.others();
  shown = { status, scene, player };
  update();
}

function reopen(key: string): void {
  order({ open: { name: '', text: learners.read(key) ?? '' } });
}

function remove(key: string): void {
  learners.remove(key);
  attempt(() => (others = learners.others()));
}

async function train(): Promise<void> {
  isPlaying = false;
  await send({ command: 'train' });
  await watch();
}

/** While it trains, it shows game after game, unless it learns one world. */
async function watch(): Promise<void> {
  if (!shown?.scene.world && !lecture.isOn) await shown?.player.watch();
}

async function play(role: 'player' | 'opponent'): Promise<void> {
  await send({ command: 'pause' });
  isPlaying = true;
  update();
  shown?.player.element.scrollIntoView({ block: 'nearest' });
  await shown?.player.deal(role);
}

function toolbar({ status, scene, player }: NonNullable<typeof shown>): TemplateResult {
  const { episodes, unit, hasConverged } = status.report;
  const last = others.find(({ isOwn }) => isOwn);
  const paces = ['fast', 'slow'].map((pace) => [pace, words.say(`train-${pace}`)] as const);
  const toggle = (): void => (status.isRunning ? order('pause') : attempt(train));
  return html`<section class="toolbar">
    <div class="buttons">
      ${button(words.say(status.isRunning ? 'train-pause' : 'train-start'), toggle, 'primary', !hasConverged)}
      ${button(words.say(`train-one-${unit}`), () => attempt(() => ((isPlaying = false), send({ command: 'trainOne' }))), '', !hasConverged)}
      ${select(words.say('train-pace'), paces, status.isSlow ? 'slow' : 'fast', (pace) => order({ slow: pace === 'slow' }))}
      ${
        scene.world && isPlaying
          ? button(words.say('train-show-values'), () => attempt(() => (isPlaying = false)))
          : button(words.say('train-play'), () => attempt(() => play('player')))
      }
      ${when(player.hasOpponent, () => button(words.say('train-play-against'), () => attempt(() => play('opponent'))))}
      ${button(words.say('view-present'), () => lecture.enter(), 'link')}
    </div>
    <div class="buttons">
      <strong role="status" aria-live=${status.isRunning ? 'off' : 'polite'}
        >${words.say(`train-count-${unit}`, { count: episodes })}${when(hasConverged, () => ` ${words.say('train-converged')}`)}</strong
      >
      ${when(episodes > 0, () => button(words.say('train-start-over'), () => order({ set: ['seed', String(status.report.seed)] }), 'link'))}
      ${last && button(words.say('train-undo'), () => reopen(last.key), 'link')}
    </div>
    ${refusal('toolbar')}
  </section>`;
}

function files({ status: { report }, scene }: NonNullable<typeof shown>): TemplateResult {
  const save = async (): Promise<void> =>
    download(`${game}-learner.json`, await send<string>({ save: true }), 'application/json');
  const open = async (file: File): Promise<void> =>
    send({
      command: { open: { name: file.name, text: await readText(file.slice(0, MAX_READ_BYTES)) } },
    });
  const features = report.settings.filter(({ isFeature }) => isFeature);
  const seen = features.filter(({ value }) => value === '1').map(({ spec }) => spec.name);
  const query = new URLSearchParams([
    ...Object.entries({ game, seed: String(report.seed), lang: words.lang }),
    ...scene.options,
    ...report.settings.flatMap(({ spec, value, isFeature }) =>
      isFeature || value === spec.default ? [] : [[spec.name, value]],
    ),
    ...(features.length ? [['features', seen.join()]] : []),
  ]);
  const address = new URL(`train.html?${query.toString()}`, location.href);
  const code = pageFrame(address, words.say(`train-${game}-head`), 640);
  return html`<section>
    <div class="buttons">
      ${button(words.say('train-save'), () => attempt(save, 'files'))}
      ${filePicker(words.say('train-open'), ([file]) => file && attempt(() => open(file), 'files'), { accept: '.json' })}
    </div>
    ${refusal('files')}
    ${when(
      !isFramed,
      () =>
        html`<details>
          <summary>${words.say('train-embed')}</summary>
          <div class="tool">
            ${when(isPrivate(address), () => html`<p class="problem">${words.say('train-private')}</p>`)}
            <textarea
              readonly
              rows="4"
              aria-label=${words.say('train-embed')}
              .value=${code}
            ></textarea>
            <div class="buttons">${copier.render(words, code)}</div>
          </div>
        </details>`,
    )}
  </section>`;
}

function desk(now: NonNullable<typeof shown>): TemplateResult {
  const { status, scene, player } = now;
  const { update: lines, note, tiles: rows } = status.report.workings;
  const showsValues = Boolean(scene.world) && !isPlaying;
  const remark = note && html`<p class="soft">${words.tell(note)}</p>`;
  return html`<div class="desk">
    ${toolbar(now)}
    <div class="board">
      ${when(
        showsValues,
        () =>
          html`<div class="values">
              ${tiles(words, rows, scene.world, (focus) => order({ focus }))}
            </div>
            ${remark}`,
      )}
      <div class="game" ?hidden=${showsValues}>${inLooks(player.element, settings)}</div>
      ${when(scene.world && isPlaying, () => html`<p class="soft">${words.say(scene.world?.scenery.length ? 'train-real-game-wall' : 'train-real-game')}</p>`)}
    </div>
    <div class=${scene.world ? 'side planning' : 'side'}>
      <section class="curve">
        ${curve(words, game, status.report, scene)} ${when(rows.length === 0, () => remark)}
      </section>
      ${when(
        rows.length && !scene.world,
        () =>
          html`<section class="worths">
            <div>
              <h2>${words.say('train-worths')}</h2>
              ${remark}
            </div>
            ${tiles(words, rows)}
          </section>`,
      )}
      <section class="update">
        <h2>${words.say('train-update')}</h2>
        ${lines.length ? lines.map((line) => html`<p>${words.tell(line)}</p>`) : html`<p class="soft">${words.say('train-no-update')}</p>`}
      </section>
      ${settingCards(words, status.report, Boolean(scene.world), (...set) => order({ set }, set[0]), refusal)}
      ${learnerList(words, status.report, others, reopen, remove)} ${files(now)}
    </div>
  </div>`;
}

function page(site: Texts): Content {
  if (site.lang !== words.lang) words = new Words(site.lang, sources[site.lang]);
  const link = ({ name }: (typeof games)[number]): TemplateResult =>
    html`<a
      href=${linkTo(settings, name, 'train.html')}
      aria-current=${name === game ? 'page' : nothing}
      >${words.say(`${name}-title`)}</a
    >`;
  if (shown && lecture.isOn) return lecture.render(words, game, shown);
  const isKnown = words.has(`train-${game}-head`);
  return html`<div class="top">
      <div>
        <h1>${words.say(isKnown ? `train-${game}-head` : 'train-title')}</h1>
        ${when(isKnown, () => html`<p class="soft">${words.say(`train-${game}-lead`)}</p>`)}
      </div>
      ${when(!isFramed, () => html`<nav aria-label=${words.say('train-games')}>${games.map(link)}</nav>`)}
    </div>
    ${
      shown
        ? desk(shown)
        : html`<p role="alert" class=${problem ? 'problem' : 'soft'}>
              ${problem ? words.tell(problem) : words.say('working')}
            </p>
            ${when(problem && isFailedDownload(problem), () => button(words.say('try-again'), () => attempt(start)))}`
    }`;
}

async function start(): Promise<void> {
  const unsaved = (): void => report({ key: 'train-unsaved', args: {} });
  const [store, started] = await Promise.all([
    resumes ? openStore() : passingStore(),
    startWorker(onStatus, report),
  ]);
  if (resumes) await loadLarge(`learner/${game}/`, unsaved);
  [send, learners] = [started, store.learners(game, new URLSearchParams([...settings]).toString())];
  if (await send<boolean>({ start: { game, parameters: [...settings], stored: learners.file() } }))
    await watch();
}

const lecture = new TrainLecture(settings, order, () => update());
defineElement(() => Promise.resolve(core));
const kind = isFramed ? 'train framed' : 'train';
const update = showFrame({ settings, kind, current: () => 'train', main: page });
document.adoptedStyleSheets = [
  ...document.adoptedStyleSheets,
  styleSheet(controlStyles, panelStyles, trainStyles, turnerStyles, lectureStyles),
];
attempt(start);
