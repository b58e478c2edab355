// Embed's three choices, the few fields of each, and all others under Advanced.

import { type TemplateResult, html } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Part } from '../../generated/page';
import type { EmbedChoices, Start, Store } from '../../generated/tools';
import { type Content, button, checkbox, field, select, typed, when } from '../../lib/elements';
import { LANGS } from '../../lib/lang';
import { SETS, THEMES } from '../../lib/page-options';
import { agentFields } from '../ui/fields';
import type { Ui } from '../ui/ui';
import { Choices } from './embed-memory';

const LISTS = {
  kind: ['play', 'demonstration', 'practice'],
  start: ['position', 'seed', 'random'],
  shows: ['game', 'steps', 'lecture'],
  practice: ['exercise', 'ready', 'own'],
  set: SETS,
  dealt: ['own', ...SETS],
  goal: ['none', 'moves', 'cell', 'win', 'score'],
  view: ['play', 'study'],
  lang: ['auto', ...LANGS],
  theme: THEMES,
};
type List = keyof typeof LISTS;

/** What a demonstration of a game shows at first. One of an algorithm's steps shows nothing else. */
const WATCHING: Part[] = ['autoplay', 'step', 'reveal', 'timeline', 'speed', 'status', 'why'];

export class EmbedForm {
  private readonly values: Choices;

  constructor(
    private readonly ui: Ui,
    store: Store,
    private readonly onChange: () => void,
  ) {
    const { view, game } = ui;
    this.values = new Choices(store, game.name, {
      kind: view.inside ? 'demonstration' : 'play',
      shows: view.inside ? 'steps' : 'game',
      start: view.length > 0 || view.isSetUp ? 'position' : 'seed',
      agent: view.agent === view.guest ? game.defaultAgent : view.agent,
      autoplay: view.activity.startsWith('autoplay') ? '1' : '',
      theme: view.theme,
    });
  }

  private text(name: string): string {
    return this.values.get(name) ?? '';
  }

  /** The first of its list, unless another is chosen. */
  value(name: List): string {
    const all: readonly string[] = LISTS[name];
    return all.find((each) => each === this.values.get(name)) ?? all[0]!;
  }

  readonly set =
    (name: string) =>
    (value?: string): void => {
      this.values.set(name, value);
      this.onChange();
    };

  /** Which of the seven things is being made. */
  get product(): string {
    const kind = this.value('kind');
    return kind === 'play' ? kind : this.value(kind === 'practice' ? kind : 'shows');
  }

  /** The exercise is to be judged, but the right answer is still to be typed. */
  get lacksAnswer(): boolean {
    const goal = this.value('goal');
    const isTyped = this.product === 'exercise' && goal !== 'none' && goal !== 'win';
    return isTyped && !this.text(`right-${goal}`).trim();
  }

  /** Leaves the form ready for the next exercise, and shows the set. */
  turnToSet(): void {
    for (const name of ['question', 'choices', ...LISTS.goal.map((goal) => `right-${goal}`)])
      this.values.set(name);
    this.set('practice')('own');
  }

  private isUsual(part: Part): boolean {
    const { product } = this;
    const isWatched =
      WATCHING.includes(part) || (part === 'new' && this.value('start') === 'random');
    return this.ui.shows(part) && (product === 'game' ? isWatched : product !== 'steps');
  }

  private isShown(part: Part): boolean {
    const chosen = this.values.get(`part-${part}`);
    return chosen === undefined ? this.isUsual(part) : Boolean(chosen);
  }

  looks(): [string, string][] {
    const looks = (['lang', 'theme'] as const).map((name): [string, string] => [
      name,
      this.value(name),
    ]);
    return looks.filter(([, value]) => value !== 'auto');
  }

  /** For all but a set, which has nothing of the game on screen. */
  choices(isFile: boolean): EmbedChoices {
    const [{ product }, goal] = [this, this.value('goal')];
    const right = goal === 'win' ? goal : `${goal}:${this.text(`right-${goal}`)}`;
    const { parts } = this.ui.game;
    const hidden = parts.filter((part) => !this.isShown(part));
    // An embed opens in that view by itself, and naming it would add a button that leads away.
    const study = isFile ? 'study' : '';
    const options: Record<string, string> =
      product === 'exercise'
        ? {
            question: this.text('question'),
            answer: goal === 'none' || this.lacksAnswer ? '' : right,
            choices: goal === 'cell' && !this.lacksAnswer ? this.text('choices') : '',
          }
        : {
            agent: this.text('agent'),
            autoplay: { play: this.text('autoplay'), game: '1' }[product] ?? '',
            view: { play: this.value('view'), lecture: 'present' }[product] ?? study,
            hide:
              hidden.length === parts.length
                ? 'all'
                : [...hidden, ...(isFile ? ['embed'] : [])].join(),
          };
    const isSteps = product === 'steps' || product === 'lecture';
    return {
      purpose: product === 'exercise' ? product : isSteps ? 'steps' : 'game',
      start: this.value('start') as Start,
      options: [...Object.entries(options), ...this.looks()],
      isFile,
    };
  }

  /** `more` goes under the fields of the choice, and so over Advanced. */
  render(more: Content): TemplateResult {
    const [{ words }, { product }, kind] = [this.ui, this, this.value('kind')];
    const choice = (each: string): TemplateResult =>
      html`<label class=${each === kind ? 'chosen' : ''}
        ><input
          type="radio"
          name="kind"
          .checked=${live(each === kind)}
          @change=${() => this.set('kind')(each)}
        /><strong>${words.say(`embed-kind-${each}`)}</strong>
        <span class="soft">${words.say(`embed-kind-${each}-help`)}</span></label
      >`;
    const fields = (): Content =>
      kind === 'play'
        ? this.list('start')
        : kind === 'demonstration'
          ? [this.list('shows'), this.list('start'), ...this.agent()]
          : html`${this.list('practice')}${product === 'exercise' ? this.exercise() : this.list(product === 'own' ? 'dealt' : 'set')}`;
    return html`<div class="kinds" role="radiogroup" aria-label=${words.say('embed-kind')}>
        ${LISTS.kind.map(choice)}
      </div>
      <div class="settings">${fields()}${more}${this.advanced()}</div>`;
  }

  private list(name: List): TemplateResult {
    const { words } = this.ui;
    const label = words.say(`embed-${name}`);
    const key = (value: string): string =>
      (SETS as readonly string[]).includes(value)
        ? `embed-topic-${value}`
        : `embed-${name}-${value}`;
    const options = LISTS[name].map((value) => [value, words.say(key(value))] as const);
    return field(label, select(label, options, this.value(name), this.set(name)));
  }

  private agent(): TemplateResult[] {
    return agentFields(this.ui, this.ui.words.say('agent'), this.text('agent'), this.set('agent'));
  }

  private exercise(): TemplateResult {
    const [{ words, game }, goal] = [this.ui, this.value('goal')];
    const text = (name: string, kind: string): TemplateResult => {
      const example = kind === 'score' ? '10' : words.say(`${game.name}-example-${kind}`);
      return html`<label class="stacked"
        >${words.say(`embed-${name}`)}<input
          .value=${live(this.text(name))}
          placeholder=${words.say('embed-example', { text: example })}
          @input=${typed(this.set(name))}
      /></label>`;
    };
    const action = (name: string): TemplateResult => {
      const choose = (isRight: boolean): void => {
        const chosen = new Set(this.text('right-moves').split(' '));
        chosen[isRight ? 'add' : 'delete'](name);
        this.set('right-moves')([...chosen].join(' '));
      };
      const isRight = this.text('right-moves').split(' ').includes(name);
      return html`<label
        >${checkbox(isRight, choose)}${words.say(`${game.name}-action-${name}`)}</label
      >`;
    };
    const right = (): Content =>
      goal === 'moves' && game.controls.buttons.length
        ? html`<fieldset>
            <legend>${words.say('embed-right-moves')}</legend>
            ${game.controls.buttons.map((each) => action(each.action))}
          </fieldset>`
        : text(`right-${goal}`, goal);
    return html`<label class="stacked"
        >${words.say('embed-question')}<textarea
          rows="3"
          .value=${live(this.text('question'))}
          @input=${typed(this.set('question'))}
        ></textarea>
      </label>
      ${this.list('goal')} ${when(goal !== 'none' && goal !== 'win', right)}
      ${when(goal === 'cell', () => text('choices', 'choices'))}`;
  }

  /** It is folded, so its line says what has been changed in it. */
  private advanced(): TemplateResult {
    const [{ words, game }, kind] = [this.ui, this.value('kind')];
    const parts = kind === 'practice' ? [] : game.parts;
    const changed = parts.filter((part) => this.isShown(part) !== this.isUsual(part));
    const part = (name: Part): TemplateResult =>
      html`<label
        >${checkbox(this.isShown(name), (isOn) => this.set(`part-${name}`)(isOn ? '1' : ''))}${words.say(`embed-part-${name}`)}</label
      >`;
    const reset = (): void => {
      for (const name of parts) this.values.set(`part-${name}`);
      this.onChange();
    };
    const autoplay = checkbox(Boolean(this.text('autoplay')), (isOn) =>
      this.set('autoplay')(isOn ? '1' : ''),
    );
    return html`<details>
      <summary>${words.say('embed-advanced', { changed: changed.length })}</summary>
      <div class="settings">
        ${when(kind === 'play', () => [this.list('view'), ...this.agent(), field(words.say('autoplay'), autoplay)])}
        ${this.list('lang')}${this.list('theme')}
        ${when(
          parts.length,
          () =>
            html`<fieldset>
                <legend>${words.say('embed-parts')}</legend>
                ${parts.map(part)}
              </fieldset>
              ${button(words.say('embed-usual-parts'), reset, '', changed.length > 0)}`,
        )}
      </div>
    </details>`;
  }
}
