// A class's submissions, with a row for each.

import { html } from 'lit-html';
import { Problem } from '../core/problem';
import { button } from '../lib/elements';
import { filePicker } from '../lib/files';
import type { Entrant } from './contest';
import { type Found, dropped, submissions } from './heap';
import type { Lab, Part } from './lab';
import { Results } from './results';
import { trialForm } from './trial-form';

export function grade(lab: Lab, isShown: () => boolean): Part {
  // Not the seeds from 0 up, which students will have tried.
  const form = trialForm(lab, { seed: 1_000_000 + Math.floor(Math.random() * 1e9) });
  const results = new Results(lab);
  let entrants: Entrant[] = [];
  const start = (): Promise<unknown> => results.run(form.get(), entrants);
  const take = (found: Found[] | Promise<Found[]>): void =>
    lab.attempt(async () => {
      const sorted = await submissions(await found);
      if (sorted.length === 0) throw new Problem('lab-no-submissions');
      entrants = sorted;
      await start();
    });
  const choose = (files: File[]): void =>
    take(files.map((file) => [file.webkitRelativePath || file.name, file]));
  const accept = (event: DragEvent): void => {
    if (!isShown() || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') take(dropped(event.dataTransfer));
  };
  for (const type of ['dragover', 'drop'] as const) document.addEventListener(type, accept);
  return () => {
    const [{ words }, count] = [lab, entrants.length];
    return html`<div class="tool">
      <p>${words.say('lab-grade-intro')}</p>
      <div class="columns">
        <div class="dropzone">
          <p>${words.say('lab-drop')}</p>
          <div class="buttons">
            ${filePicker(words.say('lab-choose-files'), choose, { multiple: true })}
            ${filePicker(words.say('lab-choose-folder'), choose, { folder: true })}
          </div>
          <p class="verdict" role="status">
            ${count ? words.say('lab-submissions', { count }) : ''}
          </p>
          ${button(words.say('lab-grade-start'), () => lab.attempt(start), 'primary', count > 0)}
        </div>
        ${form.render()}
      </div>
      ${results.render()}
    </div>`;
  };
}
