// A short text with the player's result, and a link to the same start.

import { html } from 'lit-html';
import type { Tools } from '../core/engine';
import { addressOf } from '../dialogs/address';
import { Copier } from '../dialogs/copy';
import { type Content, button, when } from '../../lib/elements';
import { isPrivate } from '../../lib/snippets';
import { titleOf } from '../ui/challenge';
import type { Ui } from '../ui/ui';

export function invitation(ui: Ui, tools: Tools): () => Content {
  const [{ words, game }, { result, challenge }] = [ui, ui.view];
  if (!result?.beat) return () => undefined;
  const address = addressOf(tools.challengeSettings(ui.arcade.session.shared(), result.beat[0]));
  const parts = titleOf(ui).slice(challenge?.entry ? 0 : 1);
  const title = [...new Set([words.say(`${game.name}-title`), ...parts])].join(' · ');
  const stars = result.stars ? '★'.repeat(result.stars).padEnd(3, '☆') : '';
  const line = words.say('friend-text', { result: result.beat[1] });
  const text = [`${title} ${stars}`.trim(), line, address.href].join('\n');
  const copier = new Copier(() => ui.update());
  void copier.copy(text, true);
  // A frame may not use the system's share sheet.
  const canSend = window === window.top && 'share' in navigator;
  const send = (): void => void navigator.share({ text }).catch(() => undefined);
  return () =>
    html`<div class="tool">
      <p>${words.say('friend-help')}</p>
      <textarea readonly rows="5" aria-label=${words.say('friend')} .value=${text}></textarea>
      <div class="buttons">
        ${when(canSend, () => button(words.say('friend-send'), send))}${copier.render(words, text)}
      </div>
      ${when(isPrivate(address), () => html`<p class="advice">${words.say('friend-private')}</p>`)}
    </div>`;
}
