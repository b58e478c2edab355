// What an embedded game starts with and shows, and the question of an exercise.

import { type TemplateResult, html } from 'lit-html';
import type { Part } from '../../generated/page';
import type { EmbedChoices, Start } from '../../generated/tools';
import { type Content, checkbox, field, select, typed, when } from '../../lib/elements';
import { THEMES } from '../../lib/page-options';
import { LANGS } from '../../lib/lang';
import { agentFields } from '../ui/fields';
import type { Ui } from '../ui/ui';

const OPTIONS = 'agent autoplay hide exercise question answer choices lang theme'.split(' ');
const GOALS = ['none', 'moves', 'cell', 'win', 'score'];

/** An instructor closes the dialog to adjust the position, and must not have to type it all again. */
const drafts = new WeakMap<Ui, Record<string, string>>();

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
      lang: 'auto',
      theme: view.theme,
      goal: 'none',
      ...drafts.get(ui),
      start: view.length > 0 || view.isSetUp ? 'position' : 'seed',
      agent: view.agent === view.guest ? game.defaultAgent : view.agent,
      autoplay: view.activity.startsWith('autoplay') ? '1' : '',
    };
    drafts.set(ui, this.values);
  }

  choices(isFile: boolean): EmbedChoices {
    const { goal = '', start } = this.values;
    const right = goal === 'win' ? goal : `${goal}:${this.values[`right-${goal}`] ?? ''}`;
    const all: Record<string, string | undefined> = {
      ...this.values,
      answer: goal === 'none' ? '' : right,
      choices: goal === 'cell' ? this.values.choices : '',
      hide: [...this.hidden, ...(isFile ? ['embed'] : [])].join(),
    };
    const options = OPTIONS.map((name): [string, string] => [name, all[name] ?? '']).filter(
      ([name, value]) => name === 'question' || value !== 'auto',
    );
    return { start: start as Start, options, isFile };
  }

  /** `problem` is shown under the fields that it is about. */
  render(problem: Content): TemplateResult {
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
      words.say('embed-example', {
        text: kind === 'score' ? '10' : words.say(`${game.name}-example-${kind}`),
      });
    const action = (name: string): TemplateResult => {
      const chosen = new Set(values['right-moves']?.split(' '));
      const choose = (isRight: boolean): void => {
        chosen[isRight ? 'add' : 'delete'](name);
        set('right-moves')([...chosen].join(' '));
      };
      return html`<label
        >${checkbox(chosen.has(name), choose)}${words.say(`${game.name}-action-${name}`)}</label
      >`;
    };
    const right = (goal: string): Content =>
      goal === 'moves' && game.controls.buttons.length
        ? html`<fieldset>
            <legend>${words.say('embed-right-moves')}</legend>
            ${game.controls.buttons.map((each) => action(each.action))}
          </fieldset>`
        : text(`right-${goal}`, example(goal));
    const exercise = (goal: string): Content =>
      html`<label class="stacked"
          >${words.say('embed-question')}<textarea
            rows="3"
            .value=${values.question ?? ''}
            @input=${typed(set('question'))}
          ></textarea>
        </label>
        ${list('goal', GOALS)} ${when(goal !== 'none' && goal !== 'win', () => right(goal))}
        ${when(goal === 'cell', () => text('choices', example('choices')))}${problem}
        <p class="soft note">${words.say('embed-exercise-help')}</p>`;
    const play = (): Content =>
      html`${list('start', ['position', 'seed', 'random'])}${agentFields(this.ui, words.say('agent'), values.agent ?? '', set('agent'))}${flag('autoplay', 'autoplay')}${problem}`;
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
