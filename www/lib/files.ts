// Files in and out of the browser.

import { type TemplateResult, html } from 'lit-html';

/** UTF-8, or the UTF-16 that a byte order mark announces, which `Blob.text` ignores. */
export function readText(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error ?? new Error('unreadable'));
    reader.readAsText(file);
  });
}

export function download(name: string, content: BlobPart, type = 'text/plain'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read it only after the person has chosen a folder.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A button that asks for files. */
export function filePicker(
  label: string,
  take: (files: File[]) => void,
  { accept = '', multiple = false, folder = false } = {},
): TemplateResult {
  const onChange = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    take([...(input.files ?? [])]);
    // So that the same file can be chosen again.
    input.value = '';
  };
  return html`<label class="picker"
    ><input
      class="unseen"
      type="file"
      accept=${accept}
      ?multiple=${multiple}
      ?webkitdirectory=${folder}
      @change=${onChange}
    />${label}</label
  >`;
}
