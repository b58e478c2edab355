// Choices on one side, the game as students will see it on the other, and the markup to paste.

import { site } from 'virtual:assets';
import type { Arcade } from '../core/arcade';
import { messageOf } from '../core/problem';
import { button, fill, h, setText } from '../lib/dom';
import { download } from '../lib/files';
import { HOSTS, type Host, isPrivate, siteAt, snippet } from '../lib/snippets';
import { asText, Stored } from '../lib/storage';
import { labelled } from '../ui/fields';
import { copyButton } from './address';
import { embedChoices } from './embed-choices';
import { bake } from './offline-file';

const publicAddress = new Stored('public-address', asText);

export function embed(arcade: Arcade, isAutoplaying: boolean): HTMLElement {
  const {
    words,
    config: { game },
  } = arcade;
  const choices = embedChoices(arcade, isAutoplaying);
  const isReachable = site !== undefined && !isPrivate(site);
  const address = h('input', {
    type: 'url',
    placeholder: 'https://example.edu/arcade/',
    value: publicAddress.get(),
  });
  const host = h(
    'select',
    {},
    ...HOSTS.map((value) => h('option', { value }, words.say(`embed-host-${value}`))),
  );
  const code = h('textarea', { readonly: true, rows: 3, 'aria-label': words.say('embed-code') });
  const [preview, warning, failure] = [
    h('div.preview'),
    h('p.notice'),
    h('p.notice', { role: 'alert' }),
  ];

  const write = (): void => {
    const typed = isReachable ? site : siteAt(address.value);
    const isBad = !isReachable && address.value.trim() !== '' && !typed;
    setText(
      warning,
      isBad
        ? words.say('embed-bad-address')
        : !typed || isPrivate(typed)
          ? words.say('embed-private')
          : '',
    );
    const folder = typed ?? site;
    code.value = folder
      ? snippet(host.value as Host, {
          site: folder,
          title: words.say(`${game.name}-title`),
          settings: choices.get(),
        })
      : '';
  };
  const show = (): void => {
    fill(preview, h('agent-arcade', { ...Object.fromEntries(choices.get()), embed: 1, resume: 0 }));
    write();
  };
  const save = (): void => {
    const settings = choices.get();
    settings.set('hide', [settings.get('hide'), 'embed'].filter(Boolean).join());
    bake(game.name, settings).then(
      (file) => download(`${game.name}.html`, file, 'text/html'),
      (error: unknown) => setText(failure, words.tell(messageOf(error))),
    );
  };

  choices.element.addEventListener('change', show);
  host.addEventListener('change', write);
  address.addEventListener('input', write);
  address.addEventListener('change', () => publicAddress.set(address.value));
  // The preview is no game of the page's, which must not hear it.
  for (const type of ['arcade-step', 'arcade-end', 'arcade-error'])
    preview.addEventListener(type, (event) => event.stopPropagation());
  show();
  return h(
    'div.embedding',
    {},
    choices.element,
    h(
      'div.tool',
      {},
      preview,
      warning,
      h(
        'div.buttons',
        {},
        labelled(words.say('embed-host'), host),
        !isReachable && labelled(words.say('embed-address'), address),
      ),
      code,
      h(
        'div.buttons',
        {},
        copyButton(words, code),
        button('text', {}, save, words.say('embed-download')),
      ),
      failure,
    ),
  );
}
