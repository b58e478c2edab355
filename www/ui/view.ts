// Lays the parts out, and keeps them up to date.

import type { Arcade } from '../core/arcade';
import type { Part } from '../core/config';
import { h, styleSheet } from '../lib/dom';
import { LANG_TAGS } from '../lib/words';
import controlStyles from '../styles/controls.css';
import layoutStyles from '../styles/layout.css';
import panelStyles from '../styles/panel.css';
import toolStyles from '../styles/tools.css';
import tokens from '../styles/tokens.css';
import { Board } from './board';
import { agentControls, timeControls } from './controls';
import { help, pad } from './help';
import { listenToDrops, listenToPastes } from './intake';
import { listenToKeys } from './keys';
import { log } from './log';
import { listenToPointer } from './pointer';
import { reader } from './reader';
import { settings } from './settings';
import { ending, problems, prompt, status } from './status';
import { Tabs } from './tabs';
import { why } from './why';
import type { Widget } from './widget';

/** Text that changes faster than this cannot be read, and only costs time. */
const SHORTEST_UPDATE_MS = 50;

const sheet = styleSheet(tokens, layoutStyles, controlStyles, panelStyles, toolStyles);

export class View {
  private readonly board: Board;
  private readonly frame = h('div.arcade');
  private readonly darkScheme = matchMedia('(prefers-color-scheme: dark)');
  private widgets: Widget[] = [];
  private tabs?: Tabs;
  /** What the widgets were built for. */
  private builtFor = '';
  private timer?: number;
  private updatedAt = 0;
  private pageListeners = new AbortController();

  constructor(
    private readonly arcade: Arcade,
    root: ShadowRoot,
  ) {
    this.board = new Board(arcade, this.darkScheme);
    root.adoptedStyleSheets = [sheet];
    root.replaceChildren(this.frame);
    listenToKeys(arcade, this.frame, this.board);
    listenToPointer(arcade, this.frame, this.board);
    listenToDrops(arcade, this.frame);
    // A guess, until the observer has had its first look.
    if (arcade.host.getBoundingClientRect().top > window.innerHeight)
      arcade.veils.add('off-screen');
    new IntersectionObserver((entries) =>
      this.veil('off-screen', !entries.at(-1)?.isIntersecting),
    ).observe(arcade.host);
    arcade.changed = () => this.schedule();
    arcade.leaving = () => this.tabs?.stopQuery();
    this.placeChanged();
    this.flush();
  }

  /** Brings the screen up to date now. */
  flush(): void {
    this.update();
    this.board.paint();
  }

  /** Listens to the page only while it is in it, so that a removed element can be collected. */
  placeChanged(): void {
    this.pageListeners.abort();
    const { signal } = (this.pageListeners = new AbortController());
    if (this.arcade.host.isConnected) {
      document.addEventListener('visibilitychange', () => this.arcade.placeChanged(), { signal });
      this.darkScheme.addEventListener('change', () => this.schedule(), { signal });
      // Zooming changes the pixel ratio, which a ResizeObserver does not always notice.
      window.addEventListener('resize', () => this.schedule(), { signal });
      window.addEventListener('pagehide', () => this.arcade.keeper.flush(), { signal });
      window.addEventListener('message', (event) => this.hear(event), { signal });
      listenToPastes(this.arcade, this.frame, signal);
    } else {
      this.tabs?.show('play');
    }
    this.arcade.placeChanged();
  }

  /** reveal.js tells a frame when its slide comes and goes. */
  private hear({ source, data }: MessageEvent<unknown>): void {
    if (source === window.parent && (data === 'slide:stop' || data === 'slide:start'))
      this.veil('slide', data === 'slide:stop');
  }

  private veil(cause: string, isVeiled: boolean): void {
    this.arcade.veils[isVeiled ? 'add' : 'delete'](cause);
    this.arcade.placeChanged();
  }

  private schedule(): void {
    this.board.schedule();
    const wait = this.updatedAt + SHORTEST_UPDATE_MS - performance.now();
    this.timer ??= window.setTimeout(() => this.update(), Math.max(wait, 0));
  }

  private update(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.updatedAt = performance.now();
    const { game, lang, hidden, theme } = this.arcade.config;
    const key = [game.name, lang, Boolean(this.arcade.guest), ...hidden].join();
    if (key !== this.builtFor) this.build();
    this.builtFor = key;
    this.frame.dataset.theme = theme;
    this.frame.classList.toggle('editing', Boolean(this.board.overlay.isEditing));
    this.frame.style.setProperty('--aspect', String(this.arcade.session.status.aspect));
    for (const widget of this.widgets) widget.update?.();
  }

  private build(): void {
    const { arcade, board } = this;
    const { game, lang, hidden } = arcade.config;
    this.widgets = [];
    const add = (widget: Widget | false, part?: Part): HTMLElement | undefined => {
      if (!widget || (part && hidden.has(part))) return undefined;
      this.widgets.push(widget);
      return widget.element;
    };
    this.tabs?.close();
    const { form, opener } = settings(arcade, () => tabs.show('play'));
    const play = [
      add(form, 'settings'),
      add(help(arcade), 'help'),
      add(why(arcade, board), 'why'),
      add(game.hasLog && log(arcade), 'log'),
    ];
    const tabs = (this.tabs = new Tabs(
      arcade,
      board,
      play.filter((part) => part !== undefined),
      !this.builtFor.startsWith(game.name),
    ));
    const review = tabs.names.includes('review') ? () => tabs.show('review') : undefined;
    const hadFocus = this.frame.matches(':focus-within');
    const overlays = [
      add(prompt(arcade, this.frame), 'help'),
      add(problems(arcade)),
      add(!arcade.host.inert && reader(arcade, board)),
    ];
    board.stage.replaceChildren(
      board.canvas,
      ...overlays.filter((overlay) => overlay !== undefined),
    );
    board.canvas.ariaLabel = arcade.words.say('board-label', {
      game: { key: `${game.name}-title`, args: {} },
    });
    this.frame.lang = LANG_TAGS[lang];
    this.frame.replaceChildren(
      board.stage,
      h('div.headline', {}, add(status(arcade), 'status'), add(ending(arcade, review), 'status')),
      h('div.hands', {}, add(game.controls.buttons.length > 0 && pad(arcade), 'pad')),
      h(
        'div.controls',
        {},
        add(agentControls(arcade, board)),
        add(timeControls(arcade, board, opener)),
      ),
      h('div.side', {}, add(tabs), tabs.body),
    );
    const isEmpty = (selector: string): boolean => !this.frame.querySelector(selector);
    this.frame.classList.toggle('no-side', isEmpty('.headline > *, .hands > *, .panel > *, .tab'));
    if (hadFocus) board.focus();
  }
}
