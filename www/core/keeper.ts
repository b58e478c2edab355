// Keeps an unfinished game across a reload, and a person's best score for each setting.

import { Table } from '../generated/page';
import { PAGE_OPTIONS, isOn } from '../lib/page-options';
import { Stored, asText, prune } from '../lib/storage';
import type { Arcade } from './arcade';
import { readAttributes } from './attributes';

const SAVE_INTERVAL_MS = 1000;
const MAX_GAMES = 30;
/** Storage holds about five million characters for the whole site. */
const MAX_CHARACTERS = 500_000;
/** These change how a game looks, not which game it is. */
const LOOKS = ['lang', 'theme'];

interface Saved {
  replay: string;
  agent: string;
}

function asSaved(found: unknown): Saved {
  const { replay, agent } = found as Saved;
  Table.load(asText(replay)).free();
  return { replay, agent: asText(agent) };
}

function asScore(found: unknown): number {
  if (typeof found !== 'number') throw new TypeError('not a number');
  return found;
}

export class Keeper {
  private timer?: number;

  constructor(private readonly arcade: Arcade) {}

  /** Goes on with the game that these attributes began, unless it has strayed from them. */
  resume(): void {
    const { arcade } = this;
    const saved = this.place()?.get();
    if (!saved || saved.replay === arcade.session.table.save()) return;
    const [given, table, dealt] = [
      readAttributes(arcade.host),
      Table.load(saved.replay),
      arcade.session.table,
    ];
    const identity = (table: Table): Record<string, unknown> => ({
      ...table.options(),
      ...table.status().summary,
      load: table.setup(),
    });
    const [stored, wanted] = [identity(table), identity(dealt)];
    const names = [...given.keys()].filter(
      (name) => name === 'seed' || name === 'load' || !PAGE_OPTIONS.includes(name),
    );
    if (!['game', ...names].every((name) => stored[name] === wanted[name])) return table.free();
    const { autoplay } = arcade.session;
    arcade.open(table);
    if (!given.has('agent')) arcade.configureLeniently(new Map([['agent', saved.agent]]));
    arcade.session.setAutoplay(autoplay);
    if (arcade.session.step === arcade.session.status.length) arcade.session.resume();
    this.flush();
  }

  /** The game has changed. */
  touch(): void {
    this.timer ??= window.setTimeout(() => this.flush(), SAVE_INTERVAL_MS);
  }

  /** Saves now what was about to be saved. */
  flush(): void {
    if (this.timer === undefined) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    const [place, { session, agent }] = [this.place(), this.arcade];
    if (!place) return;
    const isWorthKeeping =
      !session.isOver &&
      session.status.length < MAX_CHARACTERS &&
      (session.status.length > 0 || session.table.position());
    const replay = isWorthKeeping && session.table.save();
    if (!replay || replay.length > MAX_CHARACTERS) return place.remove();
    place.set({ replay, agent });
    prune('game:', MAX_GAMES);
  }

  /** The best score under the present options and speed, which the present game may have raised. */
  best(): number | undefined {
    const { session, config } = this.arcade;
    if (!config.game.keepsBest) return undefined;
    const setting = new URLSearchParams([...config.options, ['speed', String(config.speed)]]);
    const stored = new Stored(`best:${config.game.name}?${setting.toString()}`, asScore);
    const [best, { score }] = [stored.get(), session.status.summary];
    if (!session.isUnaided || score <= (best ?? 0)) return best;
    stored.set(score);
    return score;
  }

  private place(): Stored<Saved> | undefined {
    const given = readAttributes(this.arcade.host);
    if (!isOn(given.get('resume') ?? '1')) return undefined;
    const pairs = [...given]
      .filter(([name]) => !LOOKS.includes(name))
      .map(([name, value]) => [name, value ?? '']);
    return new Stored(
      `game:${location.pathname}?${new URLSearchParams(pairs.sort()).toString()}`,
      asSaved,
    );
  }
}
