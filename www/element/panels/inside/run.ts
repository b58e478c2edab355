// One agent's decision on the position on screen: worked out in slices, and then drawn by Rust.

import type { Arg, Frame, Inside } from '../../../generated/worker';
import { sleep } from '../../../lib/async';
import type { Ui } from '../../ui/ui';
import { startOwnModule } from '../own-module';

/** A wait that is shorter than this would only flicker. */
const QUIET_MS = 200;

export class Run {
  readonly picture = document.createElement('canvas');
  readonly nodeBoard = document.createElement('canvas');
  state: 'quiet' | 'working' | 'stopped' | 'ready' = 'quiet';
  /** The last that were ready. They stay on show while the next are quietly worked out. */
  steps = 0;
  frame?: Frame;
  private inside?: { setup: string; wasm: Inside };
  private running?: AbortController;
  private asked?: string;
  private shown?: string;
  private readonly observer = new ResizeObserver(() => this.paint());

  constructor(private readonly ui: Ui) {
    this.observer.observe(this.picture);
    this.observer.observe(this.nodeBoard);
  }

  /** Does nothing if this is being worked out, or has been. */
  ask(agent: string): void {
    const { arcade, view } = this.ui;
    const asked = JSON.stringify([agent, view.line, view.summary.steps]);
    if (asked === this.asked) return;
    this.running?.abort();
    const { signal } = (this.running = new AbortController());
    [this.asked, this.shown, this.state] = [asked, undefined, 'quiet'];
    const [setup, codes] = [arcade.line.setup(), arcade.line.codes(0, view.summary.steps)];
    arcade.attempt(() =>
      this.work(agent, setup, codes, signal).catch((error: unknown) => {
        if (!signal.aborted) this.stop();
        throw error;
      }),
    );
  }

  show(step: number, isOverview: boolean): void {
    const { words, board } = this.ui;
    const shown = [step, isOverview, words.lang, board.isDark, board.leastType].join();
    if (this.state !== 'ready' || shown === this.shown) return;
    this.shown = shown;
    this.frame = this.inside?.wasm.show(
      Math.min(step, this.steps) - 1,
      isOverview,
      board.leastType,
    );
    this.paint();
  }

  /** Picks the node at a point of the picture, or the one that an arrow key leads to. */
  pick(where: MouseEvent | [number, number]): void {
    const wasm = this.state === 'ready' ? this.inside?.wasm : undefined;
    const { clientWidth, clientHeight } = this.picture;
    if (Array.isArray(where)) wasm?.pickBeside(...where);
    else wasm?.pickAt(clientWidth, clientHeight, where.offsetX, where.offsetY);
    this.shown = undefined;
    this.ui.update();
  }

  stop(): void {
    this.running?.abort();
    [this.state, this.frame] = ['stopped', undefined];
    this.ui.update();
  }

  /** The next `ask` starts anew. */
  forget(): void {
    this.running?.abort();
    [this.asked, this.state, this.frame] = [undefined, 'quiet', undefined];
  }

  close(): void {
    this.forget();
    this.observer.disconnect();
    this.inside?.wasm.free();
    this.inside = undefined;
  }

  private async work(
    agent: string,
    setup: string,
    codes: Uint8Array,
    signal: AbortSignal,
  ): Promise<void> {
    const { Inside } = await startOwnModule(this.ui.arcade, signal);
    await sleep(1, signal);
    if (this.inside?.setup !== setup) {
      this.inside?.wasm.free();
      this.inside = { setup, wasm: new Inside(setup) };
    }
    const [{ wasm }, began] = [this.inside, performance.now()];
    wasm.follow(codes);
    let steps: number | undefined;
    while ((steps = wasm.think(agent)) === undefined) {
      if (this.state === 'quiet' && performance.now() - began > QUIET_MS) {
        [this.state, this.frame] = ['working', undefined];
        this.ui.update();
      }
      await sleep(1, signal);
    }
    [this.steps, this.state] = [steps, 'ready'];
    this.ui.update();
  }

  private paint(): void {
    const { words, board } = this.ui;
    for (const canvas of [this.picture, this.nodeBoard]) {
      const [{ clientWidth: width, clientHeight: height }, context] = [
        canvas,
        canvas.getContext('2d'),
      ];
      if (!context || width * height === 0 || this.state !== 'ready') continue;
      const [across, down] = [width, height].map((side) => Math.round(side * devicePixelRatio));
      if (canvas.width !== across || canvas.height !== down)
        Object.assign(canvas, { width: across, height: down });
      context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
      context.clearRect(0, 0, width + 1, height + 1);
      const say = (arg: Arg): string => words.tell(arg);
      this.inside?.wasm.paint(context, width, height, board.isDark, canvas === this.nodeBoard, say);
    }
  }
}
