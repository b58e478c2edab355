// Copying a link or a snippet.

import { type TemplateResult, html } from 'lit-html';
import { button } from '../../lib/elements';
import type { Words } from '../../lib/words';

/** What it says is of the text that is on show now, and of no earlier one. */
export class Copier {
  private last?: { text: string; isCopied: boolean };

  constructor(private readonly update: () => void) {}

  /** A copy that nobody has asked for says nothing if it fails. */
  async copy(text: string, isUnasked = false): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.last = { text, isCopied: true };
    } catch {
      this.last = isUnasked ? undefined : { text, isCopied: false };
    }
    this.update();
  }

  /** Where a frame may not use the clipboard, the read-only field beside it is left selected. */
  render(words: Pick<Words, 'say'>, text: string): TemplateResult {
    const copy = (event?: Event): Promise<void> => {
      (event?.target as Element)
        .closest('.tool')
        ?.querySelector<HTMLInputElement>('[readonly]')
        ?.select();
      return this.copy(text);
    };
    const result =
      this.last?.text === text ? words.say(this.last.isCopied ? 'copied' : 'copy-by-hand') : '';
    return html`${button(words.say('copy-text'), (event?: Event) => void copy(event), 'primary', text !== '')}<span
        class="soft"
        role="status"
        >${result}</span
      >`;
  }
}
