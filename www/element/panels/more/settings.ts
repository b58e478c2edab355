// The game's options and the seed. Nothing changes until the form is sent, and only if all is well.

import { html } from 'lit-html';
import { type Content, checkbox, field, typed, when } from '../../../lib/elements';
import { speed } from '../../ui/controls';
import { agentOptions, agentTitle, optionField } from '../../ui/fields';
import { reveal } from '../../ui/status';
import type { PanelMaker } from '../../ui/ui';

export const settings: PanelMaker = (ui) => {
  const { arcade } = ui;
  /** What has been typed since the game on screen was opened. */
  let draft = { serial: NaN, values: new Map<string, string>(), keepsPosition: false };
  const value = (name: string): string =>
    draft.values.get(name) ?? (name === 'seed' ? ui.view.nextSeed : ui.view.options[name]) ?? '';
  const set =
    (name: string) =>
    (text: string): void => {
      draft.values.set(name, text);
      ui.update();
    };
  const form = (): Content => {
    const { words, game, view } = ui;
    const specs = game.options.filter(({ name }) => !game.seatOptions.includes(name));
    const send = (event: Event): void => {
      event.preventDefault();
      const changes = specs.map(({ name }): [string, string] => [name, value(name)]);
      arcade.send({
        settings: [[...changes, ['seed', value('seed').trim() || undefined]], draft.keepsPosition],
      });
      if (ui.view.serial !== draft.serial) ui.board.focus();
    };
    const keep = (isOn: boolean): void => {
      draft.keepsPosition = isOn;
      ui.update();
    };
    // Not on `submit`, which a sandboxed frame forbids. Enter in a field clicks the button too.
    return html`<form class="settings" novalidate>
      ${specs.map((spec) => when(!spec.unusedWhen || value(spec.unusedWhen[0]) !== spec.unusedWhen[1], () => optionField(ui, spec, value(spec.name), set(spec.name))))}
      ${when(!draft.keepsPosition, () => field(words.say('status-seed'), html`<input inputmode="numeric" autocomplete="off" placeholder=${words.say('settings-random')} .value=${value('seed')} @input=${typed(set('seed'))} />`))}
      ${when(view.isSetUp, () => field(words.say('settings-keep'), checkbox(draft.keepsPosition, keep)))}
      <button class="primary" @click=${send}>${words.say('settings-apply')}</button>
    </form>`;
  };
  /** The options that have no room beside their agent. They apply at once. */
  const optionsOf = (
    title: string,
    agent: string,
    skipped: number,
    onChange: (agent: string) => void,
  ): Content => {
    const options = agentOptions(ui, agent, onChange).slice(skipped);
    const heading = ui.words.say(title, { agent: agentTitle(ui, agent.split(':')[0] ?? '') });
    return when(
      options.length,
      () =>
        html`<div class="settings">
          <h2>${heading}</h2>
          ${options.map((option) => optionField(ui, ...option))}
        </div>`,
    );
  };
  return {
    update() {
      if (draft.serial !== ui.view.serial)
        draft = { serial: ui.view.serial, values: new Map(), keepsPosition: false };
    },
    render() {
      const [{ view }, isOnPhone] = [ui, ui.opened.layout !== 'wide'];
      return html`${when(isOnPhone, () => html`<div class="buttons">${reveal(ui)}${speed(ui)}</div>`)}
      ${when(ui.shows('settings'), () => html`${form()}${optionsOf('settings-opponent', view.players[0]?.opponent ?? '', 1, (agent) => ui.sends({ seat: ['opponent', agent] })())}`)}
      ${when(isOnPhone && ui.shows('agent'), () => optionsOf('settings-agent', view.agent, 0, (agent) => ui.sends({ agent })()))}`;
    },
  };
};
