// What a person's keys, buttons and clicks do in any game.

import type { Arcade } from '../core/arcade';
import type { Board } from './board';

export function press(arcade: Arcade, action: string): void {
  const { session } = arcade;
  if (session.isOver) return;
  const isSteered = session.game.controls.input === 'steering';
  arcade.attempt(() => (isSteered ? session.steer(action) : session.act(action)));
}

/** Acts on the cell under the cursor. During autoplay, a click on the board only focuses it. */
export function point(arcade: Arcade, { overlay }: Board): void {
  const { session } = arcade;
  arcade.attempt(async () => {
    if (overlay.onPoint) return overlay.onPoint(session.table.cursor());
    if (session.status.opponentToMove && session.isHeld) return session.resume();
    if (!session.isPersonsTurn) return;
    const actions = session.table.pointed();
    if (session.game.controls.input !== 'steering') return session.walk(actions);
    for (const action of actions) session.steer(action);
  });
}

export function askForHint(arcade: Arcade): void {
  const { session } = arcade;
  arcade.attempt(() => {
    session.setAutoplay(false);
    return session.hint(arcade.agent);
  });
}

export function startNewGame(arcade: Arcade): void {
  arcade.attempt(() => arcade.configure(new Map([['seed', null]])));
}

/** A position that someone has set up is played again, and a dealt one gives way to a new deal. */
export function playAgain(arcade: Arcade): void {
  const { table, autoplay } = arcade.session;
  if (!table.position()) return startNewGame(arcade);
  arcade.attempt(() => {
    arcade.configure(
      new Map([
        ['load', table.setup()],
        ['autoplay', String(autoplay)],
      ]),
    );
    arcade.session.resume();
  });
}
