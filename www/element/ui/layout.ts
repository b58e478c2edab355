// Which part goes where: beside a large board, and on a phone.

import { type TemplateResult, html } from 'lit-html';
import { type Content, ICONS, button, icon, iconButton, when } from '../../lib/elements';
import { actions, autoplay, lines, links, pad, speed, timeline } from './controls';
import { exercise, exercisePage } from './exercise';
import { history } from './history';
import { playerCard } from './players';
import { reasonLine } from './reason';
import { stage } from './stage';
import { ending, goal, percepts, score } from './status';
import type { Tabs } from './tabs';
import type { Ui } from './ui';

export function layOut(ui: Ui, tabs: Tabs): TemplateResult {
  const { opened, view } = ui;
  if (view.mode.type === 'exercise') return exercisePage(ui, view.mode);
  const isFlat = opened.layout === 'flat';
  const { isSheetOpen } = ui.view.tabs;
  const cover = tabs.panel?.cover?.();
  const controls = cover && tabs.panel?.controls?.();
  const above = controls
    ? []
    : [bar(ui, tabs, isSheetOpen), when(!isSheetOpen, () => html`${goal(ui)}${playerCard(ui, 0)}`)];
  const below = when(!isSheetOpen && !cover, () => html`${playerCard(ui, 1)}${percepts(ui)}`);
  // The board comes first, so that it is what gets the focus when the element does.
  return html`<div class="table">
      ${stage(ui, cover)}
      ${
        isFlat
          ? ''
          : html`<div class="above">${above}</div>
              ${below}`
      }${controls}
    </div>
    <div class="side">
      ${isFlat && !isSheetOpen ? [above, below] : ''}${side(ui, tabs, isSheetOpen)}
    </div>
    ${opened.dialog?.()}`;
}

/** A game for two has no score line, in which its facts would stand. */
function opening({ view, words }: Ui): Content {
  const [name] = view.facts;
  return when(
    view.players.length && name,
    () => html`<span class="soft opening">${name && words.tell(name)}</span>`,
  );
}

function toPlay(ui: Ui): Content {
  const label = [icon(ICONS.play), html`<span>${ui.words.say('view-play')}</span>`];
  return when(ui.view.offersPlay, () => button(label, ui.sends({ study: false }), 'link to-play'));
}

function bar(ui: Ui, tabs: Tabs, isSheetOpen: boolean): Content {
  const hasMenu = ui.opened.layout !== 'wide' && ui.view.parts.length > 0;
  const hasScore = ui.shows('status') && ui.view.players.length === 0 && !tabs.panel?.cover;
  const menu = (): TemplateResult =>
    html`${when(ui.view.players.length && ui.shows('new'), () => button(ui.words.say('new-game'), ui.sends('newGame'), 'quiet'))}
    ${iconButton(ui.words.say('menu'), ICONS.menu, ui.sends(isSheetOpen ? 'closeTabs' : { tab: ['more', undefined] }))}`;
  return when(
    hasMenu || hasScore,
    () =>
      html`<div class="bar">
        ${hasScore ? score(ui) : opening(ui)}${when(hasMenu, () => html`${toPlay(ui)}${menu()}`)}
      </div>`,
  );
}

function side(ui: Ui, tabs: Tabs, isSheetOpen: boolean): Content {
  const { view, opened, words } = ui;
  const { mode } = view;
  if (mode.type === 'practice') return exercise(ui, mode);
  const isWorking = mode.type === 'edit' || Boolean(tabs.panel?.cover);
  if (opened.layout === 'wide' && view.inside)
    return html`${when(ui.shows('autoplay'), () => autoplay(ui))} ${tabs.render(toPlay(ui))}
    ${when(ui.shows('timeline'), () => html`<div class="card moves">${timeline(ui)}${lines(ui)}</div>`)}
    ${links(ui)}`;
  if (opened.layout === 'wide') {
    return html`${when(!isWorking, () => html`${autoplay(ui)}${ending(ui)}`)}
    ${tabs.render(toPlay(ui))}
    ${when(
      !isWorking,
      () =>
        html`<div
            class="card moves ${opened.isRoomy && view.moves ? 'listed' : ''} ${view.lines.length > 1 ? 'branched' : ''}"
          >
            ${opening(ui)}${timeline(ui)}${lines(ui)}${when(opened.isRoomy && view.moves, () => history(ui))}
          </div>
          ${when(!view.result && (opened.isRoomy || !tabs.panel || matchMedia('(pointer: coarse)').matches), () => pad(ui))}
          <div class="actions">${actions(ui, ['undo', 'hint', 'step'])}${speed(ui)}</div>`,
    )}
    ${links(ui)}`;
  }
  if (isSheetOpen) {
    const closer = iconButton(words.say('back-to-game'), ICONS.down, ui.sends('closeTabs'));
    const isMore = view.tabs.open === 'more';
    return html`${tabs.render(view.inside && !view.offersAnalysis ? undefined : closer)}
    ${when(
      !isWorking && !isMore,
      () =>
        html`${lines(ui)}
          <div class="actions">${timeline(ui)}${actions(ui, ['step'])}</div>`,
    )}
    ${when(!isWorking && (isMore || !view.tabs.names.includes('more')), () => links(ui))}`;
  }
  const open = (): void => ui.showTab('why');
  return html`${
      view.result && (view.challenge ?? ui.shows('status'))
        ? ending(ui)
        : when(
            ui.shows('why') || ui.shows('help'),
            () =>
              html`<div class="card reason-line">
                ${button([reasonLine(ui), icon(ICONS.forward)], open)}${stop(ui)}
              </div>`,
          )
    }
    <div class="actions">
      ${autoplay(ui)}${ui.game.controls.input === 'steering' ? speed(ui) : actions(ui, ['undo', 'hint'])}
    </div>
    ${when(!view.result, () => pad(ui))}`;
}

function stop(ui: Ui): Content {
  return when(ui.view.work, () => button(ui.words.say('stop'), ui.sends('stop')));
}
