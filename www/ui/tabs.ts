// The tabs beside the board. All but the first load on first use.

import type { Arcade } from '../core/arcade';
import { Problem } from '../core/problem';
import { button, fill, h } from '../lib/dom';
import type { Desk, Panel } from '../panels/panel';
import type { Board } from './board';
import type { Widget } from './widget';

const PLAY = 'play';

/** The tabs that the game has and `hide` leaves. */
function tabNames({ config: { game, hidden } }: Arcade): string[] {
  if (hidden.has('tools')) return [];
  // Both of these would show the hidden cave.
  const isSecret = game.hasSecrets && hidden.has('reveal');
  return [
    ...(hidden.has('hint') ? [] : game.panels.map(({ name }) => name)),
    ...(game.editor && !isSecret && !hidden.has('edit') ? ['edit'] : []),
    ...(!isSecret && !hidden.has('files') ? ['files'] : []),
  ];
}

async function loadPanel(game: string, name: string): Promise<Panel | undefined> {
  const folder = name === 'edit' || name === 'files' ? 'common' : game;
  try {
    const { panels } = (await import(`../panels/${folder}/index.ts`)) as {
      panels: Record<string, Panel>;
    };
    return panels[name];
  } catch (cause) {
    throw new Problem('error-download', { url: `panels/${folder}`, detail: String(cause) });
  }
}

export class Tabs implements Widget {
  readonly element = h('div.tabs', { role: 'tablist' });
  readonly body = h('div.panel');
  readonly names: string[];
  private shown = PLAY;
  private open?: Widget;
  private visit = new AbortController();
  private query = new AbortController();
  /** The ending for which a tab has opened by itself. */
  private openedFor?: unknown;
  private seen: { status?: unknown; shelf?: unknown };

  constructor(
    private readonly arcade: Arcade,
    private readonly board: Board,
    private readonly play: HTMLElement[],
    isNewGame: boolean,
  ) {
    const { words, config } = arcade;
    this.names = tabNames(arcade);
    this.seen = { status: arcade.session.status, shelf: isNewGame ? undefined : arcade.shelf };
    const all = this.names.length ? [PLAY, ...this.names] : [];
    const label = (name: string): string =>
      words.say(words.has(`tab-${name}`) ? `tab-${name}` : `${config.game.name}-panel-${name}`);
    fill(
      this.element,
      ...all.map((name) =>
        button('tab', { role: 'tab', id: `tab-${name}`, name }, () => this.show(name), label(name)),
      ),
    );
    this.element.hidden = all.length === 0;
    if (all.length) Object.assign(this.body, { role: 'tabpanel', tabIndex: 0 });
    this.element.addEventListener('keydown', (event) => {
      const step = { ArrowLeft: all.length - 1, ArrowRight: 1 }[event.key];
      if (step === undefined) return;
      event.preventDefault();
      event.stopPropagation();
      this.show(all[(all.indexOf(this.shown) + step) % all.length] ?? PLAY);
      this.element.querySelector<HTMLElement>('[aria-selected=true]')?.focus();
    });
    this.show(PLAY);
  }

  show(name: string): void {
    this.close();
    const { signal } = (this.visit = new AbortController());
    this.shown = name;
    this.openedFor = undefined;
    for (const tab of this.element.querySelectorAll('button')) {
      tab.ariaSelected = String(tab.name === name);
      tab.tabIndex = tab.name === name ? 0 : -1;
    }
    if (this.names.length) this.body.setAttribute('aria-labelledby', `tab-${name}`);
    fill(this.body, ...(name === PLAY ? this.play : []));
    if (name === PLAY) return;
    loadPanel(this.arcade.config.game.name, name)
      .then((panel) => {
        if (signal.aborted) return;
        this.open = panel?.(this.desk(signal));
        fill(this.body, this.open?.element);
        this.open?.update?.();
      })
      .catch((error: unknown) => this.arcade.failed(error));
  }

  update(): void {
    const { session, shelf, config } = this.arcade;
    const inquest = config.game.panels.find(({ opensOnLoss }) => opensOnLoss)?.name;
    const hasJustLost =
      this.seen.status !== session.status &&
      session.status.summary.outcome === 'loss' &&
      session.autoplay &&
      session.wasLastMovedByAgent;
    if (this.openedFor && this.openedFor !== session.status) this.show(PLAY);
    if (inquest && hasJustLost && this.shown === PLAY && this.names.includes(inquest)) {
      this.show(inquest);
      this.openedFor = session.status;
    }
    if (
      this.seen.shelf !== shelf &&
      this.names.includes('files') &&
      this.shown !== 'files' &&
      (shelf?.titles().length ?? 0) > 1
    )
      this.show('files');
    this.seen = { status: session.status, shelf };
    this.open?.update?.();
  }

  /** Ends the open tab's query, whose match is about to go. */
  stopQuery(): void {
    this.query.abort();
  }

  close(): void {
    this.visit.abort();
    this.stopQuery();
    this.open = undefined;
    this.setOverlay({});
    this.arcade.scholar.release();
  }

  private setOverlay(overlay: Board['overlay']): void {
    const { board } = this;
    if (board.overlay.cover !== overlay.cover) {
      board.overlay.cover?.remove();
      if (overlay.cover) board.canvas.after(overlay.cover);
    }
    board.overlay = overlay;
    this.arcade.changed();
  }

  private desk(signal: AbortSignal): Desk {
    const { arcade, board } = this;
    const study: Desk['study'] = (query, step, show) => {
      this.stopQuery();
      if (!arcade.isPresent) return;
      const { signal } = (this.query = new AbortController());
      arcade.scholar
        .ask({ table: arcade.session.table, step, work: { query }, onProgress: show }, signal)
        .then(show)
        .catch((error: unknown) => arcade.failed(error));
    };
    return {
      arcade,
      board,
      signal,
      study,
      stop: () => this.stopQuery(),
      setOverlay: (overlay) => this.setOverlay(overlay),
    };
  }
}
