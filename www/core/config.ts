// What an element is set to, and how typed options change that.

import type { Arg, Description } from '../generated/page';
import { PAGE_OPTIONS, THEMES, isOn } from '../lib/page-options';
import { LANGS, type Lang, langOf, preferredLang } from '../lib/words';
import { Problem, excerpt } from './problem';

const SPEEDS = { min: 0.1, max: 10_000 };

/** What `hide` can name, besides `all`. */
export const PARTS = [
  'autoplay',
  'agent',
  'hint',
  'step',
  'reveal',
  'timeline',
  'speed',
  'new',
  'settings',
  'status',
  'help',
  'pad',
  'why',
  'log',
  'tools',
  'edit',
  'files',
  'share',
  'embed',
] as const;
export type Part = (typeof PARTS)[number];

/** Options by name, as typed. `null` restores a default. */
export type Changes = Map<string, string | null>;

export interface Config {
  game: Description;
  /** The game's own options. The engine checks them. */
  options: Map<string, string>;
  /** Without one, each new match gets a fresh seed. */
  seed?: string;
  agent: string;
  /** Steps a second. */
  speed: number;
  lang: Lang;
  theme: (typeof THEMES)[number];
  hidden: Set<Part>;
}

export function defaults(game: Description): Config {
  const page = { lang: preferredLang(), theme: 'auto', hidden: new Set<Part>() } as const;
  return forGame({ ...page, game }, game);
}

/** Keeps what is not particular to a game. */
export function forGame(
  config: Omit<Config, 'options' | 'agent' | 'speed'>,
  game: Description,
): Config {
  return {
    ...config,
    game,
    options: new Map(),
    agent: game.defaultAgent,
    speed: game.controls.speed,
  };
}

export function findGame(typed: string, catalog: Description[]): Description {
  const game = catalog.find(({ name }) => name === typed.trim().toLowerCase());
  if (game) return game;
  const allowed = catalog.map(({ name }) => name);
  throw new Problem('error-unknown-game', { game: excerpt(typed), allowed });
}

/** Whether these changes mean another match. */
export function needsNewMatch(changes: Changes): boolean {
  const isOfMatch = (name: string): boolean =>
    !PAGE_OPTIONS.includes(name) || ['game', 'seed', 'load'].includes(name);
  return [...changes.keys()].some(isOfMatch);
}

/** Throws on a bad value of a page option. `game` and `load` are the caller's business. */
export function revise(config: Config, changes: Changes): Config {
  const fallback = defaults(config.game);
  const read = <T>(name: string, parse: (text: string) => T, present: T, absent: T): T => {
    const text = changes.get(name);
    return text === undefined ? present : text === null ? absent : parse(text);
  };
  for (const name of ['autoplay', 'embed', 'resume'])
    read(name, (text) => parseFlag(name, text), false, false);
  const options = new Map(config.options);
  for (const [name, value] of changes) {
    if (PAGE_OPTIONS.includes(name)) continue;
    if (value === null) options.delete(name);
    else options.set(name, value);
  }
  return {
    game: config.game,
    options,
    seed: read<string | undefined>('seed', (text) => text, config.seed, undefined),
    agent: read('agent', (text) => text, config.agent, fallback.agent),
    speed: read('speed', parseSpeed, config.speed, fallback.speed),
    lang: read('lang', parseLang, config.lang, fallback.lang),
    theme: read('theme', (text) => choose('theme', text, THEMES), config.theme, fallback.theme),
    hidden: read('hide', parseParts, config.hidden, fallback.hidden),
  };
}

function badValue(option: string, value: string, allowed: Arg): Problem {
  return new Problem('error-bad-value', { option, value: excerpt(value), allowed });
}

function oneOf(choices: readonly string[]): Arg {
  return { key: 'allowed-choices', args: { choices: [...choices] } };
}

function choose<T extends string>(option: string, text: string, choices: readonly T[]): T {
  const choice = choices.find((choice) => choice === text.trim().toLowerCase());
  if (choice === undefined) throw badValue(option, text, oneOf(choices));
  return choice;
}

function parseFlag(option: string, text: string): boolean {
  if (isOn(text) || ['0', 'false'].includes(text.trim().toLowerCase())) return isOn(text);
  throw badValue(option, text, oneOf(['0', '1']));
}

function parseLang(text: string): Lang {
  return langOf(text) ?? choose('lang', text, LANGS);
}

function parseSpeed(text: string): number {
  if (text.trim().toLowerCase() === 'max') return Infinity;
  const speed = Number(text);
  if (speed >= SPEEDS.min && speed <= SPEEDS.max) return speed;
  throw badValue('speed', text, { key: 'allowed-speed', args: SPEEDS });
}

function parseParts(text: string): Set<Part> {
  const names = text.split(/[\s,]+/).filter(Boolean);
  const parts = names.map((name) => choose('hide', name, [...PARTS, 'all']));
  return new Set(PARTS.filter((part) => parts.includes(part) || parts.includes('all')));
}
