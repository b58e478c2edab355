// Saving a file that must first be fetched, which may fail and can then be tried again.

import { type TemplateResult, html } from 'lit-html';
import { download } from '../../lib/files';
import type { Words } from '../../lib/words';

export class Downloader {
  isBusy = false;
  private failure = '';

  constructor(
    private readonly update: () => void,
    private readonly explain: (error: unknown) => string,
  ) {}

  save(name: string, make: () => Promise<string | Blob>): void {
    [this.isBusy, this.failure] = [true, ''];
    this.update();
    void make()
      .then((file) => download(name, file, file instanceof Blob ? file.type : 'text/html'))
      .catch((error: unknown) => (this.failure = this.explain(error)))
      .finally(() => {
        this.isBusy = false;
        this.update();
      });
  }

  render(words: Pick<Words, 'say'>): TemplateResult {
    return html`<span class=${this.failure ? 'advice' : 'soft'} role="status"
      >${this.isBusy ? words.say('download-working') : this.failure}</span
    >`;
  }
}
