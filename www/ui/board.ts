// The canvas: its size, and when Rust paints it. At rest, nothing runs.

import type { Arcade } from '../core/arcade';
import type { Cell, Frame, Mark, Table } from '../generated/page';
import { h } from '../lib/dom';

const calm = matchMedia('(prefers-reduced-motion: reduce)');

/** What an open panel does to the board. */
export interface Overlay {
  /** In place of the agent's. */
  marks?: Mark[];
  /** Another position to show. */
  table?: Table;
  /** Takes clicks in place of the game. */
  onPoint?: (cell: Cell) => void;
  /** The board is uncovered, and the keys move a cursor. */
  isEditing?: boolean;
  /** Covers the board. */
  cover?: HTMLElement;
}

export class Board {
  overlay: Overlay = {};
  readonly canvas = h('canvas', { tabindex: 0, role: 'application' });
  readonly stage = h('div.stage');
  isRevealed = false;
  showsCursor = false;
  /** A person who is just playing is spared the opponent's marks, until they open Details. */
  showsReplies = false;

  private room = { width: 0, height: 0 };
  private request?: number;
  private marked: { table?: Table; marks?: Mark[] } = {};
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
    const { session } = this.arcade;
    const { table = session.table, isEditing = false } = this.overlay;
    const { motion } = session;
    // Clicks are mapped onto the grid that is shown, so this is set even with nothing to paint.
    table.setRevealed(this.isRevealed || isEditing, this.arcade.config.hidden.has('reveal'));
    const width = this.fit(table.status().aspect);
    if (width === 0) return;

    const now = performance.now();
    const elapsed = now - motion.began;
    const progress =
      calm.matches || elapsed >= motion.milliseconds ? 1 : elapsed / motion.milliseconds;
    const drifts = !calm.matches && elapsed < 1000 * session.game.ambientSeconds;
    if (drifts) this.ambient.seconds += Math.min(now - this.ambient.at, 50) / 1000;
    this.ambient.at = now;

    this.updateMarks(table);
    const isInteractive = isEditing || (session.isPersonsTurn && table === session.table);
    this.draw(this.canvas, table, {
      width,
      fromStep: motion.fromStep,
      progress,
      seconds: this.ambient.seconds,
      isInteractive,
      showsCursor: this.showsCursor,
    });
    if (progress < 1 || drifts) this.schedule();
  }

  /** A still picture, laid out as if it were `width` CSS pixels wide. */
  picture(
    table: Table,
    width: number,
    { sketch, ratio = devicePixelRatio }: { sketch?: Mark[]; ratio?: number } = {},
  ): HTMLCanvasElement {
    const canvas = h('canvas', {
      width: Math.round(width * ratio),
      height: Math.round((width * ratio) / table.status().aspect),
    });
    this.draw(canvas, table, { width, sketch });
    return canvas;
  }

  draw(canvas: HTMLCanvasElement, table: Table, frame: Partial<Frame> & { width: number }): void {
    const [context, ratio, { theme }] = [
      canvas.getContext('2d'),
      canvas.width / frame.width,
      this.arcade.config,
    ];
    if (!context) return;
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.clearRect(0, 0, canvas.width / ratio, canvas.height / ratio);
    const isDark = theme === 'dark' || (theme === 'auto' && this.darkScheme.matches);
    table.paint(context, {
      fromStep: 0,
      progress: 1,
      seconds: 0,
      isInteractive: false,
      showsCursor: false,
      isDark,
      ...frame,
    });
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

  private updateMarks(table: Table): void {
    const { session, config } = this.arcade;
    const kind = session.insight?.kind;
    const isSpared =
      kind === 'reply' ||
      (kind === 'thinking' && !session.autoplay && session.status.opponentToMove);
    const isHidden =
      (isSpared && !this.showsReplies) || (config.hidden.has('why') && kind !== 'hint');
    const marks =
      this.overlay.marks ?? (isHidden ? undefined : session.insight?.explanation?.marks);
    if (this.marked.table === table && this.marked.marks === marks) return;
    this.marked = { table, marks };
    table.setMarks(marks ?? []);
  }
}
