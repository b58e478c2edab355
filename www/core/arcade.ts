// The state of one element: its configuration, its match, and the last thing that went wrong.

import sources from 'virtual:messages/core';
import type { ArcadeState } from '../api';
import { type Description, type Message, type Shelf, Table } from '../generated/page';
import type { Answer, Question } from '../generated/worker';
import { PAGE_OPTIONS, isOn } from '../lib/page-options';
import { Words } from '../lib/words';
import { type Changes, type Config, defaults, needsNewMatch } from './config';
import { Keeper } from './keeper';
import { Mind } from './mind';
import { deal, plan, readFile } from './opening';
import { isCancellation, messageOf } from './problem';
import { Session, type SessionHost } from './session';

const MAX_WARNINGS_SHOWN = 3;

/** The name of an agent from outside the engine, which only the lab can seat. */
export const GUEST = 'mine';

export interface Guest {
  ask(table: Table, step: number, signal: AbortSignal): Promise<Answer>;
}

export class Arcade implements SessionHost {
  readonly keeper = new Keeper(this);
  /** For a panel's queries, so that they and the agents do not wait for each other. */
  readonly scholar = new Mind((problem) => this.failed(problem));
  private readonly mind = new Mind((problem) => this.failed(problem));
  guest?: Guest;
  /** The games of the last file that was opened. */
  shelf?: Shelf;
  /** Why nobody can see the game, such as being scrolled away. */
  readonly veils = new Set<string>();
  config: Config;
  session: Session;
  words: Words;
  problems: Message[] = [];
  /** Set by the view. */
  changed = (): void => undefined;
  /** Set by the view, which must let go of a match before it is freed. */
  leaving = (): void => undefined;

  constructor(
    readonly host: HTMLElement,
    private readonly catalog: [Description, ...Description[]],
  ) {
    this.config = defaults(catalog[0]);
    this.words = new Words(this.config.lang, sources);
    this.session = new Session(catalog[0], Table.deal(catalog[0].name, []), this);
  }

  get agent(): string {
    return this.config.agent;
  }

  get speed(): number {
    return this.config.speed;
  }

  get isPresent(): boolean {
    return this.host.isConnected;
  }

  get isAwake(): boolean {
    return this.isPresent && !document.hidden && this.veils.size === 0;
  }

  get state(): ArcadeState {
    const { status, isOver: over, autoplay } = this.session;
    const { game, seed, steps: step, score } = status.summary;
    return { game, seed, step, score, over, autoplay };
  }

  /** Applies all of the changes or, if one is bad, none. */
  configure(changes: Changes, wantsNewMatch = needsNewMatch(changes), bytes?: Uint8Array): void {
    const { config, shelf } = plan(this.config, changes, this.catalog, bytes);
    let table: Table | undefined;
    try {
      table = shelf ? shelf.open(0) : wantsNewMatch ? deal(config) : undefined;
      config.agent = this.spell(config.agent, table);
    } catch (error) {
      table?.free();
      shelf?.free();
      throw error;
    }
    this.adopt(config, table, shelf !== undefined);
    if (shelf) this.shelve(shelf);
    if (changes.has('autoplay')) this.session.setAutoplay(isOn(changes.get('autoplay')));
    this.session.drive();
  }

  /** An agent's canonical spelling. It throws on one that the game does not have. */
  spell(agent: string, table = this.session.table): string {
    return this.guest && agent === GUEST ? agent : table.agent(agent);
  }

  /** Takes over a match of the present game, in which nobody moves yet. */
  open(table: Table): void {
    this.adopt({ ...this.config }, table, true);
  }

  async openFile(file: File): Promise<void> {
    const { text, bytes } = await readFile(file);
    this.configure(new Map([['load', text]]), true, bytes);
  }

  ask(
    question: Question,
    step: number,
    onProgress: (answer: Answer) => void,
    signal: AbortSignal,
  ): Promise<Answer> {
    const { table, status } = this.session;
    if (!this.guest || question.agent !== GUEST)
      return this.mind.ask({ table, step, work: { question }, onProgress }, signal);
    const agent = question.isHint ? undefined : status.opponentToMove;
    if (!agent) return this.guest.ask(table, step, signal);
    return this.ask({ agent, isHint: true, mostMoves: 1 }, step, onProgress, signal);
  }

  rewritten(step: number): void {
    this.mind.forget(step);
    this.scholar.forget(step);
  }

  /** Applies what it can, and reports the rest: a typo should not cost a course page its game. */
  configureLeniently(changes: Changes): void {
    try {
      return this.configure(changes);
    } catch {
      // Find out below which of them are bad.
    }
    const gameOptions = this.catalog.flatMap(({ options }) => options.map(({ name }) => name));
    const order = ['lang', 'game', 'seed', ...gameOptions, 'load', ...PAGE_OPTIONS];
    const rank = (name: string): number => order.indexOf(name) >>> 0;
    const errors = [...changes]
      .sort(([a], [b]) => rank(a) - rank(b))
      .flatMap((change) => {
        try {
          this.configure(new Map([change]));
          return [];
        } catch (error) {
          return [error];
        }
      });
    this.report(errors.map(messageOf));
  }

  /** Runs what a person asked for in the page, and shows why if it fails. */
  attempt(request: () => unknown): void {
    this.dismissProblems();
    new Promise((resolve) => resolve(request())).catch((error: unknown) => this.failed(error));
  }

  dismissProblems(): void {
    this.problems = [];
    this.changed();
  }

  failed(error: unknown): void {
    if (!isCancellation(error)) this.report([messageOf(error)]);
  }

  stepped(wasPlayed: boolean): void {
    const state = this.state;
    this.keeper.touch();
    this.changed();
    this.emit('arcade-step', state);
    if (wasPlayed && state.over) this.emit('arcade-end', state);
  }

  /** The element was added or removed, or has come into view or left it. */
  placeChanged(): void {
    this.keeper.flush();
    if (!this.host.isConnected) {
      this.session.halt();
      this.mind.release();
      this.scholar.release();
    }
    if (!this.isAwake) this.session.stopClock();
    this.session.drive();
  }

  private adopt(config: Config, table: Table | undefined, isLoaded: boolean): void {
    const old = { config: this.config, session: this.session };
    this.config = config;
    if (config.game !== old.config.game) {
      this.shelf?.free();
      this.shelf = undefined;
    }
    // A best score is for one speed.
    if (config.speed !== old.config.speed && old.session.step > 0) old.session.isUnaided = false;
    if (config.lang !== this.words.lang) this.words = new Words(config.lang, sources);
    if (table) {
      config.options = new Map(Object.entries(table.options()));
      this.session = new Session(config.game, table, this);
      this.session.autoplay = old.session.autoplay && !isLoaded;
      this.session.isHeld = isLoaded;
      this.leaving();
      old.session.close();
      this.stepped(false);
    } else if (config.agent !== old.config.agent) {
      this.session.halt();
      this.session.table.handOver();
    }
  }

  private shelve(shelf: Shelf): void {
    this.shelf?.free();
    this.shelf = shelf;
    const warnings = shelf.warnings();
    const more = warnings.splice(MAX_WARNINGS_SHOWN).length;
    this.problems = more
      ? [...warnings, { key: 'files-more-warnings', args: { count: more } }]
      : warnings;
  }

  private report(problems: Message[]): void {
    this.problems = problems;
    this.changed();
    for (const problem of problems)
      this.emit('arcade-error', { message: this.words.tell(problem) });
  }

  /** Later, so that a listener that calls back finds the work in hand finished. */
  private emit(type: string, detail: object): void {
    queueMicrotask(() =>
      this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
    );
  }
}
