// The place for the class list, and how marks go into it.

import { html } from 'lit-html';
import type { ListedSheet } from '../../generated/lab';
import { type Content, button, checkbox, field, select, when } from '../../lib/elements';
import { filePicker } from '../../lib/files';
import type { ClassFiles } from './class-files';
import type { Lab } from './lab';

/** These change no result, only the sheet that is saved. */
function markOptions(lab: Lab, files: ClassFiles, sheet: ListedSheet): Content {
  const { columns, column = '', addsColumn, columnKey, isRegrading, regradeKey, problem } = sheet;
  const choose = (key: string, value: string): void => lab.attempt(() => files.choose(key, value));
  const label = lab.words.say('lab-column');
  const none = ['', lab.words.say(addsColumn ? 'lab-new-column' : 'lab-choose')] as const;
  const options = [
    ...(addsColumn || !column ? [none] : []),
    ...columns.map((name) => [name, name] as const),
  ];
  const regrade = checkbox(isRegrading, (isOn) => choose(regradeKey, isOn ? 'yes' : ''));
  return html`<div class="buttons">
      ${when(columns.length, () =>
        field(
          label,
          select(label, options, column, (name) => choose(columnKey, name)),
        ),
      )}
      ${when(column, () => field(lab.words.say('lab-regrade'), regrade))}
    </div>
    ${when(problem, () => html`<p class="advice">${problem}</p>`)}`;
}

/** `change` carries out a request that changes who is who. */
export function sheetForm(
  lab: Lab,
  files: ClassFiles,
  givesMarks: boolean,
  change: (request: () => unknown) => void,
): Content {
  const { words } = lab;
  const { sheet } = files.listing;
  const take = ([file]: File[]): void => file && change(() => files.setSheet(file));
  const text = sheet
    ? words.say('lab-sheet', { file: files.sheetName ?? '', count: sheet.people.length })
    : words.say('lab-drop-sheet');
  return html`<div class="dropzone">
    <p>${text}</p>
    <div class="buttons">
      ${filePicker(words.say('lab-choose-sheet'), take)}
      ${when(sheet, () => button(words.say('lab-remove'), () => change(() => files.removeSheet())))}
    </div>
    ${sheet && givesMarks ? markOptions(lab, files, sheet) : undefined}
  </div>`;
}
