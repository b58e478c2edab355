// A file dropped on the game, or text pasted into it.

import type { Arcade } from '../core/arcade';

export function listenToDrops(arcade: Arcade, frame: HTMLElement): void {
  const isWelcome = (event: DragEvent): boolean =>
    !arcade.config.hidden.has('files') && Boolean(event.dataTransfer?.types.includes('Files'));
  frame.addEventListener('dragover', (event) => {
    if (isWelcome(event)) event.preventDefault();
  });
  frame.addEventListener('drop', (event) => {
    if (!isWelcome(event)) return;
    event.preventDefault();
    event.stopPropagation();
    take(arcade, event.dataTransfer);
  });
}

/** Outside a text field, browsers send a paste to the document and not to what has the focus. */
export function listenToPastes(arcade: Arcade, frame: HTMLElement, signal: AbortSignal): void {
  const paste = (event: ClipboardEvent): void => {
    if (
      arcade.config.hidden.has('files') ||
      !frame.querySelector(':focus:not(input, textarea, dialog *)')
    )
      return;
    event.preventDefault();
    take(arcade, event.clipboardData);
  };
  document.addEventListener('paste', paste, { signal });
}

function take(arcade: Arcade, transfer: DataTransfer | null): void {
  const [file, text = ''] = [transfer?.files[0], transfer?.getData('text/plain')];
  arcade.attempt(() =>
    file ? arcade.openFile(file) : arcade.configure(new Map([['load', text]])),
  );
}
