// The view for a lecture: the board and one explanation. It loads when it is first shown.
//
// A lesson puts its own words into the slots: `notes` in place of the explanation's, `prose` in
// place of its numbers too, and `turner` in place of the bar.

import { type TemplateResult, html } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { type Content, styleSheet, typed, when } from '../../lib/elements';
import { type Lecture, focusFrame, takeKey, turner, typeSize } from '../../lib/turner';
import presentStyles from '../../styles/present.css';
import turnerStyles from '../../styles/turner.css';
import { chooser } from '../ui/chooser';
import { stage } from '../ui/stage';
import { makeScreen as makeStudy } from '../ui/study';
import { tabsOf } from '../ui/tabs';
import type { Pages, Panel, Screen, ScreenMaker, Ui } from '../ui/ui';
import { moveSlide } from './move';

const sheet = styleSheet(turnerStyles, presentStyles);
/** More pages than this are too many to click through, and get a slider. */
const MAX_CLICKED_PAGES = 30;
/** A held key must not go on playing long after it is let go. */
const MAX_WAITING_TURNS = 3;

class Present implements Screen, Lecture {
  readonly sheet: CSSStyleSheet;
  /** It has the panels, and lays out a question. */
  private readonly study: Screen;
  /** Turns that came while a move or the pages were being worked out. Negative ones go back. */
  private waiting = 0;
  private listeners?: AbortController;

  constructor(private readonly ui: Ui) {
    this.study = makeStudy(ui);
    this.sheet = this.study.sheet;
  }

  panel(): Panel | undefined {
    return this.study.panel?.();
  }

  update(): void {
    const { view, arcade } = this.ui;
    this.study.update?.();
    this.listen(Boolean(view.present) && arcade.host.isConnected);
    if (!view.present) this.waiting = 0;
    while (this.waiting && this.pages) {
      const by = Math.sign(this.waiting);
      this.waiting -= by;
      this.go(this.page + by);
      this.study.update?.();
    }
  }

  /** Those of the position on screen, once they are known. */
  private get pages(): Pages | undefined {
    const { present, tabs } = this.ui.view;
    if (!present || present.isWaiting) return undefined;
    return tabs.open === 'inside' && tabs.section ? this.panel()?.pages?.() : { count: 1 };
  }

  private get page(): number {
    return Math.min(this.ui.view.present?.page ?? 1, this.pages?.count ?? Infinity);
  }

  private go(page: number): void {
    const { pages } = this;
    if (pages) this.ui.arcade.send({ turn: { page, pages: pages.count, action: pages.action } });
  }

  turn(by: number): boolean {
    // The panel may not have seen the last move yet.
    this.ui.flush();
    const [{ pages, page }, { present }] = [this, this.ui.view];
    const hasMove = by > 0 ? present?.hasMoveAfter : present?.hasMoveBefore;
    if (pages && !hasMove && page === (by > 0 ? pages.count : 1)) return false;
    if (Math.abs(this.waiting + by) <= MAX_WAITING_TURNS) this.waiting += by;
    this.ui.flush();
    return true;
  }

  leave(): void {
    if (document.fullscreenElement === this.ui.arcade.host) void document.exitFullscreen();
    this.ui.sends({ present: false })();
  }

  private listen(isWanted: boolean): void {
    if (isWanted === Boolean(this.listeners)) return;
    const { host } = this.ui.arcade;
    this.listeners?.abort();
    this.listeners = isWanted ? new AbortController() : undefined;
    // The site's own page then makes room.
    if (host.hasAttribute('data-page')) document.body.toggleAttribute('data-presenting', isWanted);
    this.ui.board.leastType = 0;
    if (!this.listeners) return;
    const { signal } = this.listeners;
    window.addEventListener('keydown', this.onKey, { capture: true, signal });
    if (host.hasAttribute('data-page')) focusFrame(signal);
    const observer = new ResizeObserver(() => this.ui.update());
    observer.observe(host);
    signal.addEventListener('abort', () => observer.disconnect());
  }

  /** On another's page, it takes only the Page keys that nothing has the focus for, while in view. */
  private readonly onKey = (event: KeyboardEvent): void => {
    const { arcade, view } = this.ui;
    const { key, target } = event;
    const isOwn =
      event.composedPath().includes(arcade.host) || arcade.host.hasAttribute('data-page');
    const isFree = target === document.body && key.startsWith('Page') && isInView(arcade.host);
    if (!isOwn && !isFree) return;
    const { pages } = this;
    if (pages && pages.count > 1 && (key === 'Home' || key === 'End')) {
      event.preventDefault();
      event.stopPropagation();
      this.go(key === 'Home' ? 1 : pages.count);
    } else takeKey(event, this, view.mode.type === 'play');
  };

  private place(): Content {
    const { pages, page, ui } = this;
    const { words, view } = ui;
    if (!pages || pages.count === 1)
      return when(view.mode.type === 'play', () =>
        words.say('status-step', { step: view.summary.steps }),
      );
    return html`${words.say('inside-step-short', { step: page, last: pages.count })}
    ${when(
      pages.count > MAX_CLICKED_PAGES,
      () =>
        html`<input
          type="range"
          min="1"
          max=${pages.count}
          aria-label=${words.say('section-steps')}
          .value=${live(String(page))}
          @input=${typed((to) => this.go(Number(to)))}
        />`,
    )}`;
  }

  private explanation(): TemplateResult {
    const [{ ui }, panel] = [this, this.panel()];
    const { title, words, aside, foot } = panel?.slide?.(this.page) ?? moveSlide(ui);
    return html`<div class="table">${stage(ui, panel?.slide && panel.cover?.())}</div>
      <div class="side">
        <slot name="prose">
          <slot name="notes">
            <h2>${title ?? chooser(ui)}</h2>
            ${tabsOf(ui).problem()}
            <div class="words" role="status">${words}</div>
          </slot>
          <div class="foot">${foot}</div>
        </slot>
        ${aside}
      </div>`;
  }

  render(): Content {
    const { ui } = this;
    const { host } = ui.arcade;
    ui.adopt(sheet);
    ui.board.leastType = ui.view.present ? typeSize(host) : 0;
    return html`${ui.view.mode.type === 'play' ? this.explanation() : this.study.render()}
      <slot name="turner">${turner(ui.words, this, this.place(), host)}</slot>`;
  }
}

function isInView(host: Element): boolean {
  const { top, bottom, left, right, height } = host.getBoundingClientRect();
  const seen = Math.min(bottom, innerHeight) - Math.max(top, 0);
  // Slides that are not on show often keep their size.
  return (
    !host.closest('[hidden], [inert], [aria-hidden=true]') &&
    right > 0 &&
    left < innerWidth &&
    seen > 0.75 * Math.min(height, innerHeight)
  );
}

export const makeScreen: ScreenMaker = (ui) => new Present(ui);
