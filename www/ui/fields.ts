// Form controls for options, built from the catalog's description of them.

import type { Description, OptionSpec } from '../generated/page';
import { h } from '../lib/dom';
import type { Words } from '../lib/words';

/** A control whose value is an option's text. */
export interface Field {
  element: HTMLElement;
  get(): string;
  set(value: string): void;
}

export function labelled(text: string, control: HTMLElement): HTMLElement {
  return h('label.field', {}, h('span', {}, text), control);
}

export function inputField(label: string, input: HTMLInputElement | HTMLSelectElement): Field {
  return {
    element: labelled(label, input),
    get: () => input.value,
    set: (value) => (input.value = value),
  };
}

/** The engine judges the values, so that every way in gets the same messages. */
export function optionField(words: Words, game: Description, { name, kind }: OptionSpec): Field {
  const key = `${game.name}-option-${name}`;
  const label = words.say(key);
  switch (kind.type) {
    case 'choice': {
      const choices = kind.choices.map((value) =>
        h('option', { value }, words.say(`${key}-${value}`)),
      );
      return inputField(label, h('select', { name }, ...choices));
    }
    case 'flag': {
      const box = h('input', { name, type: 'checkbox' });
      const set = (value: string): boolean => (box.checked = value === '1');
      return { element: labelled(label, box), get: () => (box.checked ? '1' : '0'), set };
    }
    case 'integer':
    case 'decimal': {
      const step = kind.type === 'integer' ? 1 : 0.05;
      return inputField(
        label,
        h('input', {
          name,
          type: 'number',
          min: kind.min,
          max: kind.max,
          step,
          class: (kind.max > 999 || kind.type === 'decimal') && 'long',
          title: words.has(`${key}-help`) && words.say(`${key}-help`),
        }),
      );
    }
    default:
      return inputField(
        label,
        h('input', { name, type: 'text', spellcheck: 'false', autocomplete: 'off' }),
      );
  }
}
