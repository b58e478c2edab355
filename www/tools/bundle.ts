// Trunk's post-build hook. It finds the wasm modules in the staging folder, and builds the
// site around them: embed.js, site.js, assets/ and offline/.

import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { compress, init as loadCompressor } from '@bokuweb/zstd-wasm';
import { type BuildOptions, type Plugin, build } from 'esbuild';
import { transform } from 'lightningcss';
import { toBase85 } from '../lib/base85';
import { ALL_GAMES } from '../lib/scorm';
import { describeGames, filesOf } from './games';
import { headTags, webManifest } from './install';
import { manualFiles } from './manual';
import { inEveryLanguage, messagesFor, textsFor } from './messages';

/** The oldest browsers that can play. */
const SCRIPT_TARGETS = ['chrome100', 'firefox115', 'safari16.4'];
const STYLE_TARGETS = { chrome: 100 << 16, firefox: 115 << 16, safari: (16 << 16) | (4 << 8) };

const PYTHON_FILES = [
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'pyodide-lock.json',
  'python_stdlib.zip',
];

const www = path.resolve(import.meta.dirname, '..');
const staging = process.env.TRUNK_STAGING_DIR ?? '';
if (!staging) throw new Error('Trunk runs this: use `cargo xtask dist`.');

function write(file: string, content: string | Uint8Array): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
}

/** Under a name that changes with its content, so that no cache can pair old with new. */
function writeAsset(name: string, content: string | Uint8Array): string {
  const hash = createHash('sha256').update(content).digest('hex').slice(0, 12);
  const hashed = name.replace('.', `-${hash}.`);
  write(path.join(staging, 'assets', hashed), content);
  return hashed;
}

/** Moves a module's bindings and types to where the shell imports them, and gives its wasm. */
function adoptModule(name: string): Buffer {
  for (const file of [`${name}.js`, `${name}.d.ts`]) {
    write(path.join(www, 'generated', file), fs.readFileSync(path.join(staging, file)));
  }
  const wasm = fs.readFileSync(path.join(staging, `${name}_bg.wasm`));
  for (const file of fs.readdirSync(staging))
    if (file.startsWith(name)) fs.rmSync(path.join(staging, file));
  return wasm;
}

/** Serves the modules that virtual.d.ts declares. */
function virtualModules(sources: Record<string, string>): Plugin {
  return {
    name: 'virtual',
    setup(plugin) {
      plugin.onResolve({ filter: /^virtual:/ }, ({ path }) => ({
        path: path.slice(8),
        namespace: 'virtual',
      }));
      plugin.onLoad({ filter: /./, namespace: 'virtual' }, ({ path }) => ({
        resolveDir: www,
        contents:
          sources[path] ??
          `export default ${JSON.stringify((path.startsWith('texts/') ? textsFor : messagesFor)(path.split('/')[1] ?? ''))}`,
      }));
      plugin.onLoad({ filter: /\.css$/ }, ({ path }) => {
        const style = { filename: path, code: fs.readFileSync(path) };
        const { code } = transform({ ...style, targets: STYLE_TARGETS, minify: true });
        return { contents: code, loader: 'text' };
      });
      // So that a script which only imports a directive does without it.
      plugin.onResolve({ filter: /^lit-html.directives/ }, (module) => ({
        path: fs.realpathSync(path.join(www, '../node_modules', module.path)),
        sideEffects: false,
      }));
      // Lit notes its version in a global, and the element must leave none on a course page.
      plugin.onLoad({ filter: /lit-html\.js$/ }, ({ path }) => ({
        contents: fs
          .readFileSync(path, 'utf8')
          .replace('globalThis', '{ trustedTypes: globalThis.trustedTypes }'),
      }));
    },
  };
}

function options(modules: Record<string, string>): BuildOptions & { write: false } {
  return {
    bundle: true,
    minify: true,
    write: false,
    target: SCRIPT_TARGETS,
    // The bindings mention import.meta for a default that is never used.
    logOverride: { 'empty-import-meta': 'silent' },
    plugins: [virtualModules(modules)],
  };
}

/** One classic script. */
async function script(
  entry: string,
  modules: Record<string, string> = {},
  more: BuildOptions = {},
): Promise<string> {
  const { outputFiles } = await build({
    ...options(modules),
    ...more,
    write: false,
    entryPoints: [path.join(www, entry)],
    format: 'iife',
  });
  return outputFiles.map(({ text }) => text).join('');
}

/** Has each part that loads on first use import the whole core, and the study's parts the whole
 * study. Each then stays one file. */
const wholeCore: Plugin = {
  name: 'whole-core',
  setup(plugin) {
    const importing = (filter: RegExp, ...whole: string[]): void =>
      plugin.onLoad({ filter }, (file) => {
        const imports = whole.map((name) => `import ${JSON.stringify(path.join(www, name))};`);
        return { contents: imports.join('') + fs.readFileSync(file.path, 'utf8'), loader: 'ts' };
      });
    // Both views need these, and in files of their own they would pack less well.
    importing(/element.mount\.ts$/, 'element/ui/stage.ts', 'element/ui/challenge.ts');
    importing(
      /(panels.\w+.index|dialogs.index|present.index)\.ts$/,
      'element/mount.ts',
      'element/ui/study.ts',
    );
    importing(
      /(core.store|ui.study|practice.index|play.(index|dialogs|faces))\.ts$/,
      'element/mount.ts',
    );
  },
};

/** A minifier leaves the indentation of templates, which is a part of the first download. */
const unindented: Plugin = {
  name: 'unindented',
  setup: (plugin) =>
    plugin.onLoad({ filter: /element.(ui|play).[\w-]+\.ts$/ }, (file) => ({
      contents: fs.readFileSync(file.path, 'utf8').replace(/^ +/gm, ''),
      loader: 'ts',
    })),
};

/** Modules in assets/, split where they are imported on first use. Gives each entry's file. */
async function chunks(
  entries: Record<string, string>,
  modules: Record<string, string>,
  plugins = [wholeCore, unindented],
): Promise<Record<string, string>> {
  const entryPoints = Object.entries(entries).map(([out, entry]) => ({
    out,
    in: path.join(www, entry),
  }));
  const { outputFiles } = await build({
    ...options(modules),
    plugins: [virtualModules(modules), ...plugins],
    entryPoints,
    format: 'esm',
    // A module is always read as UTF-8.
    charset: 'utf8',
    splitting: true,
    outdir: path.join(staging, 'assets'),
    entryNames: '[name]-[hash]',
    chunkNames: 'part-[hash]',
  });
  for (const file of outputFiles) write(file.path, file.contents);
  const names = outputFiles.map((file) => path.basename(file.path));
  return Object.fromEntries(
    entryPoints.map(({ out }) => [out, `./${names.find((name) => name.startsWith(`${out}-`))}`]),
  );
}

/** A folder's Python and JavaScript files, by name. */
function texts(folder: string): Record<string, string> {
  const names = fs.readdirSync(path.join(www, folder)).filter((name) => /\.(py|js)$/.test(name));
  return Object.fromEntries(
    names.map((name) => [name, fs.readFileSync(path.join(www, folder, name), 'utf8')]),
  );
}

function assetModule(site: string, assets: [string, string][]): string {
  return `export const site = ${site}; export default {${assets.map(([name, asset]) => `'${name}': ${asset}`).join()}}`;
}

/** A game's module, and the script of the worker that runs it. */
async function agentFiles(game: string): Promise<Record<string, Buffer>> {
  if (!fs.existsSync(path.join(staging, `${game}.js`)))
    throw new Error(`${game} has no wasm module: see "Adding a game" in docs/extending.md.`);
  const wasm = adoptModule(game);
  // All modules of agents have the same exports, but each its own imports.
  const ownBindings: Plugin = {
    name: 'own-bindings',
    setup: (plugin) =>
      plugin.onResolve({ filter: /generated\/worker$/ }, () => ({
        path: path.join(www, `generated/${game}.js`),
      })),
  };
  const source = await script('element/core/worker.ts', {}, { plugins: [ownBindings] });
  return { [`agents-${game}.wasm`]: wasm, [`agents-${game}.js`]: Buffer.from(source) };
}

function bindingsModule(games: string[]): string {
  return `export default {${games.map((game) => `${game}: () => import('./generated/${game}.js')`).join()}}`;
}

function messageFiles(part: 'first' | 'later', suffix: string): Record<string, Buffer> {
  const sources = Object.entries(messagesFor('core', part));
  return Object.fromEntries(
    sources.map(([lang, source]) => [`${lang}${suffix}.ftl`, Buffer.from(source)]),
  );
}

const wasm = { page: adoptModule('page'), worker: adoptModule('worker') };
const labWasm = adoptModule('lab');
const common = {
  'page.wasm': wasm.page,
  'tools.wasm': adoptModule('tools'),
  ...messageFiles('first', ''),
  ...messageFiles('later', '-later'),
};
const { names, games: gameList, options: optionNames } = await describeGames(wasm);
const games = `export const games = ${JSON.stringify(gameList.map(({ name }) => ({ name })))}, showcases = ${JSON.stringify(gameList)}, options = ${JSON.stringify(optionNames)}`;

const ownFiles = new Map<string, Record<string, Buffer>>();
for (const name of names) ownFiles.set(name, { ...(await agentFiles(name)), ...filesOf(name) });

/** All that these games need. */
function filesFor(games: string[]): Record<string, Buffer> {
  const own = games.flatMap((game) => Object.entries(ownFiles.get(game) ?? {}));
  return { ...common, ...Object.fromEntries(own) };
}

function link(files: Record<string, Buffer>): [string, string][] {
  return Object.entries(files).map(([name, bytes]) => [
    name,
    `{ url: new URL('${writeAsset(name, bytes)}', import.meta.url), size: ${bytes.length} }`,
  ]);
}

const SITE = "new URL('..', import.meta.url)";
const linked = link(filesFor(names));
const [assets, bindings] = [assetModule(SITE, linked), bindingsModule(names)];
const engine = writeAsset('page.wasm', wasm.page);
const { core } = await chunks({ core: 'element/mount.ts' }, { assets, games, bindings });
write(path.join(staging, 'assets/manifest.json'), JSON.stringify({ core, engine }));
const { home } = await chunks({ home: 'apps/site/home.ts' }, { assets, games }, []);
/** So far, all that the games need. The lab's files are far larger. */
const gameAssets = fs.readdirSync(path.join(staging, 'assets')).map((name) => `assets/${name}`);
// These two must run in a browser that is too old, to tell it so.
const unsupported = `export default ${JSON.stringify(inEveryLanguage('loader', 'loader-unsupported'))}`;
const check = await script('apps/site/check.ts', { unsupported }, { target: 'es5' });
write(path.join(staging, 'embed.js'), await script('element/embed.ts', {}, { target: 'es2018' }));
write(path.join(staging, 'embed.d.ts'), fs.readFileSync(path.join(www, 'element/api.ts')));

const template = fs
  .readFileSync(path.join(staging, 'index.html'), 'utf8')
  .replace(/<!--.*?-->/gs, '')
  .replace(/\s+/g, ' ');

function writePage(file: string, scripts: string, attributes = '', head = ''): void {
  const body = `<body${attributes}><noscript>${inEveryLanguage('home', 'site-noscript')}</noscript><script>${check}</script>${scripts}`;
  write(
    path.join(staging, file),
    template.replace('</head>', (end) => head + end).replace(/<body>\s*/, () => body),
  );
}

const forPages = {
  games,
  'site-files': `export const coreFile = 'assets/${core}', homeFile = 'assets/${home}'`,
  assets: assetModule("new URL('.', location.href)", []),
};
for (const [name, app] of Object.entries({ site: 'site', learn: 'lessons' }))
  write(path.join(staging, `${name}.js`), await script(`apps/${app}/main.ts`, forPages));
const scripts = (entry: string): string =>
  `<script src="embed.js"></script><script src="${entry}.js"></script>`;
// The rules come beside the scripts, which take four round trips to find out that they need them.
const preload = `<link rel="preload" href="assets/${engine}" as="fetch">`;
writePage('index.html', scripts('site'), '', preload + headTags(process.env.SITE_URL));
write(path.join(staging, 'app.webmanifest'), webManifest);
fs.cpSync(path.join(www, 'public'), staging, { recursive: true });

const kept = ['index.html', 'embed.js', 'site.js', ...gameAssets];
const digest = createHash('sha256');
for (const file of kept) digest.update(fs.readFileSync(path.join(staging, file)));
const keptFiles = `export const files = ${JSON.stringify(kept)}, version = '${digest.digest('hex')}'`;
write(
  path.join(staging, 'service-worker.js'),
  await script('apps/site/service-worker.ts', { 'kept-files': keptFiles }),
);

writePage('learn.html', scripts('learn'));
writePage('teach.html', scripts('learn'), ' data-page="teach"');

write(path.join(staging, 'manual/manual.js'), await script('apps/manual/main.ts', forPages));
for (const [file, content] of manualFiles(template)) write(path.join(staging, file), content);

// The lab has its own copy of the core, so that a plain game loads nothing of it.
const runtime = PYTHON_FILES.map((name) => {
  const bytes = fs.readFileSync(path.join(www, '../node_modules/pyodide', name));
  return { name, path: writeAsset(name, bytes), size: bytes.length };
});
const harness = {
  worker: await script('apps/lab/sandbox/worker.ts'),
  python: texts('../python/agent_arcade/_harness'),
  runtime,
  wasm: writeAsset('lab.wasm', labWasm),
  jobWorker: await script('apps/lab/job-worker.ts'),
};
const { lab } = await chunks(
  { lab: 'apps/lab/main.ts' },
  {
    assets,
    games,
    bindings,
    harness: `export default ${JSON.stringify(harness)}`,
    starters: `export default ${JSON.stringify(Object.assign({}, ...gameList.map(({ name }) => texts(`../src/games/${name}/starters`))))}`,
  },
);
writePage('lab.html', `<script type="module" src="assets/${lab}"></script>`);

const trainWorker = `export default ${JSON.stringify(await script('apps/train/worker.ts'))}`;
const { train } = await chunks(
  { train: 'apps/train/main.ts' },
  {
    assets: assetModule(SITE, [...linked, ...link({ 'worker.wasm': wasm.worker })]),
    games,
    bindings,
    'train-worker': trainWorker,
  },
);
writePage('train.html', `<script type="module" src="assets/${train}"></script>`);

await loadCompressor();

/** As one archive, since the modules have much in common. */
function inline(files: Record<string, Buffer>): string {
  const packed = compress(Buffer.concat(Object.values(files)), 19);
  let end = 0;
  const ranges = Object.entries(files).map(([file, { length }]): [string, string] => [
    file,
    `range(${end}, ${(end += length)})`,
  ]);
  return `import { archive } from './element/core/inlined';
    const range = archive('${toBase85(packed)}', ${packed.length});
    ${assetModule('undefined', ranges)}`;
}

async function writeSingleFile(name: string, held: string[]): Promise<void> {
  const modules = { assets: inline(filesFor(held)), games, bindings: bindingsModule(held) };
  const offline = await script('apps/site/offline.ts', modules);
  writePage(
    `offline/${name}.html`,
    `<script>${offline}</script>`,
    ` data-settings="game=${held[0]}"`,
  );
}

await writeSingleFile(ALL_GAMES, names);
for (const name of names) {
  await writeSingleFile(name, [name]);
  // The Python package shows the same file in a notebook.
  write(
    path.join(www, `../python/agent_arcade/boards/${name}.html`),
    fs.readFileSync(path.join(staging, `offline/${name}.html`)),
  );
}

// The npm package's command.
await build({
  entryPoints: [path.join(www, 'tools/serve.ts')],
  outfile: path.join(www, 'generated/serve.js'),
  bundle: true,
  platform: 'node',
  format: 'esm',
  packages: 'external',
  banner: { js: '#!/usr/bin/env node' },
});
