// The two rows under the board: who plays, and when.

import { type Arcade, GUEST } from '../core/arcade';
import type { Part } from '../core/config';
import { button, h, icon, setText } from '../lib/dom';
import { isOn } from '../lib/page-options';
import { agentPicker } from './agent-picker';
import type { Board } from './board';
import { askForHint, startNewGame } from './hand';
import { type Widget, whenChanged } from './widget';

/** Steps a second. */
const SPEED_STOPS = [0.5, 1, 2, 3, 5, 8, 12, 20, 60, 250, 1000, Infinity];

export function agentControls(arcade: Arcade, board: Board): Widget {
  const { words, config } = arcade;
  const setAutoplay = (isOn: boolean): void =>
    arcade.attempt(() => arcade.session.setAutoplay(isOn));
  const reveal = (isOn: boolean): void => {
    board.isRevealed = isOn;
    arcade.changed();
  };
  const whileOn = (element: HTMLButtonElement): Widget => ({
    element,
    update: () => setEnabled(element, !arcade.session.isOver),
  });
  const step = (): void => arcade.attempt(() => arcade.session.stepOnce(true));
  if (config.hidden.has('reveal')) board.isRevealed = false;
  return row(arcade, [
    ['autoplay', toggle(words.say('autoplay'), () => arcade.session.autoplay, setAutoplay)],
    ['agent', agentChoice(arcade)],
    [
      'hint',
      whileOn(
        button('text', { 'aria-keyshortcuts': 'h' }, () => askForHint(arcade), words.say('hint')),
      ),
    ],
    ['step', whileOn(button('text', { title: words.say('step-title') }, step, words.say('step')))],
    [
      'reveal',
      config.game.hasSecrets && toggle(words.say('reveal'), () => board.isRevealed, reveal),
    ],
  ]);
}

export function timeControls(arcade: Arcade, board: Board, settingsOpener: Widget): Widget {
  const newGame = button('text', {}, () => startNewGame(arcade), arcade.words.say('new-game'));
  const dialog = (name: 'share' | 'embed', path: string): Widget => {
    const open = async (): Promise<void> =>
      (await import('../dialogs/index')).openDialog(name, arcade, board);
    return { element: iconButton(arcade.words.say(name), path, () => arcade.attempt(open)) };
  };
  const isEmbedded = isOn(arcade.host.getAttribute('embed'));
  return row(arcade, [
    ['timeline', timeline(arcade)],
    ['speed', speed(arcade)],
    ['settings', settingsOpener],
    ['new', { element: newGame }],
    ['share', dialog('share', 'M12 15V4M8 8l4-4 4 4M5 13v7h14v-7')],
    ['embed', !isEmbedded && dialog('embed', 'M8 7l-5 5 5 5M16 7l5 5-5 5')],
  ]);
}

/** Where there is little room, only its icon shows. */
export function iconButton(label: string, path: string, onClick: () => void): HTMLButtonElement {
  return button(
    'iconic',
    { 'aria-label': label, title: label },
    onClick,
    icon(path),
    h('span', {}, label),
  );
}

function row(arcade: Arcade, parts: [Part, Widget | false][]): Widget {
  const shown = parts.flatMap(([part, widget]) =>
    widget && !arcade.config.hidden.has(part) ? [widget] : [],
  );
  return {
    element: h('div.row', {}, ...shown.map(({ element }) => element)),
    update: () => shown.forEach((widget) => widget.update?.()),
  };
}

/** A disabled button drops the focus, and with it the game's keys, so the board takes it first. */
function setEnabled(control: HTMLButtonElement, isEnabled: boolean): void {
  if (!isEnabled && control.matches(':focus')) {
    control.closest('.arcade')?.querySelector('canvas')?.focus({ preventScroll: true });
  }
  control.disabled = !isEnabled;
}

function toggle(label: string, isOn: () => boolean, set: (isOn: boolean) => void): Widget {
  const update = (): void => element.setAttribute('aria-checked', String(isOn()));
  const flip = (): void => {
    set(!isOn());
    update();
  };
  const element = button('switch', { role: 'switch' }, flip, h('span.knob'), label);
  return { element, update };
}

function agentChoice(arcade: Arcade): Widget {
  const picker = agentPicker(arcade, arcade.words.say('agent'), arcade.guest ? [GUEST] : []);
  picker.element.addEventListener('change', () => {
    arcade.attempt(() => arcade.configure(new Map([['agent', picker.get()]])));
    picker.set(arcade.agent);
  });
  return {
    element: picker.element,
    update: whenChanged(
      () => arcade.agent,
      (agent) => picker.set(agent),
    ),
  };
}

function timeline(arcade: Arcade): Widget {
  const { words } = arcade;
  const seek = (step: number): void => arcade.attempt(() => arcade.session.seek(step));
  const last = (): number => arcade.session.status.length;
  const jumps = [
    { name: 'start', path: 'M6 5v14M19 5l-9 7 9 7z', to: () => 0 },
    { name: 'back', path: 'M16 5l-9 7 9 7z', to: () => Math.max(arcade.session.step - 1, 0) },
    { name: 'forward', path: 'M8 5l9 7-9 7z', to: () => Math.min(arcade.session.step + 1, last()) },
    { name: 'end', path: 'M18 5v14M5 5l9 7-9 7z', to: last },
  ].map(({ name, path, to }) => {
    const label = words.say(`timeline-${name}`);
    return {
      to,
      control: button('jump', { 'aria-label': label, title: label }, () => seek(to()), icon(path)),
    };
  });
  const slider = h('input', { type: 'range', min: 0, max: 0, 'aria-label': words.say('timeline') });
  slider.addEventListener('input', () => seek(slider.valueAsNumber));
  const update = (): void => {
    for (const { to, control } of jumps) setEnabled(control, to() !== arcade.session.step);
    slider.max = String(last());
    slider.valueAsNumber = arcade.session.step;
  };
  return { element: h('div.timeline', {}, ...jumps.map(({ control }) => control), slider), update };
}

function speed(arcade: Arcade): Widget {
  const { words } = arcade;
  const label = words.say('speed');
  const slider = h('input', {
    type: 'range',
    min: 0,
    max: SPEED_STOPS.length - 1,
    'aria-label': label,
  });
  const readout = h('span.readout');
  slider.addEventListener('input', () => {
    const speed = SPEED_STOPS[slider.valueAsNumber];
    arcade.attempt(() =>
      arcade.configure(new Map([['speed', speed === Infinity ? 'max' : String(speed)]])),
    );
  });
  const render = (speed: number): void => {
    slider.valueAsNumber = SPEED_STOPS.findIndex((stop) => stop >= speed);
    slider.ariaValueText = words.say(speed === Infinity ? 'speed-max' : 'speed-value', { speed });
    setText(readout, slider.ariaValueText);
  };
  const element = h('div.speed', {}, h('span.soft', {}, label), slider, readout);
  return { element, update: whenChanged(() => arcade.speed, render) };
}
