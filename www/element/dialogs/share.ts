// A link to this step, the replay as a file, and the board as a picture.

import { html } from 'lit-html';
import type { Tools } from '../core/engine';
import { messageOf } from '../core/problem';
import type { Message } from '../../generated/page';
import { type Content, button, when } from '../../lib/elements';
import { download } from '../../lib/files';
import { isPrivate } from '../../lib/snippets';
import type { Ui } from '../ui/ui';
import { addressOf } from './address';
import { Copier } from './copy';

/** Marks are sized as on a board of this width, and the file has three pixels for each. */
const PICTURE = { width: 560, ratio: 3 };

export function share(ui: Ui, tools: Tools): () => Content {
  const [{ session }, { game, seed, steps }] = [ui.arcade, ui.view.summary];
  const copier = new Copier(() => ui.update());
  let address = addressOf([]);
  let problem: Message | undefined;
  try {
    address = addressOf(tools.linkSettings(session.shared()));
  } catch (error) {
    problem = messageOf(error);
  }
  const saveReplay = (): void =>
    download(`${game}-${seed}.json`, `${session.fullReplay()}\n`, 'application/json');
  const savePicture = (): void => {
    const canvas = document.createElement('canvas');
    ui.board.draw(canvas, PICTURE.width, (...given) => session.paint(...given, true, 0), PICTURE);
    canvas.toBlob((png) => png && download(`${game}-${seed}-${steps}.png`, png, png.type));
  };
  return () => {
    const { words } = ui;
    return html`<div class="tool">
      ${
        problem
          ? html`<p class="advice">${words.tell(problem)}</p>`
          : html`<label class="stacked"
                >${words.say('share-link', { step: steps })}<input readonly .value=${address.href}
              /></label>
              <div class="buttons">${copier.render(words, address.href)}</div>
              ${when(isPrivate(address), () => html`<p class="advice">${words.say('share-private')}</p>`)}`
      }
      <div class="buttons">
        ${button(words.say('share-replay'), saveReplay)}${button(words.say('share-picture'), savePicture)}
      </div>
    </div>`;
  };
}
