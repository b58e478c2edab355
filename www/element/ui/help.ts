// The rules, the scoring and every key.

import { html } from 'lit-html';
import { type Content, when } from '../../lib/elements';
import { capOf } from './keys';
import { details } from './reason';
import type { Ui } from './ui';

export function help(ui: Ui): Content {
  const { words, game } = ui;
  const { input, buttons } = game.controls;
  const content = (): Content => {
    const rows: [unknown, string[], string][] = [
      [input !== 'steering', ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'], `keys-${input}`],
      [input === 'cursor', ['Enter'], 'keys-point'],
      ...buttons.map(({ action, keys }): [true, string[], string] => [
        true,
        keys,
        `${game.name}-action-${action}`,
      ]),
      [input === 'steering', [' ', 'p'], 'pause'],
      [game.pencilMarks.length, ['m'], 'pencil-title'],
      [ui.shows('hint'), ['h'], 'hint'],
      [ui.shows('timeline'), ['u'], 'undo'],
      [ui.shows('timeline'), ['y'], 'redo'],
      [ui.shows('timeline'), [',', '.'], 'keys-timeline'],
      [
        ui.shows('new') || ui.view.mode.type === 'exercise',
        input === 'steering' ? ['n', ' ', 'Enter'] : ['n'],
        'keys-again',
      ],
      [true, ['?'], 'help-title'],
    ];
    const cap = (key: string): string =>
      key === ' ' || key === 'Enter'
        ? words.say(key === ' ' ? 'key-space' : 'key-enter')
        : capOf(key);
    return html`<div class="help">
      ${['rules', 'scoring', 'keys'].map((part) => html`<p>${words.say(`${game.name}-${part}`)}</p>`)}
      <dl>
        ${rows
          .filter(([holds]) => holds)
          .map(
            ([, keys, meaning]) =>
              html`<dt>${keys.map((key) => html`<kbd>${cap(key)}</kbd>`)}</dt>
                <dd>${words.say(meaning)}</dd>`,
          )}
      </dl>
    </div>`;
  };
  return when(ui.shows('help'), () => details(ui, 'help', words.say('help-title'), content));
}
