// The script of a self-contained file: the core, its assets and one game's page.

import * as core from '../../element/mount';
import { rememberSource } from '../../element/dialogs/offline-file';
import { defineElement } from '../../element/element';
import { GUEST } from '../../lib/page-options';
import { PACKAGED } from '../../lib/scorm';
import { showPackage } from '../scorm/main';
import { readSettings } from './frame';
import { recallReasons } from './recorded-agent';
import { showGame } from './page';

// eslint-disable-next-line no-restricted-properties -- it is read, before anything is added
rememberSource(`<!doctype html>${document.documentElement.outerHTML}`);
defineElement(() => Promise.resolve(core));

function showFile(baked: URLSearchParams, reasons?: string): void {
  const game = showGame(readSettings(baked), true);
  if (!reasons) return;
  game.dataset.guest = GUEST;
  game.ready.then(
    () => recallReasons(game, reasons),
    () => undefined,
  );
}

const baked = new URLSearchParams(document.body.dataset.settings);
if (baked.has(PACKAGED)) void showPackage(baked);
else showFile(baked, document.body.dataset.reasons);
