// The switch, the pad, the timeline, and the quiet links.

import { type TemplateResult, html } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { importPart } from '../core/download';
import {
  type Content,
  ICONS,
  button,
  icon,
  iconButton,
  select,
  typed,
  when,
} from '../../lib/elements';
import type { LineResult } from '../../generated/page';
import { opens } from './challenge';
import { agentOptions, agentSelect, lineTitle, optionField } from './fields';
import { capOf } from './keys';
import { soundButton, toggle } from './stage';
import type { Ui } from './ui';

export function autoplay(ui: Ui): Content {
  const { view, words } = ui;
  const isOn = view.activity.startsWith('autoplay');
  const choose = (agent: string): void => ui.sends({ agent })();
  const options =
    ui.shows('agent') && ui.opened.layout === 'wide' ? agentOptions(ui, view.agent, choose) : [];
  const isUnfolded = options.length > 0 && ui.opened.unfolded.has('agent');
  const side = view.players[1]?.side.name;
  const help = words.say(
    isOn ? 'autoplay-on' : side ? 'autoplay-off-side' : 'autoplay-off',
    side && { side },
  );
  return when(
    ui.shows('autoplay') || ui.shows('agent'),
    () =>
      html`<div class="card autoplay">
        ${when(ui.shows('autoplay'), () =>
          toggle(
            html`<span>${words.say('autoplay')}<small aria-hidden="true">${help}</small></span>`,
            isOn,
            ui.sends({ autoplay: !isOn }),
          ),
        )}
        ${when(ui.shows('agent'), () => agentSelect(ui, words.say('agent'), view.agent, choose, view.guest ? [view.guest] : []))}
        ${when(
          options.length,
          () =>
            html`<button
              type="button"
              class="iconic"
              aria-label=${words.say('agent-options')}
              title=${words.say('agent-options')}
              aria-expanded=${String(isUnfolded)}
              @click=${() => ui.toggle('agent')}
            >
              ${icon(ICONS.options)}
            </button>`,
        )}
        ${when(isUnfolded, () => html`<div class="buttons">${options.map((option) => optionField(ui, ...option))}</div>`)}
      </div>`,
  );
}

export function actions(ui: Ui, names: ('undo' | 'hint' | 'step')[]): Content {
  const { view, words, game } = ui;
  // A snake's moves are not taken back one by one: there is the timeline for that.
  const isShown = (name: (typeof names)[number]): boolean =>
    name === 'undo' ? ui.shows('timeline') && game.controls.input !== 'steering' : ui.shows(name);
  const redo = (): TemplateResult => iconButton(words.say('redo'), ICONS.redo, ui.sends('redo'));
  return names
    .filter(isShown)
    .map(
      (name) =>
        html`${button(
          [icon(ICONS[name]), html`<span>${words.say(name)}</span>`],
          ui.sends(name),
          `action ${name}`,
          name === 'undo' ? view.canUndo : !view.result,
        )}${when(name === 'undo' && view.canRedo, redo)}`,
    );
}

export function speed(ui: Ui): Content {
  const { view, words } = ui;
  const label = (speed: string): string =>
    words.say(speed === 'max' || speed === 'auto' ? `speed-${speed}` : 'speed-value', {
      speed: Number(speed),
    });
  return when(
    ui.shows('speed'),
    () =>
      html`<span class="speed"
        ><span aria-hidden="true">${words.say('speed')}</span>${select(
          words.say('speed'),
          view.speeds.map((each) => [each, label(each)]),
          view.speed,
          (speed) => ui.sends({ speed })(),
        )}</span
      >`,
  );
}

export function pad(ui: Ui): Content {
  const { view, words, game } = ui;
  const isSteered = game.controls.input === 'steering';
  const isRunning = view.activity === 'running' || view.activity === 'autoplay';
  const keys = game.controls.buttons.map(
    ({ action, keys: [key], slot: [row, column, span], icon: path }) => {
      const label = words.say(`${game.name}-action-${action}`);
      const press = ui.sends({ press: action });
      // A snake turns when the finger lands. A click without a pointer comes from the keyboard.
      return html`<button
        type="button"
        class="key"
        data-row=${row}
        aria-label=${label}
        aria-keyshortcuts=${key}
        title="${label} (${capOf(key ?? '')})"
        .style=${`grid-area:${row}/${column}/auto/span ${span}`}
        @pointerdown=${() => view.takesSwipes && press()}
        @click=${({ detail }: MouseEvent) => (!view.takesSwipes || detail === 0) && press()}
      >
        ${icon(path)}${isSteered ? '' : html`<span>${label}</span>`}
      </button>`;
    },
  );
  const pause = (): Content =>
    button(
      [
        icon(isRunning ? ICONS.pause : ICONS.play),
        html`<span
          >${words.say(isRunning ? 'pause' : view.summary.steps ? 'resume' : 'start')}</span
        >`,
      ],
      ui.sends('togglePause'),
      'primary pause',
      view.activity !== 'waiting' || !view.isBlocked,
    );
  return when(
    ui.shows('pad') && keys.length > 0,
    () =>
      html`<div class="pad" role="group" aria-label=${words.say('pad-label')}>
        ${when(view.isClocked, pause)}${keys}
      </div>`,
  );
}

export function timeline(ui: Ui): Content {
  const [{ words }, { length }, { steps }] = [ui, ui.view, ui.view.summary];
  const jump = (name: 'start' | 'back' | 'forward' | 'end', step: number): TemplateResult =>
    iconButton(
      words.say(`timeline-${name}`),
      ICONS[name],
      ui.sends({ seek: step }),
      step !== steps && step >= 0 && step <= length,
    );
  return when(
    ui.shows('timeline'),
    () =>
      html`<div class="timeline">
        <span class="soft">${words.say('status-step', { step: steps })}</span>
        <input
          type="range"
          min="0"
          max=${length}
          aria-label=${words.say('timeline')}
          .value=${live(String(steps))}
          @input=${typed((step) => ui.arcade.send({ seek: Number(step) }))}
        />
        ${jump('start', 0)}${jump('back', steps - 1)}${jump('forward', steps + 1)}${jump('end', length)}
      </div>`,
  );
}

/** Every line that has been played from this start. */
export function lines(ui: Ui): Content {
  const { view, words } = ui;
  const title = (line: LineResult, index: number): [string, string] => [
    String(index),
    `${words.say('line-number', { number: index + 1, count: view.lines.length })} · ${lineTitle(ui, line)}`,
  ];
  const visit = (index: string): void =>
    ui.sends({ visit: [Number(index), view.lines[Number(index)]?.steps ?? 0] })();
  return when(
    ui.shows('timeline') && view.lines.length > 1,
    () =>
      html`<div class="lines">
        ${select(words.say('lines'), view.lines.map(title), String(view.shownLine), visit)}
      </div>`,
  );
}

export function links(ui: Ui): Content {
  const { view, words, game } = ui;
  const link = (key: string, onClick: () => void): TemplateResult =>
    button(words.say(key), onClick, 'quiet');
  const dialog = (name: 'share' | 'embed'): Content =>
    when(ui.shows(name), () =>
      link(name, () =>
        ui.arcade.attempt(async () =>
          (await importPart(() => import('../dialogs/index'))).openDialog(name, ui),
        ),
      ),
    );
  const settings = (): void =>
    view.tabs.open === 'more' ? ui.showTab('why') : ui.showTab('more', 'settings');
  const present = (): void => {
    const { host } = ui.arcade;
    // An embed is too small for a lecture. Where this is refused, it presents in the room it has.
    if (document.fullscreenEnabled && (!host.hasAttribute('data-page') || window !== window.top))
      host.requestFullscreen().catch(() => undefined);
    ui.sends({ present: true })();
  };
  // New game gives more of the kind that is on the board.
  const presets = game.presets.filter(
    ([, [first]]) => first && view.options[first[0]] !== first[1],
  );
  return html`<div class="links">
    ${when(ui.shows('new'), () => [link('new-game', ui.sends('newGame')), ...presets.map(([preset]) => link(`${game.name}-preset-${preset}`, ui.sends({ preset })))])}
    ${when(ui.shows('new') && game.hasLevels && view.offersPlay, () => link('levels', opens(ui, 'levels')))}
    ${when(ui.shows('settings') && !ui.shows('tools'), () => link('section-settings', settings))}
    ${dialog('share')}${dialog('embed')}${when(ui.shows('tools'), () => link('view-present', present))}
    ${when(ui.shows('status'), () => html`<span class="soft seed">${when(!view.isSetUp, () => `${words.say('status-seed')} ${view.summary.seed}`)}${soundButton(ui)}</span>`)}
  </div>`;
}
