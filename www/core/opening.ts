// Turns changed options, or a file, into a match.

import { type Description, type Shelf, Table, isReplay } from '../generated/page';
import { readText } from '../lib/files';
import { type Changes, type Config, findGame, forGame, revise } from './config';
import { Problem } from './problem';

/** The engine holds files to the same limits, but only once they have been read. */
const MAX_MEGABYTES = { replay: 64, other: 32 };

export function deal({ game, options, seed }: Config): Table {
  return Table.deal(game.name, seed === undefined ? [...options] : [...options, ['seed', seed]]);
}

/** The configuration after some changes, and the games that their `load` holds. */
export function plan(
  present: Config,
  changes: Changes,
  catalog: Description[],
  bytes?: Uint8Array,
): { config: Config; shelf?: Shelf } {
  const under = (name: string): Config => {
    const game = findGame(name, catalog);
    return revise(game === present.game ? present : forGame(present, game), changes);
  };
  const text = changes.get('load') ?? undefined;
  // A replay names its own game. Anything else is read under the seed and options in force.
  const replay = text !== undefined && isReplay(text) ? Table.load(text) : undefined;
  let reader = replay;
  try {
    const config = under(replay?.status().summary.game ?? changes.get('game') ?? present.game.name);
    if (text === undefined) return { config };
    reader ??= deal(config);
    return { config, shelf: reader.read(text, bytes) };
  } finally {
    reader?.free();
  }
}

export async function readFile(file: File): Promise<{ text: string; bytes: Uint8Array }> {
  const megabytes =
    MAX_MEGABYTES[isReplay(await readText(file.slice(0, 256))) ? 'replay' : 'other'];
  if (file.size > megabytes * 2 ** 20) throw new Problem('error-too-large', { megabytes });
  return { text: await readText(file), bytes: new Uint8Array(await file.arrayBuffer()) };
}
