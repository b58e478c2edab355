// A class's submissions, with a row for each.

import { Problem } from '../core/problem';
import { button, h, setText } from '../lib/dom';
import { filePicker } from '../lib/files';
import type { Entrant } from './contest';
import { type Found, dropped, submissions } from './heap';
import type { Lab } from './lab';
import { Results } from './results';
import { trialForm } from './trial-form';

export function grade(lab: Lab): HTMLElement {
  const { words } = lab;
  // Not the seeds from 0 up, which students will have tried.
  const form = trialForm(lab, { seed: 1_000_000 + Math.floor(Math.random() * 1e9) });
  const [results, count] = [new Results(lab), h('p.verdict', { role: 'status' })];
  let entrants: Entrant[] = [];
  const start = button(
    'primary',
    { disabled: true },
    () => lab.attempt(() => results.run(form.get(), entrants)),
    words.say('lab-grade-start'),
  );
  const take = (found: Found[] | Promise<Found[]>): void =>
    lab.attempt(async () => {
      const sorted = await submissions(await found);
      if (sorted.length === 0) throw new Problem('lab-no-submissions');
      entrants = sorted;
      setText(count, words.say('lab-submissions', { count: sorted.length }));
      start.disabled = false;
      await results.run(form.get(), entrants);
    });
  const choose = (files: File[]): void =>
    take(files.map((file) => [file.webkitRelativePath || file.name, file]));
  const element = h(
    'div.tool',
    {},
    h('p', {}, words.say('lab-grade-intro')),
    h(
      'div.columns',
      {},
      h(
        'div.dropzone',
        {},
        h('p', {}, words.say('lab-drop')),
        h(
          'div.buttons',
          {},
          filePicker(words.say('lab-choose-files'), { multiple: true }, choose),
          filePicker(words.say('lab-choose-folder'), { webkitdirectory: true }, choose),
        ),
        count,
        start,
      ),
      form.element,
    ),
    results.element,
  );
  const accept = (event: DragEvent): void => {
    if (element.closest('[hidden]') || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') take(dropped(event.dataTransfer));
  };
  for (const type of ['dragover', 'drop'] as const)
    document.addEventListener(type, accept, { signal: lab.signal });
  return element;
}
