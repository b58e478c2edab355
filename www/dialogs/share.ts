// A link to this step, the replay as a file, and the board as a picture.

import type { Arcade } from '../core/arcade';
import { button, h } from '../lib/dom';
import { download } from '../lib/files';
import { isPrivate } from '../lib/snippets';
import type { Board } from '../ui/board';
import { copyButton, packedGame, pageAddress, playSettings } from './address';

/** Marks are sized as on a board of this width, and the file has three pixels for each. */
const PICTURE = { width: 560, ratio: 3 };

export function share(arcade: Arcade, board: Board): HTMLElement {
  const { words, session, config } = arcade;
  const name = `${config.game.name}-${session.status.summary.seed}`;
  const saveReplay = (): void =>
    download(`${name}.json`, `${session.table.save()}\n`, 'application/json');
  const savePicture = (): void =>
    board
      .picture(board.overlay.table ?? session.table, PICTURE.width, PICTURE)
      .toBlob((png) => png && download(`${name}-${session.step}.png`, png, png.type));
  const packed = packedGame(arcade);
  return h(
    'div.tool',
    {},
    ...(packed ? link(arcade, packed) : [h('p.notice', {}, words.say('share-too-long'))]),
    h(
      'div.buttons',
      {},
      button('text', {}, saveReplay, words.say('share-replay')),
      button('text', {}, savePicture, words.say('share-picture')),
    ),
  );
}

function link(arcade: Arcade, packed: string): (HTMLElement | false)[] {
  const { words, session, config } = arcade;
  const [address, settings] = [pageAddress(), playSettings(arcade)];
  // A link from an exercise must not be the way around it.
  if (config.hidden.size) settings.set('hide', [...config.hidden].join());
  settings.set('load', packed);
  settings.set('resume', '0');
  address.search = settings.toString();
  const field = h('input', { readonly: true, value: address.href });
  return [
    h('label.stacked', {}, words.say('share-link', { step: session.step }), field),
    copyButton(words, field),
    isPrivate(address) && h('p.notice', {}, words.say('share-private')),
  ];
}
