// What the lab's tabs have in common.

import type { Arcade } from '../core/arcade';
import type { Words } from '../lib/words';
import type { Code } from './sandbox/boot';
import type { Language } from './starters';

export interface Lab {
  /** The game on the first tab. */
  arcade: Arcade;
  words: Words;
  /** Aborted when the tab is built anew, in another language. */
  signal: AbortSignal;
  /** What is in the editor, to run and as text. */
  code(): Code;
  draft(): { language: Language; code: string };
  /** Shows a replay on the board. */
  watch(replay: string): void;
  /** Does what a person asked for, and shows why if it fails. */
  attempt(request: () => unknown): void;
}
