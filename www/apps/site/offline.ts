// The script of a self-contained file: the core, its assets and one game's page.

import * as core from '../../element/mount';
import { rememberSource } from '../../element/dialogs/offline-file';
import { defineElement } from '../../element/element';
import { GUEST } from '../../lib/page-options';
import { readSettings } from './frame';
import { recallReasons } from './recorded-agent';
import { showGame } from './page';

// eslint-disable-next-line no-restricted-properties -- it is read, before anything is added
rememberSource(`<!doctype html>${document.documentElement.outerHTML}`);
defineElement(() => Promise.resolve(core));
showGame(readSettings(new URLSearchParams(document.body.dataset.settings)), true);

const [game, { reasons }] = [document.querySelector('agent-arcade'), document.body.dataset];
if (game && reasons) {
  game.dataset.guest = GUEST;
  game.ready.then(
    () => recallReasons(game, reasons),
    () => undefined,
  );
}
