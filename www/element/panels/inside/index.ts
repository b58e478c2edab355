// One decision, step by step. The session keeps the step; Rust works out and draws what it shows.

import { type TemplateResult, html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { InsideCommand, InsideSide, OptionSpec } from '../../../generated/page';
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
import { keepLitInView } from '../../ui/in-view';
import { progress } from '../../ui/reason';
import { sentence } from '../../ui/stage';
import type { Pages, Panel, Slide, Ui } from '../../ui/ui';
import { code, counts, keysOf, legend, litLine, node, table } from './frame';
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
  private toldCount?: number = NaN;
  private isOverview = false;

  constructor(private readonly ui: Ui) {
    [this.first, this.second] = [new Run(ui), new Run(ui)];
    ui.adopt(sheet);
  }

  /** Those on show, each with its side. */
  private get runs(): [Run, InsideSide][] {
    const { inside, ending } = this.ui.view;
    if (!inside || ending) return [];
    return inside.sides.map((side, index) => [index ? this.second : this.first, side]);
  }

  /** The sentence, the code, the options and the move are all this one's. */
  private get followed(): Run {
    return this.ui.view.inside?.followed ? this.second : this.first;
  }

  private get side(): InsideSide | undefined {
    return this.runs.find(([run]) => run === this.followed)?.[1];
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
    for (const [run, { agent }] of this.runs) {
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
    if (count === this.toldCount) return;
    this.ui.arcade.handle({ insideSteps: (this.toldCount = count) });
    // For a lesson, which goes through the steps if they are few.
    if (count) this.ui.arcade.host.dataset.steps = String(count);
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

  /** The entries of the legend that hold for every side or, given a side, for it alone. */
  private keys(own?: Run): TemplateResult {
    const all = this.runs.map(([run]) => keysOf(this.ui.words, run.frame));
    const entries = [...keysOf(this.ui.words, (own ?? this.first).frame)];
    return legend(entries.filter(([text]) => all.every((each) => each.has(text)) === !own));
  }

  private pictures(): TemplateResult {
    const [{ words }, { runs }] = [this.ui, this];
    const figure = ([run, { title }]: [Run, InsideSide], index: number): TemplateResult => {
      const follow = (): void => this.order({ follow: index });
      const caption = (): TemplateResult =>
        html`<figcaption>
          <button type="button" aria-pressed=${String(run === this.followed)} @click=${follow}>
            <strong>${words.tell(title)}</strong>
          </button>
          ${run.frame && counts(words, run.frame)}${this.keys(run)}
        </figcaption>`;
      return html`<figure class=${run.frame?.node ? 'diagram' : ''}>
        <div ?hidden=${!run.frame} @click=${(event: MouseEvent) => (run.pick(event), follow())}>
          ${run.picture}
        </div>
        ${when(!run.frame, () => this.waiting(run))}${when(runs.length > 1, caption)}
      </figure>`;
    };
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
    const [{ ui, step, last }, { words }, { frame }] = [this, this.ui, this.followed];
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
    return html`${when(ui.opened.isRoomy, () => this.options())}${when(ui.opened.layout === 'wide', () => this.keys())}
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

  private narration(): TemplateResult {
    const [{ ui, side, runs }, { words, view }, { frame }] = [this, this.ui, this.followed];
    const isStill = !view.inside?.isPlaying && view.activity !== 'autoplay';
    return html`<p class="narration" role=${isStill && !view.present ? 'status' : nothing}>
      ${side && when(runs.length > 1, () => html`<strong class="whose">${words.tell(side.title)}</strong>`)}
      ${frame && sentence(ui, words.tell(frame.sentence))}
    </p>`;
  }

  /** The node that is looked at, or the queue. */
  private data(): Content {
    const [{ words }, { frame, nodeBoard }] = [this.ui, this.followed];
    return frame && (node(words, frame, nodeBoard) ?? (frame.table && table(words, frame.table)));
  }

  private cuts(): Content {
    const { words } = this.ui;
    const cuts = this.runs.flatMap(([run]) => (run.frame?.cut ? [words.tell(run.frame.cut)] : []));
    return [...new Set(cuts)].map((cut) => html`<p class="advice">${cut}</p>`);
  }

  render(): Content {
    const [{ ui, runs, side }, { words, view }, { frame }] = [this, this.ui, this.followed];
    const { inside } = view;
    if (!inside) return undefined;
    if (!side)
      return html`<p class="verdict">${words.say('inside-over')}</p>
        <div class="buttons">
          ${when(ui.shows('timeline') && view.summary.steps > 0, () => button(words.say('inside-last-move'), ui.sends({ seek: view.summary.steps - 1 })))}
          ${when(ui.shows('new'), () => button(words.say('new-game'), ui.sends('newGame')))}
        </div>`;
    const [shown, data] = [words.tell(side.title), this.data()];
    const isWide = ui.opened.layout === 'wide';
    const remarks = html`${this.cuts()}
    ${when(inside.isOpponentsTurn, () => html`<p class="advice">${words.say('inside-for-opponent', { shown })}</p>`)}
    ${when(inside.isStandIn && !inside.followed, () => html`<p class="soft">${words.say('inside-stand-in', { chosen: agentTitle(ui, view.agent), shown })}</p>`)}
    ${frame && when(runs.length === 1, () => counts(words, frame))}`;
    // The step fills the panel, so that all of it is in view. The rest is found by scrolling.
    return html`<div class="one-step">
        ${this.narration()}
        <div class="columns ${frame?.node ? 'of-tree' : ''}">
          ${frame && code(words, frame)}
          ${data && html`<div class="scrolls" tabindex="0" ${keepLitInView(frame)}>${data}</div>`}
        </div>
        ${when(isWide, () => remarks)}
      </div>
      ${when(!isWide, () => html`${remarks}${this.keys()}`)}
      ${when(!ui.opened.isRoomy, () => this.options())}`;
  }

  pages(): Pages | undefined {
    const action = this.step === this.last ? this.followed.frame?.action : undefined;
    return this.isReady ? { count: this.last, action } : undefined;
  }

  slide(): Slide | undefined {
    const [{ ui, runs, side, step, last }, { words }, { frame }] = [this, this.ui, this.followed];
    if (!side) return undefined;
    const place = html`<span class="soft">${words.say('inside-step-short', { step, last })}</span>`;
    const name = when(runs.length === 1, () => words.tell(side.title));
    return {
      title: ui.shows('tools') ? undefined : html`${place} ${name}`,
      words: html`${this.narration()}${frame && litLine(words, frame)}`,
      aside: html`<div class="aside" ${keepLitInView(frame)}>
        ${this.cuts()}${this.data()}${this.keys()}
      </div>`,
      foot: frame && when(runs.length === 1, () => counts(words, frame)),
    };
  }

  besideChooser(): Content {
    const [{ ui }, { words, view }] = [this, this.ui];
    if (!view.inside || !ui.shows('agent')) return undefined;
    const { sides, followed, rivals } = view.inside;
    const other = sides[1 - followed];
    const label = words.say('inside-compare');
    const named = [...(other ? [other] : []), ...rivals].map(
      ({ agent, title }) => [agent, words.tell(title)] as const,
    );
    const choose = (agent: string): void =>
      ui.sends(agent && followed ? { side: [0, agent] } : { compare: agent })();
    const none = words.say(other ? 'inside-compare-none' : 'inside-compare-more');
    return html`${when(other, () => html`<span class="soft">${words.say('inside-versus')}</span>`)}
    ${select(label, [['', none], ...named], other?.agent ?? '', choose)}`;
  }

  private options(): Content {
    const [{ ui, side }, { words, view }] = [this, this.ui];
    if (!side || !view.inside) return undefined;
    const { followed, selectors } = view.inside;
    const setOverview = (isOn: boolean): void => {
      this.isOverview = isOn;
      ui.update();
    };
    const isOwn = ({ name, unusedWhen }: OptionSpec): boolean =>
      ui.shows('agent') &&
      !selectors.includes(name) &&
      !(unusedWhen && side.agent.includes(unusedWhen.join('=')));
    const own = agentOptions(ui, side.agent, (agent) => ui.sends({ side: [followed, agent] })());
    const hasTree = this.runs.some(([run]) => run.frame?.node);
    if (!hasTree && !ui.shows('agent')) return undefined;
    return html`<div class="buttons inside-options">
      ${when(hasTree, () => field(words.say('inside-overview'), checkbox(this.isOverview, setOverview)))}
      ${own.filter(([spec]) => isOwn(spec)).map((option) => optionField(ui, ...option))}
    </div>`;
  }
}

export const panels = { steps: (ui: Ui): Panel => new Steps(ui) };
