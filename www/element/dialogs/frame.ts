// A modal dialog over a game, which holds still meanwhile.

import { html } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import { type Content, ICONS, iconButton, styleSheet } from '../../lib/elements';
import styles from '../../styles/dialogs.css';
import type { Ui } from '../ui/ui';

const sheet = styleSheet(styles);

/** `name` is its class, and the key of its title. */
export function showDialog(ui: Ui, name: string, make: (close: () => void) => () => Content): void {
  ui.adopt(sheet);
  ui.setCovered('dialog', true);
  let dialog: HTMLDialogElement | undefined;
  const close = (): void => dialog?.close();
  const content = make(close);
  const open = (element?: Element): void => {
    dialog = (element as HTMLDialogElement | undefined) ?? dialog;
    // By then it is in the page.
    if (element) queueMicrotask(() => dialog?.open === false && dialog.showModal());
  };
  const onClose = (): void => {
    ui.opened.dialog = undefined;
    ui.setCovered('dialog', false);
  };
  ui.opened.dialog = () =>
    html`<dialog class=${name} aria-label=${ui.words.say(name)} ${ref(open)} @close=${onClose}>
      <div class="title">
        <h2>${ui.words.say(name)}</h2>
        ${iconButton(ui.words.say('dismiss'), ICONS.close, close)}
      </div>
      ${content()}
    </dialog>`;
  ui.update();
}
