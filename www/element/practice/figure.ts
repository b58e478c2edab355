// A question's picture. Its canvas is as large as the room allows, and the choices lie over it.

import { type TemplateResult, html } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import type { Content } from '../../lib/elements';

type Paint = (context: CanvasRenderingContext2D, width: number, isDark: boolean) => void;

const darkScheme = matchMedia('(prefers-color-scheme: dark)');

export class Figure {
  private readonly canvas = document.createElement('canvas');
  private readonly observer = new ResizeObserver(() => this.show(this.aspect, this.theme));
  private room?: Element;
  private aspect?: number;
  private theme = 'auto';

  constructor(private readonly paint: Paint) {
    this.canvas.setAttribute('role', 'img');
    this.canvas.setAttribute('part', 'board');
  }

  private readonly standOn = (room?: Element): void => {
    this.observer.disconnect();
    this.room = room;
    if (room) this.observer.observe(room);
  };

  render(description: string, over: Content): TemplateResult {
    this.canvas.setAttribute('aria-label', description);
    return html`<div class="room" ${ref(this.standOn)}>
      <div class="figure">${this.canvas}${over}</div>
    </div>`;
  }

  /** There is no `aspect` while no question has a figure. */
  show(aspect: number | undefined, theme: string): void {
    [this.aspect, this.theme] = [aspect, theme];
    const { canvas, room } = this;
    if (!aspect || !room) return;
    const width = Math.floor(Math.min(room.clientWidth, room.clientHeight * aspect));
    if (width === 0) return;
    const size = { width: `${width}px`, height: `${width / aspect}px` };
    Object.assign(canvas.parentElement?.style ?? {}, size);
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(canvas.width / aspect);
    const context = canvas.getContext('2d');
    context?.scale(canvas.width / width, canvas.width / width);
    const isDark = theme === 'dark' || (theme === 'auto' && darkScheme.matches);
    if (context) this.paint(context, width, isDark);
  }
}
