// The game's options and the seed. Nothing changes until the form is sent, and only if all is well.

import type { Arcade } from '../core/arcade';
import { h } from '../lib/dom';
import { HUMAN, agentPicker } from './agent-picker';
import { iconButton } from './controls';
import { inputField, labelled, optionField } from './fields';
import { type Widget, whenChanged } from './widget';

/** The form, and the button that shows it. */
export function settings(arcade: Arcade, onOpen: () => void): { form: Widget; opener: Widget } {
  const { words } = arcade;
  const { game } = arcade.config;
  const rows = game.options.map((spec) => {
    const label = words.say(`${game.name}-option-${spec.name}`);
    const isAgent = spec.kind.type === 'opponent';
    return {
      spec,
      field: isAgent ? agentPicker(arcade, label, [HUMAN]) : optionField(words, game, spec),
    };
  });
  const seedInput = h('input', { name: 'seed', inputmode: 'numeric', autocomplete: 'off' });
  seedInput.placeholder = words.say('settings-random');
  const seed = inputField(words.say('status-seed'), seedInput);
  const keep = h('input', { type: 'checkbox' });
  const keepField = labelled(words.say('settings-keep'), keep);
  const submit = h('button.primary', {}, words.say('settings-apply'));
  const form = h(
    'form.settings',
    { novalidate: true },
    ...rows.map(({ field }) => field.element),
    seed.element,
    keepField,
    submit,
  );

  const values = (): Map<string, string | null> =>
    new Map(rows.map(({ spec, field }) => [spec.name, field.get()]));
  const hideUnused = (): void => {
    for (const { spec, field } of rows) {
      field.element.hidden = spec.unusedWhen
        ? values().get(spec.unusedWhen[0]) === spec.unusedWhen[1]
        : false;
    }
  };
  const send = (event: Event): void => {
    event.preventDefault();
    arcade.attempt(() => {
      const kept = {
        ...(JSON.parse(arcade.session.table.save()) as object),
        options: Object.fromEntries(values()),
      };
      if (keep.checked) arcade.configure(new Map([['load', JSON.stringify(kept)]]));
      else arcade.configure(values().set('seed', seed.get().trim() || null));
      arcade.session.resume();
      opener.focus();
      show(false);
    });
  };
  form.addEventListener('change', hideUnused);
  // Not on `submit`, which a sandboxed frame forbids. Enter in a field clicks this button too.
  submit.addEventListener('click', send);

  const show = (isShown: boolean): void => {
    form.hidden = !isShown;
    opener.ariaExpanded = String(isShown);
    if (!isShown) return;
    const { table, status } = arcade.session;
    const hasOpponent = game.options.some(({ kind }) => kind.type === 'opponent');
    keep.checked = table.position() !== undefined;
    keepField.hidden = !keep.checked && !(hasOpponent && status.length > 0);
    onOpen();
    form.scrollIntoView({ block: 'nearest' });
  };
  const opener = iconButton(
    words.say('settings-title'),
    'M4 7h9m4 0h3M4 17h3m4 0h9M13 4v6m-2 4v6',
    () => show(Boolean(form.hidden) || !form.isConnected),
  );
  show(false);
  const render = (): void => {
    for (const { spec, field } of rows)
      field.set(arcade.config.options.get(spec.name) ?? spec.default);
    seed.set(arcade.config.seed ?? '');
    hideUnused();
  };
  return {
    form: { element: form, update: whenChanged(() => arcade.session, render) },
    opener: { element: opener },
  };
}
