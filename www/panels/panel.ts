// What a tab beside the board is given, and what it gives back.

import type { Arcade } from '../core/arcade';
import type { Board, Overlay } from '../ui/board';
import type { Widget } from '../ui/widget';

export interface Desk {
  arcade: Arcade;
  board: Board;
  /** Aborted when the tab is left. */
  signal: AbortSignal;
  /** Asks Rust about a step of the match, in place of any earlier query. `show` gets each new finding. */
  study: <Findings>(query: object, step: number, show: (findings: Findings) => void) => void;
  /** Ends the query. */
  stop: () => void;
  setOverlay: (overlay: Overlay) => void;
}

export type Panel = (desk: Desk) => Widget;

/** Calls `render` when moves are made or another match begins, but not on a seek. */
export function whenLineChanged({ arcade }: Desk, render: () => void): () => void {
  let last: { session: unknown; revision: number } | undefined;
  return () => {
    const { session } = arcade;
    if (last?.session === session && last.revision === session.revision) return;
    last = { session, revision: session.revision };
    render();
  };
}
