// What an embedded game starts with and shows, and the question of an exercise.

import { type TemplateResult, html } from 'lit-html';
import { GUEST } from '../core/arcade';
import type { EmbedChoices, Part } from '../generated/page';
import { type Content, checkbox, field, select, typed, when } from '../lib/elements';
import { THEMES } from '../lib/page-options';
import { LANGS } from '../lib/lang';
import { agentFields } from '../ui/fields';
import type { Ui } from '../ui/ui';

const GOALS = ['none', 'moves', 'cell', 'win', 'score'];

export class EmbedForm {
  private readonly values: Record<string, string>;
  private readonly hidden: Set<Part>;

  constructor(
    private readonly ui: Ui,
    private readonly onChange: () => void,
  ) {
    const { view, game } = ui;
    this.hidden = new Set(game.parts.filter((part) => !view.parts.includes(part)));
    this.values = {
      start: view.length > 0 || view.isSetUp ? 'position' : 'seed',
      agent: view.agent === GUEST ? game.defaultAgent : view.agent,
      autoplay: view.activity.startsWith('autoplay') ? '1' : '',
      lang: 'auto',
      theme: view.theme,
      goal: 'none',
    };
  }

  choices(isFile: boolean): EmbedChoices {
    const {
      start = '',
      agent = '',
      autoplay = '',
      lang,
      theme,
      exercise,
      question = '',
      goal = '',
      choices = '',
    } = this.values;
    const right = this.values[`right-${goal}`]?.trim();
    const answer = goal === 'win' ? goal : right ? `${goal}:${right}` : '';
    const own: Record<string, string> = exercise
      ? { exercise, question, answer, choices: goal === 'cell' && answer ? choices : '' }
      : { agent, autoplay, hide: [...this.hidden, ...(isFile ? ['embed'] : [])].join() };
    const looks = Object.entries({ lang, theme }).map(
      ([name, value = 'auto']): [string, string] => [name, value === 'auto' ? '' : value],
    );
    return {
      start: exercise ? 'position' : start,
      options: [...Object.entries(own), ...looks],
      isFile,
    };
  }

  render(): TemplateResult {
    const [{ words, game }, { values }] = [this.ui, this];
    const set =
      (name: string) =>
      (value: string): void => {
        values[name] = value;
        this.onChange();
      };
    const list = (name: string, all: readonly string[]): TemplateResult => {
      const label = words.say(`embed-${name}`);
      return field(
        label,
        select(
          label,
          all.map((value) => [value, words.say(`embed-${name}-${value}`)]),
          values[name] ?? '',
          set(name),
        ),
      );
    };
    const flag = (name: string, key: string): TemplateResult =>
      field(
        words.say(key),
        checkbox(Boolean(values[name]), (isOn) => set(name)(isOn ? '1' : '')),
      );
    const text = (name: string, example = ''): TemplateResult =>
      html`<label class="stacked"
        >${words.say(`embed-${name}`)}<input
          .value=${values[name] ?? ''}
          placeholder=${example}
          @input=${typed(set(name))}
      /></label>`;
    const part = (name: Part): TemplateResult => {
      const show = (isShown: boolean): void => {
        this.hidden[isShown ? 'delete' : 'add'](name);
        this.onChange();
      };
      return html`<label
        >${checkbox(!this.hidden.has(name), show)}${words.say(`embed-part-${name}`)}</label
      >`;
    };
    const example = (kind: string): string =>
      kind === 'score' ? '10' : words.say(`${game.name}-example-${kind}`);
    const exercise = (goal: string): Content =>
      html`<p class="soft">${words.say('embed-exercise-help')}</p>
        ${text('question')}${list('goal', GOALS)}
        ${when(goal !== 'none' && goal !== 'win', () => text(`right-${goal}`, example(goal)))}
        ${when(goal === 'cell', () => text('choices', example('choices')))}`;
    const play = (): Content =>
      html`${list('start', ['position', 'seed', 'random'])}${agentFields(this.ui, words.say('agent'), values.agent ?? '', set('agent'))}${flag('autoplay', 'autoplay')}`;
    return html`<div class="settings">
      ${flag('exercise', 'embed-exercise')}${values.exercise ? exercise(values.goal ?? '') : play()}
      ${list('lang', ['auto', ...LANGS])}${list('theme', THEMES)}
      ${when(
        !values.exercise,
        () =>
          html`<fieldset>
            <legend>${words.say('embed-parts')}</legend>
            ${game.parts.map(part)}
          </fieldset>`,
      )}
    </div>`;
  }
}
