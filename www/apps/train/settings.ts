// What a student can change: how it learns, and what it sees or lives in.

import { type TemplateResult, html } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Setting, TrainingReport } from '../../generated/worker';
import { type Content, button, checkbox, field, select, typed, when } from '../../lib/elements';
import type { Words } from '../../lib/words';

type Change = (name: string, value: string) => void;

export function settingCards(
  words: Words,
  { settings, seed, workings }: TrainingReport,
  hasWorld: boolean,
  set: Change,
  refusal: (name: string) => Content,
): TemplateResult {
  const typedField = (label: string, name: string, value: string): TemplateResult => {
    // The old value goes back first, so that a refused one does not stay on show.
    const change = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      const text = input.value.replace('−', '-');
      input.value = value;
      set(name, text);
    };
    return field(label, html`<input autocomplete="off" .value=${value} @change=${change} />`);
  };
  const fades = settings.some(({ spec }) => spec.name === 'fade');
  const control = ({ spec: { name, kind }, value, isTunable }: Setting): Content => {
    const key = `train-setting-${name}`;
    const label = words.say(key);
    if (kind.type === 'flag')
      return html`<label class="tick"
        >${checkbox(value === '1', (isOn) => set(name, isOn ? '1' : '0'))}${label}</label
      >`;
    if (kind.type === 'choice') {
      const choices = kind.choices.map((each) => [each, words.say(`${key}-${each}`)] as const);
      return html`<label class="slider"
        >${label}${select(label, choices, value, (chosen) => set(name, chosen))}</label
      >`;
    }
    if (!isTunable) return typedField(label, name, value);
    const now = workings.rates.find(([rate]) => rate === name)?.[1];
    return html`<label class="slider">
      <span>${label} <b>${value}</b></span>
      <input
        type="range"
        min="0"
        max="1"
        step="0.01"
        .value=${live(value)}
        @input=${typed((text) => set(name, text))}
      />
      <small class="soft"
        >${words.say(`${key}-help`)}
        ${when(now && Number(now) !== Number(value), () => words.say(fades ? 'train-faded-untick' : 'train-faded', { now: now ?? '' }))}</small
      >
    </label>`;
  };
  const entry = (setting: Setting): TemplateResult =>
    html`${control(setting)}${refusal(setting.spec.name)}`;
  const isHow = ({ spec, isTunable }: Setting): boolean => isTunable || spec.name === 'method';
  const others = settings.filter((setting) => !isHow(setting));
  const another = (): void => set('seed', String(Math.floor(Math.random() * 1e6)));
  const hasFeatures = others.some(({ isFeature }) => isFeature);
  return html`<div class="pair">
    <section class="settings">
      <h2>${words.say('train-how')}</h2>
      ${settings.filter(isHow).map(entry)}
    </section>
    <section class="settings">
      <h2>${words.say(hasWorld ? 'train-world' : hasFeatures ? 'train-sees' : 'train-run')}</h2>
      ${others.map(entry)}
      ${workings.advice && html`<p role="status" class="advice">${words.tell(workings.advice)}</p>`}
      ${typedField(words.say('status-seed'), 'seed', String(seed))} ${refusal('seed')}
      ${when(hasWorld && !others.some(({ value }) => value === '4x3'), () => button(words.say('train-another-cave'), another, 'small'))}
      <small class="soft">${words.say('train-restarts')}</small>
    </section>
  </div>`;
}
