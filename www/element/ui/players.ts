// The two players' cards. The opponent is chosen on its own.

import { html } from 'lit-html';
import { type Content, ICONS, button, iconButton, when } from '../../lib/elements';
import { HUMAN, agentOptions, agentSelect, agentTitle, optionControl } from './fields';
import type { Ui } from './ui';

export function playerCard(ui: Ui, index: number): Content {
  const { view, words } = ui;
  const player = view.players[index];
  if (!player || !ui.shows('status')) return undefined;
  const { side, opponent, recorded } = player;
  const isAuto = view.activity.startsWith('autoplay');
  const choose = (agent: string): void => ui.sends({ seat: ['opponent', agent] })();
  const level = agentOptions(ui, opponent ?? '', choose).find(
    ([{ kind }]) => kind.type === 'integer',
  );
  const other = view.players[1 - index]?.side.id ?? '';
  const mover = view.players.find(({ side }) => side.isToMove)?.side.name ?? '';
  const name = (): Content =>
    recorded !== undefined
      ? html`<strong>${agentTitle(ui, recorded)}</strong>`
      : opponent === undefined
        ? html`<strong>${isAuto ? agentTitle(ui, view.agent) : words.say('player-you')}</strong>`
        : ui.shows('settings')
          ? html`${agentSelect(ui, words.say('player-opponent'), opponent, choose, view.guest ? [view.guest, HUMAN] : [HUMAN])}${level && optionControl(ui, ...level, true)}`
          : html`<strong>${agentTitle(ui, opponent)}</strong>`;
  const turn = (): Content =>
    view.isPersonsTurn && view.activity !== 'held'
      ? html`<span class="badge"
          >${words.say(opponent === undefined ? 'player-your-move' : 'player-to-move')}</span
        >`
      : undefined;
  return html`<div
    class="card player"
    role="group"
    aria-label=${words.tell(side.name)}
    aria-current=${String(side.isToMove)}
  >
    <span class="disc" .style=${`background:${side.color}`}></span>
    ${name()}<span class="soft side-name">${words.tell(side.name)}</span>
    ${when(side.isToMove, turn)}
    ${when(opponent === undefined && ui.shows('settings') && !view.challenge?.task, () => iconButton(words.say('player-swap'), ICONS.swap, ui.sends({ seat: ['side', other] })))}
    ${when(opponent === undefined && view.activity === 'held', () => button(words.say('player-resume', { side: mover }), ui.sends('resume'), 'outlined'))}
    <span class="count"
      ><strong>${side.count}</strong> <span class="soft">${words.tell(side.unit)}</span></span
    >
  </div>`;
}
