// Ways to choose the practice set whose files are to be marked.

import { html } from 'lit-html';
import { Problem } from '../../element/core/problem';
import { readAssignment } from '../../generated/lab';
import { type Content, button } from '../../lib/elements';
import { SETS } from '../../lib/page-options';
import { labAddress, openLab } from './assignment-form';
import type { Lab } from './lab';

export function practiceOpener(lab: Lab): Content {
  const { words } = lab;
  const open = (text: string): void => {
    const [first] = readAssignment(new TextEncoder().encode(text), words).questions;
    if (first?.kind !== 'practice') throw new Problem('set-not-link');
    const { name, exercises } = first.set;
    const queries = exercises.map((options) => new URLSearchParams(options)).join('|');
    const set = new URLSearchParams({ practice: name, ...(queries && { exercises: queries }) });
    openLab(labAddress('game', lab.game.name, `#${set}`), 'grade');
  };
  const take = ({ target }: Event): void => {
    const { value } = target as HTMLInputElement;
    if (value.trim()) lab.attempt(() => open(value));
  };
  return html`<div class="buttons">
    <span class="soft">${words.say('set-grade-ready')}</span>
    ${SETS.map((name) => button(words.say(`set-${name}-title`), () => lab.attempt(() => open(`practice=${name}`)), 'link'))}
    <input
      aria-label=${words.say('set-grade-link')}
      placeholder=${words.say('set-grade-link')}
      size="44"
      @change=${take}
    />
  </div>`;
}
