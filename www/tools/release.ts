// Makes the web's part of a release from dist/: site.zip, the single files and the SCORM packages.
// `cargo xtask release` runs it, with the folder to fill.

import fs from 'node:fs';
import path from 'node:path';
import { zipSync } from 'fflate';
import { LESSONS } from '../apps/lessons/lessons';
import { withSettings } from '../lib/baking';
import { packagedPage, zipPackage } from '../lib/scorm';
import { DIST } from './browser';
import { textsFor } from './messages';

const LICENCES = ['LICENSE-APACHE', 'LICENSE-MIT'];

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder to fill, or use `cargo xtask release`.');
fs.mkdirSync(folder, { recursive: true });
const read = (file: string): Buffer => fs.readFileSync(path.join(DIST, file));
const write = (name: string, bytes: Uint8Array): void =>
  fs.writeFileSync(path.join(folder, name), bytes);

const site: Record<string, Uint8Array> = {};
for (const file of fs.readdirSync(DIST, { recursive: true, encoding: 'utf8' }).sort())
  if (fs.statSync(path.join(DIST, file)).isFile())
    site[file.replaceAll(path.sep, '/')] = read(file);
for (const name of LICENCES) site[name] = read(`../${name}`);
write('site.zip', zipSync(site));

for (const name of fs.readdirSync(path.join(DIST, 'offline'))) write(name, read(`offline/${name}`));

// Each lesson has a ready set of its own name.
for (const practice of Object.keys(LESSONS)) {
  const [game, settings] = packagedPage(new URLSearchParams({ practice }));
  const page = withSettings(read(`offline/${game}.html`).toString(), settings);
  const title = textsFor('site').en?.[`set-${practice}-title`] ?? practice;
  write(`scorm-${practice}.zip`, zipPackage(title, page));
}
