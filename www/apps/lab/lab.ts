// What the lab's tabs have in common.

import type { Arcade } from '../../element/core/arcade';
import type { Assignment, Measure } from '../../generated/lab';
import type { Description } from '../../generated/page';
import type { Store } from '../../generated/tools';
import type { Content } from '../../lib/elements';
import type { Words } from '../../lib/words';
import type { Drafts } from './drafts';

export const MEASURES: Measure[] = ['score', 'wins', 'steps'];

export interface Lab {
  /** The game on the first tab. */
  readonly arcade: Arcade;
  readonly game: Description;
  readonly words: Words;
  /** The one that the address has. */
  readonly assignment?: Assignment;
  /** A practice set that the address has. It is only graded. */
  readonly practice?: Assignment;
  /** What is in the editor. */
  readonly drafts: Drafts;
  readonly store: Store;
  /** Shows a replay on the board. */
  watch(replay: string): void;
  /** Does what a person asked for, and shows why if it fails. */
  attempt(request: () => unknown): void;
  /** Draws the page again. */
  update(): void;
}

/** A part of the page, which keeps its entries and results between drawings. */
export type Part = () => Content;
