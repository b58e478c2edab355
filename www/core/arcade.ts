// The state of one element: its configuration, its match, and the last thing that went wrong.

import sources from 'virtual:messages/core';
import type { ArcadeState } from '../api';
import { type Description, type Message, Table } from '../generated/page';
import { PAGE_OPTIONS, isOn } from '../lib/page-options';
import { Words } from '../lib/words';
import {
  type Changes,
  type Config,
  defaults,
  findGame,
  forGame,
  needsNewMatch,
  revise,
} from './config';
import { Mind } from './mind';
import { isCancellation, messageOf } from './problem';
import { Session, type SessionHost } from './session';

export class Arcade implements SessionHost {
  readonly mind = new Mind((problem) => this.failed(problem));
  config: Config;
  session: Session;
  words: Words;
  problems: Message[] = [];
  /** Set by the view. */
  changed = (): void => undefined;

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

  get isAwake(): boolean {
    return this.host.isConnected && !document.hidden;
  }

  get state(): ArcadeState {
    const { status, isOver: over, autoplay } = this.session;
    const { game, seed, steps: step, score } = status.summary;
    return { game, seed, step, score, over, autoplay };
  }

  /** Applies all of the changes or, if one is bad, none. */
  configure(changes: Changes, wantsNewMatch = needsNewMatch(changes)): void {
    const replay = changes.get('load');
    let table = typeof replay === 'string' ? Table.load(replay) : undefined;
    try {
      const game = findGame(
        table?.status().summary.game ?? changes.get('game') ?? this.config.game.name,
        this.catalog,
      );
      const config = revise(
        game === this.config.game ? this.config : forGame(this.config, game),
        changes,
      );
      if (!table && wantsNewMatch) table = deal(config);
      config.agent = (table ?? this.session.table).agent(config.agent);
      if (table) config.options = new Map(Object.entries(table.options()));
      this.adopt(config, table, typeof replay === 'string');
    } catch (error) {
      table?.free();
      throw error;
    }
    if (changes.has('autoplay')) this.session.setAutoplay(isOn(changes.get('autoplay')));
    this.session.drive();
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
    this.changed();
    this.emit('arcade-step', state);
    if (wasPlayed && state.over) this.emit('arcade-end', state);
  }

  /** The element was added or removed, or its tab was hidden or shown. */
  placeChanged(): void {
    if (!this.host.isConnected) {
      this.session.halt();
      this.mind.release();
    }
    this.session.stopClock();
    this.session.drive();
  }

  private adopt(config: Config, table: Table | undefined, isLoaded: boolean): void {
    const old = { config: this.config, session: this.session };
    this.config = config;
    if (config.lang !== this.words.lang) this.words = new Words(config.lang, sources);
    if (table) {
      this.session = new Session(config.game, table, this);
      this.session.autoplay = old.session.autoplay && !isLoaded;
      this.session.isHeld = isLoaded;
      old.session.close();
      this.stepped(false);
    } else if (config.agent !== old.config.agent) {
      this.session.halt();
      this.session.table.handOver();
    }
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

function deal({ game, options, seed }: Config): Table {
  return Table.deal(game.name, seed === undefined ? [...options] : [...options, ['seed', seed]]);
}
