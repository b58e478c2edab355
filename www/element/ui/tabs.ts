// Draws the tabs, and keeps the panel of the section in view. Each loads on first use.

import { type TemplateResult, html, nothing } from 'lit-html';
import { importPart } from '../core/download';
import { loadLaterWords } from '../core/engine';
import { messageOf } from '../core/problem';
import type { Message, Tab } from '../../generated/page';
import { type Content, button, when } from '../../lib/elements';
import { STEPS, chooser } from './chooser';
import { help } from './help';
import { history } from './history';
import { details, reasonLine, why } from './reason';
import type { Panel, PanelMaker, Ui } from './ui';

const all = new WeakMap<Ui, Tabs>();

/** The study view and a lecture share them, so that a panel outlasts the change. */
export function tabsOf(ui: Ui): Tabs {
  const tabs = all.get(ui) ?? new Tabs(ui);
  all.set(ui, tabs);
  return tabs;
}

export class Tabs {
  panel?: Panel;
  /** What the panel is, or is being loaded, for. */
  private shown?: { name: string; problem?: Message };
  private showsReplies = false;

  constructor(private readonly ui: Ui) {}

  update(): void {
    const { opened, view, game, arcade, board } = this.ui;
    const { open, section } = view.tabs;
    const name = section && `${game.name}/${section}`;
    const showsReplies = opened.unfolded.has('details');
    if (name === this.shown?.name && (name || showsReplies === this.showsReplies))
      return this.panel?.update?.();
    const { panel } = this;
    [this.panel, this.shown, this.showsReplies] = [
      undefined,
      name ? { name } : undefined,
      showsReplies,
    ];
    panel?.close?.();
    arcade.session.setOverlay({ showsReplies });
    board.schedule();
    if (section)
      void this.load(open === 'more' ? open : section === STEPS ? 'inside' : game.name, section);
  }

  private async load(folder: string, section: string): Promise<void> {
    const { shown } = this;
    try {
      await loadLaterWords();
      const { panels } = (await importPart(() => import(`../panels/${folder}/index.ts`))) as {
        panels: Record<string, PanelMaker>;
      };
      const panel = shown === this.shown ? await panels[section]?.(this.ui) : undefined;
      if (shown === this.shown) this.panel = panel;
      else panel?.close?.();
    } catch (error) {
      if (shown) shown.problem = messageOf(error);
    }
    this.ui.update();
  }

  /** Why the panel has not loaded. */
  problem(): Content {
    const [{ words }, problem] = [this.ui, this.shown?.problem];
    const retry = (): void => {
      this.shown = undefined;
      this.ui.update();
    };
    return (
      problem &&
      html`<p class="advice" role="alert">${words.tell(problem)}</p>
        <div class="buttons">${button(words.say('try-again'), retry)}</div>`
    );
  }

  private content(): Content {
    if (this.panel) return this.panel.render();
    const wait = (): Content => html`<p class="soft late">${this.ui.words.say('working')}</p>`;
    return this.problem() ?? when(this.shown, wait);
  }

  /** `closer` goes at the end of the row of tabs. */
  render(closer?: Content): Content {
    const [{ ui }, { words, opened, view }] = [this, this.ui];
    const { names, open } = view.tabs;
    const hasTabs = ui.shows('tools') && names.length > 1;
    const sections = ui.shows('tools') && open === 'more' ? view.tabs.sections : [];
    const choice = open === 'inside' ? chooser(ui) : undefined;
    const onKey = (event: KeyboardEvent): void => {
      const step = { ArrowLeft: names.length - 1, ArrowRight: 1 }[event.key];
      if (step === undefined) return;
      event.preventDefault();
      event.stopPropagation();
      ui.showTab(names[(names.indexOf(open) + step) % names.length] ?? 'why');
      (event.currentTarget as Element).querySelector<HTMLElement>('[aria-selected=true]')?.focus();
    };
    const tab = (name: Tab): TemplateResult =>
      html`<button
        type="button"
        class="tab"
        role="tab"
        id="tab-${name}"
        aria-selected=${String(name === open)}
        tabindex=${name === open ? 0 : -1}
        @click=${() => ui.showTab(name)}
      >
        ${words.say(`tab-${name}`)}
      </button>`;
    const section = (name: string): TemplateResult =>
      html`<button
        type="button"
        aria-pressed=${String(name === view.tabs.section)}
        @click=${() => ui.showTab(open, name)}
      >
        ${words.say(`section-${name}`)}
      </button>`;
    const story = (): Content =>
      ui.view.moves && opened.isRoomy
        ? undefined
        : opened.isRoomy || ui.view.moves
          ? history(ui)
          : details(ui, 'log', words.say('log-title'), () => history(ui));
    return when(
      names.length > 0 || (closer && closer !== nothing),
      () =>
        html`<div class="card tabs">
          <div class="tab-row">
            ${when(hasTabs, () => html`<div role="tablist" @keydown=${onKey}>${names.map(tab)}</div>`)}${closer}
          </div>
          <div
            class="panel scrolls"
            tabindex="0"
            role=${hasTabs ? 'tabpanel' : 'group'}
            aria-label=${words.say(`tab-${open}`)}
          >
            ${when(open !== 'why' && view.reason?.kind === 'hint', () => html`<p class="advice" role="status">${reasonLine(ui)}</p>`)}
            ${sections.length > 1 ? html`<div class="sections">${sections.map(section)}</div>` : nothing}
            ${choice && html`<div class="chooser">${choice}${this.panel?.besideChooser?.()}</div>`}
            ${open === 'why' ? html`${why(ui)}${help(ui)}${when(ui.shows('log'), story)}` : this.content()}
          </div>
        </div>`,
    );
  }
}
