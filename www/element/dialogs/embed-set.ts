// The instructor's own exercises: the button that adds one, and their list.

import { type TemplateResult, html } from 'lit-html';
import { button, when } from '../../lib/elements';
import type { Words } from '../../lib/words';
import { MAX_EXERCISES, type OwnExercises } from './embed-memory';

/** `settings` are those of an exercise that is in order, if there is one. */
export function adder(
  words: Words,
  own: OwnExercises,
  settings: URLSearchParams | undefined,
  onAdded: () => void,
): TemplateResult {
  // The set has a language and a theme of its own.
  const kept = [...(settings ?? [])].filter(([name]) => name !== 'lang' && name !== 'theme');
  const exercise = new URLSearchParams(kept).toString();
  const obstacle =
    own.all.length >= MAX_EXERCISES
      ? 'embed-set-full'
      : own.all.includes(exercise)
        ? 'embed-set-has-it'
        : settings && !settings.has('answer')
          ? 'embed-set-needs-answer'
          : undefined;
  const add = (): void => {
    own.add(exercise);
    onAdded();
  };
  return html`${button(words.say('embed-set-add'), add, '', Boolean(settings) && !obstacle)}
    <p class="soft note">
      ${words.say(obstacle ?? 'embed-exercise-help', { max: MAX_EXERCISES })}
    </p>`;
}

export function exerciseList(
  words: Words,
  own: OwnExercises,
  onChange: () => void,
  write: () => void,
): TemplateResult {
  const item = (exercise: string, index: number): TemplateResult => {
    const settings = new URLSearchParams(exercise);
    const remove = (): void => {
      own.remove(exercise);
      onChange();
    };
    return html`<li>
      <p id="own-${index}">
        <strong>${index + 1}. ${words.say(`${settings.get('game')}-title`)}</strong>
        ${settings.get('question') ?? words.say('embed-set-no-question')}
      </p>
      <button type="button" class="link" aria-describedby="own-${index}" @click=${remove}>
        ${words.say('embed-set-remove')}
      </button>
    </li>`;
  };
  const { all } = own;
  return html`<ol class="own">
      ${all.map(item)}
    </ol>
    ${button(words.say('embed-set-write'), write, '', all.length < MAX_EXERCISES)}
    <p class="soft note">${words.say('embed-set-help', { max: MAX_EXERCISES })}</p>
    ${when(!own.isStored, () => html`<p class="advice">${words.say('embed-set-not-kept')}</p>`)}`;
}
