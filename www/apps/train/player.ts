// The game's own element, with the learner as its guest.

import { guests } from '../../element/core/arcade';
import type { Answer, TrainingScene } from '../../generated/worker';
import { GUEST } from '../../lib/page-options';
import { arcadeOf } from '../../element/mount';
import { gameElement } from '../site/frame';
import type { Send } from './client';

const PAUSE_AT_END_MS = 700;
const HIDDEN = 'embed,share,tools,edit,files,log';

export class Player {
  readonly element: HTMLElementTagNameMap['agent-arcade'];

  constructor(
    game: string,
    private scene: TrainingScene,
    resumes: boolean,
    send: Send,
    isTraining: () => boolean,
  ) {
    // A cave's buttons would take half the room of the board that is being watched.
    const hide = scene.world ? `${HIDDEN},pad` : HIDDEN;
    const own = Object.entries({ game, agent: GUEST, resume: resumes ? '1' : '0', hide });
    const element = (this.element = gameElement([...own, ...scene.options]));
    element.dataset.guest = GUEST;
    guests.set(element, {
      ask: (line, step) =>
        send<Answer>({ ask: { setup: line.setup(), codes: line.codes(0, step) } }),
    });
    // While it trains, it shows game after game.
    element.addEventListener('arcade-end', () =>
      setTimeout(() => {
        if (isTraining() && element.autoplay && element.state.over) void element.reset();
      }, PAUSE_AT_END_MS),
    );
  }

  get hasOpponent(): boolean {
    return this.scene.options.some(([name]) => name === 'opponent');
  }

  /** A new game, in which the learner plays, is the opponent, or waits. */
  async deal(role: 'player' | 'opponent' | 'waiting', scene = this.scene): Promise<void> {
    this.scene = scene;
    const options = Object.fromEntries(scene.options);
    // A person expects the usual start.
    if (role === 'opponent') Object.assign(options, { opening: '0', opponent: GUEST });
    await this.element.reset({ ...options, agent: GUEST, autoplay: false });
    if (scene.world) {
      arcadeOf(this.element)?.session.setScenery(scene.world.scenery);
      await this.element.load(scene.world.replay);
      arcadeOf(this.element)?.send({ reveal: true });
    }
    this.element.autoplay = role === 'player';
  }

  /** A game that it is playing goes on. */
  async watch(): Promise<void> {
    const { state } = this.element;
    if (!state.autoplay || state.over) await this.deal('player');
  }
}
