// A course platform, as its SCORM 1.2 interface shows it.

import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

const MAX_SUSPENDED_CHARACTERS = 4096;
/** A platform's own frames may still be loading when ours starts. */
const SEARCHES = 8;
const SEARCH_INTERVAL_MS = 250;
const STATUS = 'cmi.core.lesson_status';
const SCORE = 'cmi.core.score.raw';

type Method = 'LMSInitialize' | 'LMSGetValue' | 'LMSSetValue' | 'LMSCommit' | 'LMSFinish';
type Api = Record<Method, (...texts: string[]) => unknown>;

/** This window and those around it, from the nearest on, and then those that opened any of them. */
function relatives(): Set<Window> {
  const found = new Set<Window>();
  const addWithParents = (first: Window | null): void => {
    for (let each = first; each && !found.has(each); each = each.parent) found.add(each);
  };
  addWithParents(window);
  for (const each of found) addWithParents(each.opener as Window | null);
  return found;
}

function apiOf(host: Window): Api | undefined {
  try {
    const { API } = host as { API?: Api };
    return API?.LMSInitialize ? API : undefined;
  } catch {
    // It is of another origin, but one further out may be of ours.
    return undefined;
  }
}

async function findApi(): Promise<Api | undefined> {
  for (let search = 1; ; search++) {
    const hosts = [...relatives()];
    const api = hosts.map(apiOf).find(Boolean);
    if (api || hosts.length === 1 || search === SEARCHES) return api;
    await new Promise((resolve) => setTimeout(resolve, SEARCH_INTERVAL_MS));
  }
}

/** Short, and only of characters that no platform escapes. */
function pack(state: object): string {
  return btoa(strFromU8(deflateSync(strToU8(JSON.stringify(state))), true));
}

function unpack(text: string): unknown {
  try {
    return JSON.parse(strFromU8(inflateSync(strToU8(atob(text), true))));
  } catch {
    return undefined;
  }
}

export class Platform {
  /** Told after each commit whether the platform now has everything. */
  onCommit: (isSaved: boolean) => void = () => undefined;
  /** The last chance to keep something, before the page is hidden or closed. */
  onLeave = (): void => undefined;
  readonly student: string;
  /** What the last visit kept, if it can be read. */
  readonly suspended: unknown;

  private readonly startedAt = performance.now();
  private best: number;
  private status: string;
  /** The next commit tries these again. */
  private readonly refused = new Map<string, string>();
  /** Something has been set since the last commit that went through. */
  private isChanged = false;
  private isFinished = false;

  private constructor(private readonly api: Api) {
    this.student = this.call('LMSGetValue', 'cmi.core.student_id').trim();
    this.suspended = unpack(this.call('LMSGetValue', 'cmi.suspend_data'));
    this.best = Number(this.call('LMSGetValue', SCORE)) || 0;
    this.status = this.call('LMSGetValue', STATUS);
  }

  /** Nothing if there is no platform, or if it refuses to begin. */
  static async connect(): Promise<Platform | undefined> {
    const api = await findApi();
    if (!api || call(api, 'LMSInitialize', '') !== 'true') return undefined;
    const platform = new Platform(api);
    // A phone may end a hidden page without another word.
    document.addEventListener('visibilitychange', () => document.hidden && platform.pause());
    addEventListener('pagehide', () => platform.finish());
    addEventListener('pageshow', ({ persisted }) => persisted && platform.onCommit(false));
    return platform;
  }

  /** Keeps the first of these that fits for the next visit. If none does, the last one kept stays. */
  keep(...states: object[]): void {
    const text = states.map(pack).find(({ length }) => length <= MAX_SUSPENDED_CHARACTERS);
    if (text) this.set('cmi.suspend_data', text);
    // Otherwise the next visit would be a new attempt, with nothing to go on from.
    this.set('cmi.core.exit', 'suspend');
  }

  /** A platform takes the last score for the mark, so neither it nor the status ever goes down. */
  report(points: number, total: number, isComplete: boolean): void {
    this.best = Math.max(this.best, Math.round((10_000 * points) / total) / 100);
    this.set('cmi.core.score.min', '0');
    this.set('cmi.core.score.max', '100');
    this.set(SCORE, String(this.best));
    this.raiseStatus(isComplete);
    this.commit();
  }

  private raiseStatus(isComplete: boolean): void {
    if (['completed', 'passed', 'failed'].includes(this.status)) return;
    this.set(STATUS, (this.status = isComplete ? 'completed' : 'incomplete'));
  }

  private pause(): void {
    if (this.isFinished) return;
    this.onLeave();
    this.commit();
  }

  private finish(): void {
    if (this.isFinished) return;
    this.onLeave();
    // A platform takes a visit that ends with no status for a completed one.
    this.raiseStatus(false);
    this.set('cmi.core.exit', 'suspend');
    this.set('cmi.core.session_time', timespan(performance.now() - this.startedAt));
    this.commit();
    this.call('LMSFinish', '');
    this.isFinished = true;
  }

  /** At once, since a platform may commit by itself before we do. */
  private set(name: string, value: string): void {
    this.isChanged = true;
    if (this.call('LMSSetValue', name, value) === 'true') this.refused.delete(name);
    else this.refused.set(name, value);
  }

  private commit(): void {
    if (!this.isChanged) return;
    for (const pair of this.refused) this.set(...pair);
    this.isChanged = this.call('LMSCommit', '') !== 'true' || this.refused.size > 0;
    this.onCommit(!this.isChanged);
  }

  private call(method: Method, ...texts: string[]): string {
    return this.isFinished ? '' : call(this.api, method, ...texts);
  }
}

/** Some platforms answer with a boolean or a number, and one whose window is closed throws. */
function call(api: Api, method: Method, ...texts: string[]): string {
  try {
    return String((api[method](...texts) as string | undefined) ?? '');
  } catch {
    return '';
  }
}

/** Such as `01:05:09`. */
function timespan(milliseconds: number): string {
  const seconds = milliseconds / 1000;
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':');
}
