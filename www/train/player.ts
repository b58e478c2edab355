// The game's own element, with the learner as its guest.

import { type Arcade, GUEST } from '../core/arcade';
import type { Answer, TrainingScene } from '../generated/worker';
import { arcadeOf } from '../mount';
import { gameElement } from '../pages/frame';
import type { Send } from './client';

const PAUSE_AT_END_MS = 700;
const HIDDEN = 'embed,share,tools,edit,files,log';

export class Player {
  readonly element: HTMLElementTagNameMap['agent-arcade'];
  private readonly arcade: Promise<Arcade | undefined>;

  constructor(
    game: string,
    private scene: TrainingScene,
    send: Send,
    isTraining: () => boolean,
  ) {
    const own = Object.entries({ game, resume: '0', hide: HIDDEN });
    const element = (this.element = gameElement([...own, ...scene.options]));
    this.arcade = element.ready.then(() => {
      const arcade = arcadeOf(element);
      if (!arcade) return undefined;
      arcade.guest = {
        ask: (line, step) =>
          send<Answer>({ ask: { setup: line.setup(), codes: line.codes(0, step) } }),
      };
      arcade.handle('allowGuest');
      arcade.send({ agent: GUEST });
      return arcade;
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
    const arcade = await this.arcade;
    const options = Object.fromEntries(scene.options);
    // A person expects the usual start.
    if (role === 'opponent') options.opening = '0';
    await this.element.reset({ ...options, agent: GUEST, autoplay: false });
    if (options.opponent)
      arcade?.send({ seat: ['opponent', role === 'opponent' ? GUEST : options.opponent] });
    if (scene.world) {
      await this.element.load(scene.world.replay);
      arcade?.send({ reveal: true });
    }
    this.element.autoplay = role === 'player';
  }

  /** A game that it is playing goes on. */
  async watch(): Promise<void> {
    const { state } = this.element;
    if (!state.autoplay || state.over) await this.deal('player');
  }
}
