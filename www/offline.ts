// The script of a self-contained file: the core, its assets and one game's page.

import * as core from './core/mount';
import { defineElement } from './element';
import { showPage } from './pages/page';

defineElement(() => Promise.resolve(core));
showPage(new URLSearchParams(document.body.dataset.settings));
