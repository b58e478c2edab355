// Draws the session's view model, and tells the session whether anybody can see it.

import { render } from 'lit-html';
import type { Arcade } from '../core/arcade';
import { importPart } from '../core/download';
import { loadLaterWords } from '../core/engine';
import type { Command, Description, Part, Tab, ViewModel } from '../../generated/page';
import { layOutNow, styleSheet } from '../../lib/elements';
import { LANG_TAGS } from '../../lib/lang';
import { followTranslation } from '../../lib/translation';
import type { Words } from '../../lib/words';
import controlStyles from '../../styles/controls.css';
import frameStyles from '../../styles/frame.css';
import hostStyles from '../../styles/host.css';
import tokens from '../../styles/tokens.css';
import { Board } from './board';
import { listenToFiles, listenToKeys, listenToPointer } from './input';
import { ScreenReader } from './screen-reader';
import type { Opened, Panel, Screen, ScreenMaker, Ui } from './ui';

/** Text that changes faster than this cannot be read, and only costs time. */
const MIN_UPDATE_MS = 50;

const sheet = styleSheet(tokens, controlStyles, hostStyles, frameStyles);

export async function loadScreen(name: string): Promise<ScreenMaker> {
  const load = async (): Promise<{ makeScreen: ScreenMaker }> => {
    if (name !== 'present') return name === 'play' ? import('../play/index') : import('./study');
    return (await Promise.all([import('../present/index'), loadLaterWords()]))[0];
  };
  return (await importPart(load)).makeScreen;
}

export function screenName({ present, isStudy }: ViewModel): string {
  return present ? 'present' : isStudy ? 'study' : 'play';
}

export class View implements Ui {
  readonly board: Board;
  readonly opened: Opened = {
    layout: 'wide',
    isRoomy: false,
    unfolded: new Set(),
  };
  private readonly frame = document.createElement('div');
  readonly reader: ScreenReader = new ScreenReader(this);
  /** By name. `undefined` while it loads. */
  private readonly screens = new Map<string, Screen | undefined>();
  private screen: Screen;
  private readonly adopted = new Set<CSSStyleSheet>();
  /** Why nobody can see the game, and what covers it. */
  private readonly causes = { hidden: new Set<string>(), covered: new Set<string>() };
  private timer?: number;
  private updatedAt = 0;
  private pageListeners = new AbortController();

  constructor(
    readonly arcade: Arcade,
    private readonly root: ShadowRoot,
    makeScreen: ScreenMaker,
  ) {
    this.board = new Board(arcade);
    this.frame.className = 'arcade';
    this.screens.set(screenName(this.view), (this.screen = makeScreen(this)));
    this.adopt();
    followTranslation(this.frame);
    root.replaceChildren(this.frame);
    listenToKeys(this, this.frame);
    listenToPointer(this, this.frame);
    // A guess, until the observer has had its first look.
    if (arcade.host.getBoundingClientRect().top > window.innerHeight)
      this.causes.hidden.add('off-screen');
    new IntersectionObserver((entries) =>
      this.note('hidden', 'off-screen', !entries.at(-1)?.isIntersecting),
    ).observe(arcade.host);
    // In the next frame, since the layout may change the size that is being observed.
    new ResizeObserver(() => requestAnimationFrame(() => this.measure())).observe(arcade.host);
    arcade.onChange = () => this.update();
    this.placeChanged();
    this.flush();
    this.measure();
  }

  get view(): ViewModel {
    return this.arcade.view;
  }

  get game(): Description {
    return this.arcade.game;
  }

  get words(): Words {
    return this.arcade.words;
  }

  get panel(): Panel | undefined {
    return this.screen.panel?.();
  }

  shows(part: Part): boolean {
    return this.view.parts.includes(part);
  }

  sends(command: Command): () => void {
    return () => {
      this.arcade.send(command);
      this.flush();
    };
  }

  showTab(tab: Tab, section?: string): void {
    this.sends({ tab: [tab, section] })();
  }

  adopt(more?: CSSStyleSheet): void {
    if (more && this.adopted.has(more)) return;
    if (more) this.adopted.add(more);
    this.root.adoptedStyleSheets = [sheet, this.screen.sheet, ...this.adopted];
  }

  toggle(name: string): void {
    if (!this.opened.unfolded.delete(name)) this.opened.unfolded.add(name);
    this.flush();
  }

  setCovered(cause: string, isCovered: boolean): void {
    this.note('covered', cause, isCovered);
  }

  update(): void {
    this.frame.toggleAttribute('data-busy', this.arcade.session.isBusy());
    this.board.schedule();
    this.timer ??= window.setTimeout(
      () => this.draw(),
      this.updatedAt + MIN_UPDATE_MS - performance.now(),
    );
  }

  /** Brings the screen up to date now. */
  flush(): void {
    this.draw();
    this.board.paint();
  }

  /** Listens to the page only while it is in it, so that a removed element can be collected. */
  placeChanged(): void {
    this.pageListeners.abort();
    const { signal } = (this.pageListeners = new AbortController());
    const seen = (): void => this.note('hidden', 'tab', document.hidden);
    if (this.arcade.host.isConnected) {
      document.addEventListener('visibilitychange', seen, { signal });
      this.board.darkScheme.addEventListener('change', () => this.update(), { signal });
      // Zooming changes the pixel ratio, which a ResizeObserver does not always notice.
      window.addEventListener('resize', () => this.update(), { signal });
      window.addEventListener('pagehide', () => this.arcade.handle('saveNow'), { signal });
      // reveal.js tells a frame when its slide comes and goes.
      const hear = ({ source, data }: MessageEvent): void => {
        if (source === window.parent && (data === 'slide:stop' || data === 'slide:start'))
          this.note('hidden', 'slide', data === 'slide:stop');
      };
      window.addEventListener('message', hear, { signal });
      listenToFiles(this, this.frame, signal);
    }
    seen();
  }

  private note(kind: 'hidden' | 'covered', cause: string, holds: boolean): void {
    this.causes[kind][holds ? 'add' : 'delete'](cause);
    const presence = (['covered', 'hidden'] as const).find((each) => this.causes[each].size);
    this.arcade.setPresence(this.arcade.host.isConnected ? (presence ?? 'visible') : 'removed');
  }

  /** Older browsers have no container queries. */
  private measure(): void {
    const { clientWidth: width, clientHeight: height } = this.arcade.host;
    const isUpright = width < 640 ? width < 1.2 * height || width < 460 : height > 1.15 * width;
    const layout = isUpright ? 'tall' : height < 440 || width < 640 ? 'flat' : 'wide';
    const isRoomy = layout === 'wide' && height >= 640 && width >= 860;
    if (width === 0 || (layout === this.opened.layout && isRoomy === this.opened.isRoomy)) return;
    Object.assign(this.opened, { layout, isRoomy });
    this.arcade.handle({ wide: layout === 'wide' });
    this.flush();
  }

  /** Until the other view has loaded, the one that is there stays. */
  private followView(): void {
    const name = screenName(this.view);
    const wanted = this.screens.get(name);
    if (wanted && wanted !== this.screen) {
      this.screen = wanted;
      this.adopt();
    } else if (!this.screens.has(name)) {
      this.screens.set(name, undefined);
      this.arcade.attempt(async () => {
        this.screens.set(name, (await loadScreen(name))(this));
        this.flush();
      });
    }
    for (const screen of this.screens.values()) screen?.update?.();
  }

  private draw(): void {
    const hadFocus = this.root.activeElement !== null;
    this.followView();
    const { frame, view, root, opened } = this;
    clearTimeout(this.timer);
    [this.timer, this.updatedAt] = [undefined, performance.now()];
    // Setting it, even to what it is, has every element styled anew.
    if (frame.lang !== LANG_TAGS[this.words.lang]) frame.lang = LANG_TAGS[this.words.lang];
    frame.style.setProperty('--aspect', String(view.aspect));
    frame.classList.toggle('roomy', opened.isRoomy);
    frame.classList.toggle(
      'bare',
      view.parts.length === 0 && view.mode.type === 'play' && !view.inside && !view.present,
    );
    frame.classList.toggle('inside', Boolean(view.inside));
    frame.classList.toggle('compared', view.inside?.sides.length === 2);
    frame.classList.toggle('presenting', this.screen === this.screens.get('present'));
    frame.classList.toggle('ended', Boolean(view.result));
    frame.classList.toggle('won', Boolean(view.result?.isSuccess && view.result.isOwn));
    frame.classList.toggle('swiped', view.takesSwipes);
    frame.classList.toggle('asks', view.mode.type === 'exercise');
    frame.classList.toggle('sheet', view.tabs.isSheetOpen);
    Object.assign(frame.dataset, {
      theme: view.theme,
      layout: opened.layout,
      input: this.game.controls.input,
      activity: view.activity,
      tab: view.mode.type === 'edit' ? 'edit' : view.tabs.open,
    });
    render(this.screen.render(), frame);
    frame.style.setProperty('--least-type', `${this.board.leastType}px`);
    layOutNow(frame);
    // A control that goes or is disabled drops the focus, and with it the game's keys.
    if (hadFocus && (root.activeElement?.matches(':disabled') ?? true)) this.board.focus();
  }
}
