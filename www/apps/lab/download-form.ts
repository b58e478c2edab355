// The place for a class's downloads. Late work joins what is there already.

import { html } from 'lit-html';
import { type Content, when } from '../../lib/elements';
import { filePicker } from '../../lib/files';
import type { ClassFiles } from './class-files';
import type { Lab } from './lab';

/** `change` carries out a request that changes who is who. */
export function downloadForm(
  { words }: Lab,
  files: ClassFiles,
  isReading: boolean,
  change: (request: () => unknown) => void,
): Content {
  const take = (chosen: File[]): void =>
    change(() => files.add(chosen.map((file) => [file.webkitRelativePath || file.name, file])));
  const item = ([file = '', ...others]: string[], index: number): Content => {
    const name = words.say('lab-dropped', { file, others: others.length });
    return html`<li>
      ${name}
      <button
        type="button"
        class="link"
        aria-label=${words.say('lab-remove-download', { name })}
        @click=${() => change(() => files.removeDownload(index))}
      >
        ${words.say('lab-remove')}
      </button>
    </li>`;
  };
  const items = files.downloads.map(item);
  return html`<div class="dropzone">
    ${when(
      items.length,
      () =>
        html`<ul>
          ${items}
        </ul>`,
    )}
    <p>${words.say(isReading ? 'working' : items.length ? 'lab-drop-more' : 'lab-drop')}</p>
    <div class="buttons">
      ${filePicker(words.say('lab-choose-files'), take, { multiple: true })}
      ${filePicker(words.say('lab-choose-folder'), take, { folder: true })}
    </div>
  </div>`;
}
