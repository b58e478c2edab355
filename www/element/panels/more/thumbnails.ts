// Small pictures of stored games. Each is painted in a task of its own, since a long game takes a
// moment to play through.

import { Preview } from '../../../generated/page';
import type { Ui } from '../../ui/ui';

const PIXELS = 128;

export class Thumbnails {
  private readonly canvases = new Map<string, HTMLCanvasElement>();

  constructor(private readonly ui: Ui) {}

  of(key: string, replay: string, isRevealed: boolean): HTMLCanvasElement {
    const name = `${key} ${this.ui.board.isDark}`;
    const known = this.canvases.get(name);
    if (known) return known;
    const canvas = Object.assign(document.createElement('canvas'), { className: 'thumbnail' });
    this.canvases.set(name, canvas);
    setTimeout(() => {
      try {
        const preview = new Preview(replay, isRevealed);
        const size = { ratio: 1, aspect: preview.aspect() };
        this.ui.board.draw(canvas, PIXELS, (...given) => preview.paint(...given), size);
        preview.free();
      } catch {
        // Opening it says what is wrong with it.
      }
    });
    return canvas;
  }
}
