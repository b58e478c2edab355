// One decision, step by step. The session keeps the step; Rust works out and draws what it shows.

import { type TemplateResult, html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { InsideCommand, OptionSpec } from '../../../generated/page';
import {
  type Content,
  ICONS,
  button,
  checkbox,
  field,
  icon,
  iconButton,
  select,
  styleSheet,
  typed,
  when,
} from '../../../lib/elements';
import styles from '../../../styles/inside.css';
import { agentOptions, agentTitle, optionField } from '../../ui/fields';
import { progress } from '../../ui/reason';
import { sentence } from '../../ui/stage';
import type { Panel, Ui } from '../../ui/ui';
import { code, counts, keys, node, table } from './frame';
import { Run } from './run';

const sheet = styleSheet(styles);
const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

class Steps implements Panel {
  private readonly first: Run;
  private readonly second: Run;
  /** The one whose tree was clicked last. */
  private picked?: Run;
  private toldCount?: number = NaN;
  private isOverview = false;

  constructor(private readonly ui: Ui) {
    [this.first, this.second] = [new Run(ui), new Run(ui)];
    ui.adopt(sheet);
  }

  /** Those on show, each with its agent. */
  private get runs(): [Run, string][] {
    const { inside, ending } = this.ui.view;
    if (!inside || ending) return [];
    return inside.compare
      ? [
          [this.first, inside.agent],
          [this.second, inside.compare],
        ]
      : [[this.first, inside.agent]];
  }

  private get followed(): Run {
    return (this.ui.view.inside?.compare && this.picked) || this.first;
  }

  /** Until then, the number of steps and the move may be those of another position. */
  private get isReady(): boolean {
    return this.runs.every(([run]) => run.state === 'ready' || run.state === 'stopped');
  }

  private get last(): number {
    return Math.max(1, ...this.runs.map(([run]) => run.steps));
  }

  private get step(): number {
    return Math.min(this.ui.view.inside?.step ?? 1, this.last);
  }

  get cover(): (() => Content) | undefined {
    return this.runs.length ? () => this.pictures() : undefined;
  }

  update(): void {
    for (const run of [this.first, this.second])
      if (!this.runs.some(([shown]) => shown === run)) run.forget();
    for (const [run, agent] of this.runs) {
      run.ask(agent);
      run.show(this.ui.view.inside?.step ?? 1, this.isOverview);
    }
    this.tellCount();
  }

  close(): void {
    this.first.close();
    this.second.close();
  }

  private order(inside: InsideCommand): void {
    this.tellCount();
    this.ui.sends({ inside })();
  }

  private tellCount(): void {
    const count = this.isReady ? this.last : undefined;
    if (count !== this.toldCount) this.ui.arcade.handle({ insideSteps: (this.toldCount = count) });
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    const { key, target, shiftKey } = event;
    const [arrow, control] = [ARROWS[key], target as Element];
    if (event.altKey || event.ctrlKey || event.metaKey || control.matches('select, input')) return;
    if (arrow && (shiftKey || arrow[0] === 0)) this.followed.pick(arrow);
    else if (arrow) this.order({ move: arrow[0] });
    else if (key === 'Home' || key === 'End') this.order({ go: key === 'Home' ? 1 : this.last });
    else if (key === ' ' && !control.matches('button')) this.order('togglePlayback');
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  private title(agent: string): string {
    const { words, view } = this.ui;
    return words.tell(view.inside?.titles.find(([each]) => each === agent)?.[1] ?? agent);
  }

  private pictures(): TemplateResult {
    const [{ words }, { runs }] = [this.ui, this];
    const figure = ([run, agent]: [Run, string]): TemplateResult =>
      html`<figure class=${run.frame?.node ? 'diagram' : ''}>
        <div ?hidden=${!run.frame} @click=${(event: MouseEvent) => (this.picked = run).pick(event)}>
          ${run.picture}
        </div>
        ${when(!run.frame, () => this.waiting(run))}
        ${when(runs.length > 1, () => html`<figcaption><strong>${this.title(agent)}</strong>${run.frame && counts(words, run.frame)}</figcaption>`)}
      </figure>`;
    return html`<div
      class="pictures"
      role="application"
      tabindex="0"
      aria-label=${words.say('inside-picture')}
      aria-busy=${String(runs.some(([{ state }]) => state === 'quiet' || state === 'working'))}
      @keydown=${this.onKey}
    >
      ${runs.map(figure)}
    </div>`;
  }

  private waiting(run: Run): Content {
    const { words } = this.ui;
    if (run.state === 'working')
      return progress(words, words.say('working'), undefined, () => run.stop());
    const again = (): void => {
      run.forget();
      this.ui.update();
    };
    return html`<div class="working">
      <span class="soft">${words.say(run.state === 'stopped' ? 'stopped' : 'working')}</span>
      ${when(run.state === 'stopped', () => button(words.say('start-again'), again, 'small'))}
    </div>`;
  }

  controls(): Content {
    const [{ ui, step, last }, { words }, { frame }] = [this, this.ui, this.first];
    const { isPlaying, speed, speeds = [] } = ui.view.inside ?? {};
    const action = step === last && ui.shows('step') ? frame?.action : undefined;
    const forward = action
      ? button(
          [html`<span>${words.say('inside-play-move')}</span>`],
          () => this.isReady && ui.sends({ playShown: action })(),
          'primary',
        )
      : button(
          [icon(ICONS.forward), html`<span>${words.say('inside-next')}</span>`],
          () => this.order({ move: 1 }),
          step < last ? 'primary' : '',
        );
    return html`${when(ui.opened.isRoomy, () => this.options())}${when(ui.opened.layout === 'wide', () => frame && keys(words, frame))}
      <div class="card stepper" @keydown=${this.onKey}>
        ${iconButton(words.say('inside-back'), ICONS.back, () => this.order({ move: -1 }))}
        ${forward}
        ${iconButton(words.say(isPlaying ? 'inside-pause' : 'inside-play'), isPlaying ? ICONS.pause : ICONS.play, () => this.order('togglePlayback'))}
        <label>
          <span class="soft"
            >${words.say(ui.opened.isRoomy ? 'inside-step' : 'inside-step-short', { step, last })}</span
          >
          <input
            type="range"
            min="1"
            max=${last}
            .value=${live(String(step))}
            @input=${typed((value) => this.order({ go: Number(value) }))}
          />
        </label>
        ${select(
          words.say('inside-speed'),
          speeds.map((speed) => [String(speed), words.say('speed-value', { speed })]),
          String(speed),
          (chosen) => this.order({ speed: Number(chosen) }),
        )}
      </div>`;
  }

  render(): Content {
    const [{ ui }, { words, view }, { frame, nodeBoard }] = [this, this.ui, this.followed];
    const cuts = new Set(
      this.runs.flatMap(([run]) => (run.frame?.cut ? [words.tell(run.frame.cut)] : [])),
    );
    const { inside } = view;
    if (!inside) return undefined;
    if (view.ending)
      return html`<p class="verdict">${words.say('inside-over')}</p>
        <div class="buttons">
          ${when(ui.shows('timeline') && view.summary.steps > 0, () => button(words.say('inside-last-move'), ui.sends({ seek: view.summary.steps - 1 })))}
          ${when(ui.shows('new'), () => button(words.say('new-game'), ui.sends('newGame')))}
        </div>`;
    const choice = ([name, agent]: [string, string]): TemplateResult =>
      html`<button
        type="button"
        title=${this.title(agent)}
        aria-pressed=${String(agent === inside.agent)}
        @click=${ui.sends({ agent })}
      >
        ${words.say(`inside-algorithm-${name}`)}
      </button>`;
    return html`${when(ui.shows('agent'), () => html`<div class="sections algorithms">${inside.algorithms.map(choice)}</div>`)}
      ${when(inside.isOpponentsTurn, () => html`<p class="advice">${words.say('inside-for-opponent', { shown: this.title(inside.agent) })}</p>`)}
      ${when(inside.isStandIn, () => html`<p class="soft">${words.say('inside-stand-in', { chosen: agentTitle(ui, view.agent), shown: this.title(inside.agent) })}</p>`)}
      <p
        class="narration"
        role=${!inside.isPlaying && view.activity !== 'autoplay' ? 'status' : nothing}
      >
        ${frame && sentence(ui, words.tell(frame.sentence))}
      </p>
      ${
        frame &&
        html`${[...cuts].map((cut) => html`<p class="advice">${cut}</p>`)}
          ${node(words, frame, nodeBoard)}
          <div class="columns">
            ${code(words, frame)}${frame.node ? nothing : frame.table && table(words, frame.table)}
          </div>
          ${when(!inside.compare, () => counts(words, frame))}
          ${when(ui.opened.layout !== 'wide', () => keys(words, frame))}`
      }
      ${when(!ui.opened.isRoomy, () => this.options())}`;
  }

  private options(): Content {
    const [{ ui }, { words, view }] = [this, this.ui];
    const { agent = '', compare = '', algorithms = [] } = view.inside ?? {};
    const setOverview = (isOn: boolean): void => {
      this.isOverview = isOn;
      ui.update();
    };
    const rivals = new Set([
      ...algorithms.map(([, each]) => each).filter((each) => each !== agent),
      compare,
    ]);
    const named = [...rivals].filter(Boolean).map((each) => [each, this.title(each)] as const);
    const isOwn = ({ name, unusedWhen }: OptionSpec): boolean =>
      !view.inside?.selectors.includes(name) &&
      !(unusedWhen && agent.includes(unusedWhen.join('=')));
    const own = agentOptions(ui, agent, (chosen) => ui.sends({ agent: chosen })()).filter(
      ([spec]) => isOwn(spec),
    );
    if (!this.first.frame?.node && !ui.shows('agent')) return undefined;
    return html`<div class="buttons inside-options">
      ${when(this.first.frame?.node, () => field(words.say('inside-overview'), checkbox(this.isOverview, setOverview)))}
      ${when(
        ui.shows('agent'),
        () =>
          html`${own.map((option) => optionField(ui, ...option))}
          ${field(
            words.say('inside-compare'),
            select(words.say('inside-compare'), [['', '–'], ...named], compare, (other) =>
              ui.sends({ compare: other })(),
            ),
          )}`,
      )}
    </div>`;
  }
}

export const panels = { steps: (ui: Ui): Panel => new Steps(ui) };
