// Share and Embed, which load on first use.

import { html } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import { loadTools } from '../core/engine';
import { openStore } from '../core/store';
import { ICONS, iconButton, styleSheet } from '../../lib/elements';
import styles from '../../styles/dialogs.css';
import type { Ui } from '../ui/ui';
import { embed } from './embed';
import { share } from './share';

const sheet = styleSheet(styles);

export async function openDialog(name: 'share' | 'embed', ui: Ui): Promise<void> {
  const [tools, store] = await Promise.all([loadTools(), openStore()]);
  ui.adopt(sheet);
  // The position to pass on must hold still.
  ui.setCovered('dialog', true);
  const content = name === 'share' ? share(ui, tools) : embed(ui, tools, store);
  let dialog: HTMLDialogElement | undefined;
  const open = (element?: Element): void => {
    dialog = element as HTMLDialogElement | undefined;
    // By then it is in the page.
    queueMicrotask(() => dialog?.open === false && dialog.showModal());
  };
  const onClose = (): void => {
    ui.opened.dialog = undefined;
    ui.setCovered('dialog', false);
  };
  ui.opened.dialog = () =>
    html`<dialog class=${name} aria-label=${ui.words.say(name)} ${ref(open)} @close=${onClose}>
      <div class="title">
        <h2>${ui.words.say(name)}</h2>
        ${iconButton(ui.words.say('dismiss'), ICONS.close, () => dialog?.close())}
      </div>
      ${content()}
    </dialog>`;
  ui.update();
}
