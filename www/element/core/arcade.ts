// One element's session. Rust decides; this carries out its effects.

import type { ArcadeHint } from '../api';
import {
  type Call,
  type CallOutcome,
  type Command,
  type Description,
  type Effect,
  type Presence,
  type SessionEvent,
  type ElementEvent,
  type ViewModel,
  Session,
} from '../../generated/page';
import type { Answer, DecisiveStep, Finish } from '../../generated/worker';
import { entropy } from '../../lib/entropy';
import { readText } from '../../lib/files';
import { preferredLang } from '../../lib/lang';
import type { Words } from '../../lib/words';
import { changeAddress, placeOf, readAttributes } from './attributes';
import { type Tools, loadAgents, loadTools, loadWords, prefetchAgents } from './engine';
import { isCancellation, isFailedDownload, messageOf } from './problem';
import { playSound } from './sound';
import { storage } from './storage';
import { type Line, WorkerClient } from './worker-client';

/** An agent that the page answers for. The element's `data-guest` gives its name. */
export interface Guest {
  ask(line: Line, step: number, signal: AbortSignal): Promise<Answer>;
}

const PROGRESS_INTERVAL_MS = 250;

export const guests = new WeakMap<Element, Guest>();

export class Arcade {
  readonly session: Session;
  /** The moves on screen, for a worker. */
  readonly line: Line = {
    id: () => this.session.lineId(),
    setup: () => this.session.setup(),
    codes: (from, to) => this.session.codes(from, to),
  };
  onChange = (): void => undefined;
  /** Makes the request again whose download has failed, for as long as the notice says so. */
  retry?: () => void;

  private readonly agents = new WorkerClient(this);
  /** By ticket: the questions and timers that are under way. */
  private readonly jobs = new Map<number, () => void>();
  private readonly calls = new Map<number, (outcome: CallOutcome) => void>();
  /** The files that requests have waited for so long that it should be shown. */
  private readonly waits = new Map<AbortSignal, string>();
  private lastCall = 0;
  private cachedView?: ViewModel;

  constructor(
    readonly host: HTMLElement,
    private readonly catalog: Description[],
    public words: Words,
    tools?: Tools,
  ) {
    this.session = new Session(
      readAttributes(host),
      placeOf(host),
      storage,
      tools,
      host.dataset.guest,
      entropy(),
    );
  }

  get view(): ViewModel {
    return (this.cachedView ??= this.session.view());
  }

  get game(): Description {
    return this.catalog.find(({ name }) => name === this.view.summary.game) as Description;
  }

  /** The file that the AI is waiting for. */
  get awaited(): string | undefined {
    return [...this.waits].find(([signal]) => !signal.aborted)?.[1];
  }

  /** Loads the language that the session is set to, if it is another. */
  async followLanguage(): Promise<void> {
    const wanted = (): string => preferredLang(this.view.lang);
    if (wanted() === this.words.lang) return;
    const words = await loadWords(preferredLang(this.view.lang));
    if (words.lang === wanted()) this.words = words;
    this.onChange();
  }

  loadAgents(signal: AbortSignal): ReturnType<typeof loadAgents> {
    const { name } = this.game;
    return this.waitFor(`agents-${name}.wasm`, loadAgents(name), signal);
  }

  /** Shows the progress of a file until it has come, or the request for it is called off. */
  waitFor<T>(file: string, loading: Promise<T>, signal: AbortSignal): Promise<T> {
    const timer = setInterval(() => {
      this.waits.set(signal, file);
      this.onChange();
    }, PROGRESS_INTERVAL_MS);
    return loading.finally(() => {
      clearInterval(timer);
      if (this.waits.delete(signal)) this.onChange();
    });
  }

  /** Fetches the AI quietly, if it can be asked here. */
  async prefetch(): Promise<void> {
    const { parts, players } = this.view;
    const canAsk =
      parts.some((part) => /autoplay|hint|step/.test(part)) ||
      (parts.length && players.some(({ opponent }) => opponent && opponent !== 'human'));
    if (canAsk) await prefetchAgents(this.game.name);
  }

  handle(event: SessionEvent): void {
    this.perform(this.session.handle(event));
  }

  send(command: Command): void {
    this.handle({ command });
  }

  /** False if the key means nothing now. */
  pressKey(key: string, isRepeat: boolean): boolean {
    const effects = this.session.pressKey(key, isRepeat);
    if (effects) this.perform(effects);
    return effects !== undefined;
  }

  async call(call: Call): Promise<ArcadeHint | undefined> {
    const id = ++this.lastCall;
    const outcome = await new Promise<CallOutcome>((resolve) => {
      this.calls.set(id, resolve);
      this.handle({ call: { id, call } });
    });
    if (typeof call === 'object' && 'reset' in call) await this.followLanguage();
    if (outcome === 'done') return undefined;
    if (outcome === 'overtaken')
      throw new DOMException(this.words.say('error-overtaken'), 'AbortError');
    if ('refused' in outcome)
      throw new Error(this.words.tell(outcome.refused), { cause: outcome.refused });
    const { action, reason, value, exact } = outcome.hint;
    return {
      action,
      reason: this.words.tell(reason),
      ...(value !== undefined && { value }),
      ...(exact !== undefined && { exact }),
    };
  }

  async openFile(file: File): Promise<void> {
    const tools = await loadTools();
    this.perform(this.session.supply(tools));
    tools.checkFileSize(await readText(file.slice(0, 256)), file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    this.perform(this.session.openFile(tools.textOf(bytes), bytes));
  }

  /** Runs something that the session does not do itself, and shows why if it fails. */
  attempt(request: () => unknown): void {
    new Promise((resolve) => resolve(request())).catch((error: unknown) => {
      this.fail(error);
      if (isFailedDownload(error)) this.retry = () => this.attempt(request);
    });
  }

  fail(error: unknown): void {
    if (!isCancellation(error)) this.handle({ problem: messageOf(error) });
  }

  setPresence(presence: Presence): void {
    this.handle({ presence });
    if (presence === 'removed') this.agents.release();
  }

  private perform(effects: Effect[]): void {
    this.cachedView = undefined;
    for (const effect of effects) {
      if (effect === 'loadTools') this.supplyTools();
      else if ('ask' in effect) this.ask(effect.ask);
      else if ('playOut' in effect) this.playOut(effect.playOut);
      else if ('address' in effect) changeAddress(effect.address);
      else if ('cancel' in effect) this.jobs.get(effect.cancel)?.();
      else if ('setTimer' in effect) this.setTimer(effect.setTimer);
      else if ('emit' in effect) this.emit(effect.emit);
      else if ('sound' in effect) playSound(effect.sound);
      else {
        this.calls.get(effect.settle.id)?.(effect.settle.outcome);
        this.calls.delete(effect.settle.id);
      }
    }
    this.onChange();
  }

  private supplyTools(): void {
    loadTools().then(
      (tools) => this.perform(this.session.supply(tools)),
      (error: unknown) => this.handle({ toolsFailed: messageOf(error) }),
    );
  }

  private setTimer({
    timer,
    ticket,
    milliseconds,
  }: Extract<Effect, { setTimer: object }>['setTimer']): void {
    this.jobs.get(ticket)?.();
    const handle = setTimeout(() => {
      this.jobs.delete(ticket);
      this.handle({ timer: { timer, ticket } });
    }, milliseconds);
    this.jobs.set(ticket, () => {
      clearTimeout(handle);
      this.jobs.delete(ticket);
    });
  }

  private ask({ ticket, step, question }: Extract<Effect, { ask: object }>['ask']): void {
    const { line, agents, host } = this;
    const progress = (answer?: Answer, share?: number): void =>
      this.handle({ progress: { ticket, progress: { answer, share } } });
    this.start(ticket, async (signal) => {
      if (!question) {
        const onProgress = (_?: DecisiveStep, share?: number): void => progress(undefined, share);
        const found = await agents.ask({ line, step, work: {}, onProgress }, signal);
        return { decisiveStep: { ticket, found } };
      }
      const guest = question.agent === host.dataset.guest && guests.get(host);
      const answer = await (guest
        ? guest.ask(line, step, signal)
        : agents.answer({ line, step, work: { question }, onProgress: progress }, signal));
      return { answer: { ticket, answer } };
    });
  }

  private playOut({ ticket, agent }: Extract<Effect, { playOut: object }>['playOut']): void {
    const task = { line: this.line, step: 0, work: { playOut: agent } };
    this.start(ticket, async (signal) => ({
      playedOut: { ticket, finish: await this.agents.ask<Finish>(task, signal) },
    }));
  }

  private start(ticket: number, work: (signal: AbortSignal) => Promise<SessionEvent>): void {
    const controller = new AbortController();
    this.jobs.set(ticket, () => controller.abort());
    void work(controller.signal)
      .catch((error: unknown) => ({ failure: { ticket, cause: messageOf(error) } }))
      .then((event) => this.jobs.delete(ticket) && this.handle(event));
  }

  /** Later, so that a listener that calls back finds the work in hand finished. */
  private emit(signal: ElementEvent): void {
    if ('error' in signal) this.retry = undefined;
    const [[name, detail]] = Object.entries(
      'error' in signal ? { error: { message: this.words.tell(signal.error) } } : signal,
    ) as [[string, object]];
    const event = new CustomEvent(`arcade-${name}`, { detail, bubbles: true, composed: true });
    queueMicrotask(() => this.host.dispatchEvent(event));
  }
}
