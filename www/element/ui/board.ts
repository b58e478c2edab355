// The canvas: its size, and when Rust paints it. At rest, nothing runs.

import type { Arcade } from '../core/arcade';

const calm = matchMedia('(prefers-reduced-motion: reduce)');

type Paint = (context: CanvasRenderingContext2D, width: number, isDark: boolean) => unknown;

export class Board {
  readonly canvas = document.createElement('canvas');
  readonly darkScheme = matchMedia('(prefers-color-scheme: dark)');
  /** In CSS pixels. A lecture sets it. */
  leastType = 0;
  private room = { width: 0, height: 0 };
  private request?: number;
  // This also starts a board that was first laid out at zero size.
  private readonly observer = new ResizeObserver(([entry]) => {
    this.room = entry?.contentRect ?? this.room;
    this.paint();
  });

  constructor(private readonly arcade: Arcade) {
    this.canvas.tabIndex = 0;
    this.canvas.setAttribute('role', 'application');
    this.canvas.setAttribute('part', 'board');
  }

  /** The canvas fills this element. */
  readonly standOn = (stage?: Element): void => {
    if (!stage) return;
    this.observer.disconnect();
    this.observer.observe(stage);
  };

  focus(): void {
    this.canvas.focus({ preventScroll: true });
  }

  schedule(): void {
    this.request ??= requestAnimationFrame(() => this.paint());
  }

  paint(): void {
    if (this.request !== undefined) cancelAnimationFrame(this.request);
    this.request = undefined;
    const { session, view } = this.arcade;
    const width = Math.floor(Math.min(this.room.width, this.room.height * view.aspect));
    if (width === 0) return;
    this.canvas.style.width = `${width}px`;
    this.canvas.closest<HTMLElement>('.table')?.style.setProperty('--board-width', `${width}px`);
    if (this.canvas.hidden) return;
    if (
      this.draw(this.canvas, width, (...given) =>
        session.paint(...given, calm.matches, this.leastType),
      )
    )
      this.schedule();
  }

  /** Sizes a canvas as a board `width` CSS pixels wide, and has it painted. */
  draw(
    canvas: HTMLCanvasElement,
    width: number,
    paint: Paint,
    { ratio = devicePixelRatio, aspect = this.arcade.view.aspect } = {},
  ): unknown {
    const [across, down] = [Math.round(width * ratio), Math.round((width * ratio) / aspect)];
    if (canvas.width !== across || canvas.height !== down)
      Object.assign(canvas, { width: across, height: down });
    const context = canvas.getContext('2d');
    context?.setTransform(across / width, 0, 0, across / width, 0, 0);
    context?.clearRect(0, 0, width, width / aspect + 1);
    return context && paint(context, width, this.isDark);
  }

  get isDark(): boolean {
    const { theme } = this.arcade.view;
    return theme === 'dark' || (theme === 'auto' && this.darkScheme.matches);
  }
}
