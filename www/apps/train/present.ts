// Train as a lecture: the values or the curve, and the last update. A turn is one sweep or game.

import { type TemplateResult, html } from 'lit-html';
import type { TrainingCommand, TrainingScene, TrainingStatus } from '../../generated/worker';
import { when } from '../../lib/elements';
import { type Lecture, focusFrame, takeKey, turner, typeSize } from '../../lib/turner';
import type { Words } from '../../lib/words';
import { curve, tiles } from './pictures';

interface Shown {
  status: TrainingStatus;
  scene: TrainingScene;
}

export class TrainLecture implements Lecture {
  private status?: TrainingStatus;

  /** A lesson has words and keys of its own, and wants only the picture. */
  constructor(
    private readonly settings: Map<string, string>,
    private readonly order: (command: TrainingCommand) => void,
    private readonly update: () => void,
    private readonly isPictureOnly = settings.get('hide') === 'all',
  ) {
    window.addEventListener('keydown', (event) => this.isOn && takeKey(event, this, true));
    window.addEventListener('resize', update);
    if (this.isOn && !isPictureOnly) focusFrame();
  }

  get isOn(): boolean {
    return this.settings.get('view')?.trim().toLowerCase() === 'present';
  }

  turn(by: number): boolean {
    if (by > 0 ? this.status?.report.hasConverged : !this.status?.canGoBack) return false;
    this.order(by > 0 ? 'trainOne' : 'trainBack');
    return true;
  }

  enter(): void {
    this.order('pause');
    this.setView('present');
  }

  leave(): void {
    this.setView('study');
  }

  private setView(view: string): void {
    const address = new URL(location.href);
    address.searchParams.set('view', view);
    if (window.origin !== 'null') history.replaceState(history.state, '', address);
    this.settings.set('view', view);
    this.update();
  }

  render(words: Words, game: string, { status, scene }: Shown): TemplateResult {
    this.status = status;
    const { episodes, unit, hasConverged, workings } = status.report;
    const count = words.say(`train-count-${unit}`, { count: episodes });
    const state = `${count} ${hasConverged ? words.say('train-converged') : ''}`;
    const lines = workings.update.map((line) => words.tell(line));
    // It says what the second number in a cell is.
    const note = workings.tiles.flat().some(({ exact }) => exact) ? workings.note : undefined;
    const size = `font-size:${typeSize(document.documentElement)}px`;
    return html`<div class="lecture ${this.isPictureOnly ? 'picture-only' : ''}" .style=${size}>
      <div class="picture">
        ${
          scene.world
            ? tiles(words, workings.tiles, scene.world, (focus) => this.order({ focus }))
            : curve(words, game, status.report, scene, [290, 200])
        }
        <strong role="status" aria-live=${status.isRunning ? 'off' : 'polite'}>${state}</strong>
        ${note && html`<p class="soft">${words.tell(note)}</p>`}
      </div>
      ${when(
        !this.isPictureOnly,
        () =>
          html`<div class="notes">
              <h1>${words.say('train-update')}</h1>
              ${(lines.length ? lines : [words.say('train-no-update')]).map((line) => html`<p>${line}</p>`)}
            </div>
            ${turner(words, this, '', document.documentElement)}`,
      )}
    </div>`;
  }
}
