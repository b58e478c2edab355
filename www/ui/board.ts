// The canvas: its size, and when Rust paints it. At rest, nothing runs.

import type { Arcade } from '../core/arcade';
import type { Insight } from '../core/insights';
import type { Session } from '../core/session';
import { h } from '../lib/dom';

const calm = matchMedia('(prefers-reduced-motion: reduce)');

export class Board {
  readonly canvas = h('canvas', { tabindex: 0, role: 'application' });
  readonly stage = h('div.stage');
  isRevealed = false;
  showsCursor = false;
  /** A person who is just playing is spared the opponent's marks, until they open Details. */
  showsReplies = false;

  private readonly context = this.canvas.getContext('2d');
  private room = { width: 0, height: 0 };
  private request?: number;
  private marked: { session?: Session; insight?: Insight } = {};
  /** Ambient motion has its own clock, which stands still while the picture does. */
  private ambient = { seconds: 0, at: 0 };

  constructor(
    private readonly arcade: Arcade,
    private readonly darkScheme: MediaQueryList,
  ) {
    // This also starts a board that was first laid out at zero size.
    new ResizeObserver(([entry]) => {
      this.room = entry?.contentRect ?? this.room;
      this.paint();
    }).observe(this.stage);
  }

  focus(): void {
    this.canvas.focus({ preventScroll: true });
  }

  schedule(): void {
    this.request ??= requestAnimationFrame(() => this.paint());
  }

  paint(): void {
    if (this.request !== undefined) cancelAnimationFrame(this.request);
    this.request = undefined;
    const { session, config } = this.arcade;
    const { table, motion } = session;
    // Clicks are mapped onto the grid that is shown, so this is set even with nothing to paint.
    table.setRevealed(this.isRevealed);
    const width = this.fit(table.status().aspect);
    if (!this.context || width === 0) return;

    const now = performance.now();
    const elapsed = now - motion.began;
    const progress =
      calm.matches || elapsed >= motion.milliseconds ? 1 : elapsed / motion.milliseconds;
    const drifts = !calm.matches && elapsed < 1000 * session.game.ambientSeconds;
    if (drifts) this.ambient.seconds += Math.min(now - this.ambient.at, 50) / 1000;
    this.ambient.at = now;

    this.updateMarks();
    const ratio = this.canvas.width / width;
    this.context.setTransform(ratio, 0, 0, ratio, 0, 0);
    this.context.clearRect(0, 0, this.canvas.width / ratio, this.canvas.height / ratio);
    table.paint(this.context, {
      width,
      fromStep: motion.fromStep,
      progress,
      seconds: this.ambient.seconds,
      isDark: config.theme === 'dark' || (config.theme === 'auto' && this.darkScheme.matches),
      isInteractive: session.isPersonsTurn,
      showsCursor: this.showsCursor,
    });
    if (progress < 1 || drifts) this.schedule();
  }

  /** Makes the canvas as large as fits, and gives its width in CSS pixels. */
  private fit(aspect: number): number {
    const width = Math.floor(Math.min(this.room.width, this.room.height * aspect));
    const pixels = [width, width / aspect].map((side) => Math.round(side * devicePixelRatio));
    const [across = 0, down = 0] = pixels;
    if (width > 0 && (this.canvas.width !== across || this.canvas.height !== down)) {
      Object.assign(this.canvas, { width: across, height: down });
    }
    this.canvas.style.width = `${width}px`;
    return width;
  }

  private updateMarks(): void {
    const { session, config } = this.arcade;
    const kind = session.insight?.kind;
    const isSpared =
      kind === 'reply' ||
      (kind === 'thinking' && !session.autoplay && session.status.opponentToMove);
    const isHidden =
      (isSpared && !this.showsReplies) || (config.hidden.has('why') && kind !== 'hint');
    const insight = isHidden ? undefined : session.insight;
    if (this.marked.session === session && this.marked.insight === insight) return;
    this.marked = { session, insight };
    session.table.setMarks(insight?.explanation?.marks ?? []);
  }
}
