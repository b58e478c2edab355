// The four tabs. All but the first load on first use.

import { type TemplateResult, html, nothing } from 'lit-html';
import { loadLaterWords } from '../core/engine';
import { Problem } from '../core/problem';
import { type Content, when } from '../lib/elements';
import { help } from './help';
import { history } from './history';
import { details, why } from './reason';
import type { Panel, PanelMaker, Tab, Ui } from './ui';

/** The one view that every game has, and whose place the session keeps. */
const STEPS = 'steps';

export class Tabs {
  panel?: Panel;
  /** What the panel is, or is being loaded, for. */
  private shown = '';
  private seen: { serial?: number; file?: number; isInside?: boolean; showsReplies?: boolean } = {};

  /** The step at which Steps was left, and the position that it was about. */
  private left?: [string, number];

  constructor(private readonly ui: Ui) {}

  get names(): Tab[] {
    const hasWhy = (['why', 'help', 'log'] as const).some((part) => this.ui.shows(part));
    const others = (['inside', 'review', 'more'] as const).filter(
      (tab) => this.sections(tab).length,
    );
    return hasWhy ? ['why', ...others] : others;
  }

  /** The views that the game has under a tab, and `hide` leaves. */
  private sections(tab: Tab): string[] {
    const { ui } = this;
    const { view, game } = ui;
    const panels = view.offersAnalysis ? game.panels : [];
    if (tab === 'why') return [];
    if (tab === 'review') return panels.filter((name) => name === tab);
    if (tab === 'inside')
      return view.offersAnalysis || view.inside
        ? [STEPS, ...panels.filter((name) => name !== 'review')]
        : [];
    const isOnPhone =
      ui.opened.layout !== 'wide' &&
      (['agent', 'speed', 'reveal'] as const).some((part) => ui.shows(part));
    const sections = {
      settings: ui.shows('settings') || isOnPhone,
      games: view.listsGames,
      edit: ui.shows('edit'),
      files: ui.shows('files') && ui.shows('tools'),
    };
    return Object.entries(sections).flatMap(([name, isShown]) => (isShown ? [name] : []));
  }

  private get section(): string | undefined {
    const { tab, sections } = this.ui.opened;
    const all = this.sections(tab);
    return all.find((name) => name === sections[tab]) ?? all[0];
  }

  /** On a phone, whether the tabs are shown in place of the controls. */
  get isSheetOpen(): boolean {
    const { opened, view } = this.ui;
    return (
      opened.layout !== 'wide' && opened.isSheetOpen && ['play', 'edit'].includes(view.mode.type)
    );
  }

  closeSheet(): void {
    this.ui.opened.isSheetOpen = false;
    this.ui.sends('finishEditing')();
  }

  /** Follows the session, and loads or closes the panel. */
  update(): void {
    const { opened, view, game, arcade } = this.ui;
    const isEditing = view.mode.type === 'edit';
    const open = (section: string): unknown =>
      (Object.assign(opened, { tab: 'more', isSheetOpen: true }).sections.more = section);
    if (isEditing && !this.shown.endsWith('/edit')) open('edit');
    else if (
      !isEditing &&
      opened.tab === 'more' &&
      this.shown.endsWith('/edit') &&
      this.panel &&
      this.section === 'edit'
    )
      Object.assign(opened, { tab: 'why', isSheetOpen: false }).sections.more = undefined;
    else if (view.file && view.file[0] !== this.seen.file && this.ui.shows('files')) open('files');
    else if (view.inside && !this.seen.isInside)
      Object.assign(opened, { tab: 'inside', isSheetOpen: true }).sections.inside = STEPS;
    else if (!view.inside && this.seen.isInside && this.section === STEPS)
      Object.assign(opened, { tab: 'why', isSheetOpen: false });
    // On a phone, a game that has just been opened is to be seen.
    else if (view.serial !== this.seen.serial && opened.tab === 'more' && !isEditing && !view.file)
      opened.isSheetOpen = false;
    if (!this.names.includes(opened.tab)) opened.tab = 'why';
    Object.assign(this.seen, {
      serial: view.serial,
      file: view.file?.[0],
      isInside: Boolean(view.inside),
    });

    const isInView = opened.layout === 'wide' || opened.isSheetOpen;
    // Edit uncovers the cave, so it opens only when it is asked for.
    if ((!isInView || opened.tab !== 'more') && opened.sections.more === 'edit')
      opened.sections.more = undefined;
    const [folder, section] = [
      opened.tab === 'more' ? 'more' : this.section === STEPS ? 'inside' : game.name,
      isInView ? this.section : undefined,
    ];
    const wanted = section ? `${game.name}/${section}` : '';
    const showsReplies = opened.unfolded.has('details');
    if (wanted === this.shown && (this.panel || showsReplies === this.seen.showsReplies))
      return this.panel?.update?.();
    this.seen.showsReplies = showsReplies;
    this.panel?.close?.();
    [this.panel, this.shown] = [undefined, wanted];
    arcade.session.setOverlay({ showsReplies });
    this.ui.board.schedule();
    this.seen.isInside = section === STEPS;
    const position = JSON.stringify([view.line, view.summary.steps]);
    if (view.inside) this.left = [position, view.inside.step];
    const step = this.left?.[0] === position ? this.left[1] : 1;
    if (this.seen.isInside !== Boolean(view.inside))
      arcade.send({ inside: this.seen.isInside ? step : undefined });
    if (section) arcade.attempt(() => this.load(folder, section, wanted));
  }

  private async load(folder: string, section: string, wanted: string): Promise<void> {
    const { panels } = (await import(`../panels/${folder}/index.ts`).catch((cause: unknown) => {
      throw new Problem('error-download', { url: `panels/${folder}`, detail: String(cause) });
    })) as { panels: Record<string, PanelMaker> };
    await loadLaterWords();
    if (this.shown !== wanted || this.panel) return;
    this.panel = panels[section]?.(this.ui);
    this.ui.update();
  }

  /** `closer` goes at the end of the row of tabs. */
  render(closer?: TemplateResult): Content {
    const [{ ui, names }, { words, opened, game }] = [this, this.ui];
    const hasTabs = ui.shows('tools') && names.length > 1;
    const sections = ui.shows('tools') ? this.sections(opened.tab) : [];
    const onKey = (event: KeyboardEvent): void => {
      const step = { ArrowLeft: names.length - 1, ArrowRight: 1 }[event.key];
      if (step === undefined) return;
      event.preventDefault();
      event.stopPropagation();
      ui.showTab(names[(names.indexOf(opened.tab) + step) % names.length] ?? 'why');
      (event.currentTarget as Element).querySelector<HTMLElement>('[aria-selected=true]')?.focus();
    };
    const tab = (name: Tab): TemplateResult =>
      html`<button
        type="button"
        class="tab"
        role="tab"
        id="tab-${name}"
        aria-selected=${String(name === opened.tab)}
        tabindex=${name === opened.tab ? 0 : -1}
        @click=${() => ui.showTab(name)}
      >
        ${words.say(`tab-${name}`)}
      </button>`;
    const section = (name: string): TemplateResult =>
      html`<button
        type="button"
        aria-pressed=${String(name === this.section)}
        @click=${() => ui.showTab(opened.tab, name)}
      >
        ${words.say(opened.tab === 'more' || name === STEPS ? `section-${name}` : `${game.name}-panel-${name}`)}
      </button>`;
    const story = (): Content =>
      ui.view.moves && opened.isRoomy
        ? undefined
        : opened.isRoomy || ui.view.moves
          ? history(ui)
          : details(ui, 'log', words.say('log-title'), () => history(ui));
    return when(
      names.length > 0 || closer,
      () =>
        html`<div class="card tabs">
          <div class="tab-row">
            ${when(hasTabs, () => html`<div role="tablist" @keydown=${onKey}>${names.map(tab)}</div>`)}${closer}
          </div>
          <div
            class="panel scrolls"
            tabindex="0"
            role=${hasTabs ? 'tabpanel' : 'group'}
            aria-label=${words.say(`tab-${opened.tab}`)}
          >
            ${sections.length > 1 ? html`<div class="sections">${sections.map(section)}</div>` : nothing}
            ${opened.tab === 'why' ? html`${why(ui)}${help(ui)}${when(ui.shows('log'), story)}` : this.panel?.render()}
          </div>
        </div>`,
    );
  }
}
