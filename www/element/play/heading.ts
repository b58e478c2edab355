// Over and under the board: which game this is, and how far the player has come.

import { type TemplateResult, html } from 'lit-html';
import { importPart } from '../core/download';
import { once } from '../../lib/async';
import { type Content, ICONS, icon, when } from '../../lib/elements';
import { opens, titleOf } from '../ui/challenge';
import type { Ui } from '../ui/ui';

const MAX_DOTS = 12;

let faces: typeof import('./faces') | undefined;
const loadFaces = once(async () => (faces = await importPart(() => import('./faces'))));

function face(ui: Ui, rank: number): TemplateResult {
  // The game needs no face, so one that does not come is not missed.
  if (!faces)
    loadFaces().then(
      () => ui.update(),
      () => undefined,
    );
  return faces?.face(rank) ?? html`<span class="face"></span>`;
}

export function heading(ui: Ui): TemplateResult {
  const [{ view, words, game }, [kind, name]] = [ui, titleOf(ui)];
  const canOpen = game.hasLevels && ui.shows('new');
  const content = html`${when(!view.challenge?.task, () => (view.rank ? face(ui, view.rank) : ''))}<span
      ><small>${kind}</small
      ><strong><span>${name}</span>${when(canOpen, () => icon(ICONS.down))}</strong></span
    >`;
  return canOpen
    ? html`<button
        type="button"
        class="heading"
        aria-haspopup="dialog"
        title=${words.say('levels')}
        @click=${opens(ui, 'levels')}
      >
        ${content}<span class="unseen">${words.say('levels')}</span>
      </button>`
    : html`<div class="heading">${content}</div>`;
}

export function meter(ui: Ui): Content {
  const { view, words, game } = ui;
  const [{ challenge, players, best }, { steps, score }] = [view, view.summary];
  if (players.length)
    return html`<div class="counts">${players.map((_, at) => count(ui, at))}</div>`;
  if (challenge?.race)
    return html`<p class="meter soft">
      ${words.say('race-target', { target: challenge.race.target })}
    </p>`;
  const isSteered = game.controls.input === 'steering';
  const par = challenge?.par;
  const aside = par ? words.say('par', { par }) : best && words.say('status-best', { score: best });
  return html`<p class="meter">
    <strong
      >${words.say(isSteered ? `${game.name}-result` : 'result-actions', { count: isSteered ? score : steps })}</strong
    >
    ${when(aside, () => html`<span class="soft">${aside}</span>`)}
    ${when(par, () => html`<span class="fill ${steps > (par ?? 0) ? 'over' : ''}" .style=${`--share:${Math.min(1, steps / (par ?? 1))}`}></span>`)}
  </p>`;
}

function count({ view, words, game }: Ui, index: number): Content {
  const player = view.players[index];
  if (!player) return undefined;
  const isPair = view.players[0]?.opponent === 'human' || player.recorded !== undefined;
  const name =
    isPair || (index === 0 && !view.rank)
      ? words.tell(player.side.name)
      : words.say(index ? 'player-you' : `${game.name}-level-${view.rank}`);
  return html`<p
    role="group"
    aria-label=${words.tell(player.side.name)}
    aria-current=${String(player.side.isToMove)}
  >
    <span class="disc" .style=${`background:${player.side.color}`}></span
    ><strong>${player.side.count}</strong><small>${name}</small>
  </p>`;
}

/** What the player senses, or how the race stands. */
export function standings({ view, words }: Ui): Content {
  const race = view.challenge?.race;
  const lane = (key: string, score: number, target: number): TemplateResult => {
    const dots = Array.from(
      { length: target },
      (_, at) => html`<i class=${at < score ? 'on' : ''}></i>`,
    );
    return html`<p class="lane ${key}">
      <b>${words.say(key)}</b
      ><span><strong>${score}</strong> ${words.say('race-count', { target })}</span>
      <span class="dots ${target > MAX_DOTS ? 'many' : ''}">${dots}</span>
    </p>`;
  };
  if (race)
    return html`<div class="lanes">
      ${lane('player-you', view.summary.score, race.target)}${lane('result-ghost', race.score, race.target)}
    </div>`;
  const sensed = view.percepts.filter(({ isOn }) => isOn);
  return when(
    view.percepts.length,
    () =>
      html`<ul class="sensed">
        ${sensed.map(({ label, icon: path }) => html`<li data-kind=${label.key}>${icon(path)}${words.tell(label)}</li>`)}
      </ul>`,
  );
}
