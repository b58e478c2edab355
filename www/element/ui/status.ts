// What the game says about itself: score and percepts, its goal and its end.

import { type TemplateResult, html } from 'lit-html';
import { type Content, ICONS, button, icon, when } from '../../lib/elements';
import { opens, resultButtons, resultRows, stars, titleOf } from './challenge';
import { working } from './reason';
import { sentence, toggle } from './stage';
import type { Ui } from './ui';

export function score({ view, words }: Ui): TemplateResult {
  const best = view.best === undefined ? [] : [{ key: 'status-best', args: { score: view.best } }];
  return html`<p class="score">
    <span>${words.say('status-score')} <strong>${words.tell(view.summary.score)}</strong></span>
    <span class="soft facts"
      >${[...view.facts, ...best].map((fact) => words.tell(fact)).join(' · ')}</span
    >
  </p>`;
}

export function percepts(ui: Ui): Content {
  const { view, words, game } = ui;
  const chips = view.percepts.map(
    ({ label, isOn, icon: path }) =>
      html`<li class=${isOn ? 'on' : ''}>${when(isOn, () => icon(path))}${words.tell(label)}</li>`,
  );
  const pencil = (): TemplateResult =>
    html`<button
      type="button"
      class="quiet"
      aria-pressed=${String(view.isPencilOn)}
      title=${words.say('pencil-title')}
      @click=${ui.sends({ pencil: !view.isPencilOn })}
    >
      ${icon(ICONS.pencil)}${words.say('pencil')}
    </button>`;
  return when(
    chips.length > 0 && ui.shows('status') && view.mode.type !== 'edit',
    () =>
      html`<div class="percepts">
        <ul>
          ${chips}
        </ul>
        ${when(game.pencilMarks.length, pencil)}${when(ui.opened.layout === 'wide', () => reveal(ui))}
      </div>`,
  );
}

export function reveal(ui: Ui): Content {
  const { isRevealed } = ui.view;
  return when(ui.shows('reveal'), () =>
    toggle(ui.words.say('reveal'), isRevealed, ui.sends({ reveal: !isRevealed }), 'small'),
  );
}

/** Which challenge is being played, and what it asks for. */
export function goal(ui: Ui): Content {
  const [{ words }, { challenge, result }] = [ui, ui.view];
  if (!challenge || result) return undefined;
  const { par, race, task, beat, isHelped } = challenge;
  const terms = [
    task && words.tell(task),
    race ? words.say('race-target', { target: race.target }) : par && words.say('par', { par }),
    beat && words.say('to-beat', { result: beat }),
    isHelped && words.say('no-stars'),
  ];
  return html`<p class="goal">
    <strong>${titleOf(ui).join(' · ')}</strong>
    <span class="soft">${terms.filter(Boolean).join(' · ')}</span>
  </p>`;
}

export function ending(ui: Ui): Content {
  const { view, words } = ui;
  const { challenge, result } = view;
  if (challenge && result)
    return html`<section class="card ending" data-outcome=${result.isSuccess ? 'win' : 'loss'}>
      <div role="status">
        <h2>${words.tell(result.headline)} ${result.stars && stars(ui, result.stars)}</h2>
        ${resultRows(ui, result)}
      </div>
      <div class="buttons">${resultButtons(ui, result)}</div>
    </section>`;
  if (!view.ending || !ui.shows('status')) return undefined;
  const [headline, ...rest] = view.ending.lines.map((line) => words.tell(line));
  const { decisive } = view.ending;
  const isDealt = !view.isSetUp && view.players.length === 0;
  return html`<section class="card ending" data-outcome=${view.summary.outcome}>
    <div role="status">
      <h2>${headline}</h2>
      ${rest.map((line) => html`<p class="soft">${line}</p>`)}
    </div>
    ${working(ui, words.say('decisive-looking'))}
    ${decisive && html`<p class="decisive">${sentence(ui, words.tell(decisive[1]))}</p>`}
    <div class="buttons">
      ${when(ui.shows('new'), () => button([icon(ICONS.retry), html`${words.say('play-again')}`], ui.sends('playAgain'), 'primary'))}
      ${decisive && when(ui.shows('timeline'), () => button(words.say('decisive-show'), ui.sends({ seek: decisive[0] }), 'outlined'))}
      ${when(ui.shows('new') && isDealt, () => button(words.say(`${ui.game.name}-retry`), ui.sends('retry'), 'link'))}
      ${when(view.offersPlay && result?.beat, () => button(words.say('friend'), opens(ui, 'friend'), 'link'))}
      ${when(!isDealt && view.offersAnalysis && ui.game.panels.includes('review'), () => button(words.say('tab-review'), () => ui.showTab('review'), 'link'))}
    </div>
  </section>`;
}
