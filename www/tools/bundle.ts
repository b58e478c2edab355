// Trunk's post-build hook. It finds the two wasm modules in the staging folder, and builds the
// site around them: embed.js, site.js, assets/ and offline/.

import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { type BuildOptions, type Plugin, build, transformSync } from 'esbuild';
import { describeGames } from './games';
import { englishText, messagesFor } from './messages';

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
        contents:
          sources[path] ??
          `export default ${JSON.stringify(messagesFor(path.split('/')[1] ?? ''))}`,
      }));
      plugin.onLoad({ filter: /\.css$/ }, ({ path }) => ({
        contents: transformSync(fs.readFileSync(path, 'utf8'), { loader: 'css', minify: true })
          .code,
        loader: 'text',
      }));
    },
  };
}

async function bundle(
  entry: string,
  format: 'iife' | 'esm',
  modules: Record<string, string> = {},
): Promise<string> {
  const options = {
    entryPoints: [path.join(www, entry)],
    bundle: true,
    minify: true,
    write: false,
    format,
    target: 'es2022',
    // The bindings mention import.meta for a default that is never used.
    logOverride: { 'empty-import-meta': 'silent' },
    plugins: [virtualModules(modules)],
  } satisfies BuildOptions;
  return (await build(options)).outputFiles.map(({ text }) => text).join('');
}

const wasm = { page: adoptModule('page'), worker: adoptModule('worker') };
const assets = Object.entries({
  'page.wasm': wasm.page,
  'worker.wasm': wasm.worker,
  'worker.js': Buffer.from(await bundle('core/worker.ts', 'iife')),
});
const assetModule = (describe: (name: string, bytes: Buffer) => string): string =>
  `export default {${assets.map(([name, bytes]) => `'${name}': ${describe(name, bytes)}`).join()}}`;
const linked = assetModule(
  (name, bytes) => `{ url: new URL('${writeAsset(name, bytes)}', import.meta.url) }`,
);
const inlined = assetModule((_, bytes) => `{ base64: '${bytes.toString('base64')}' }`);
const gameList = await describeGames(wasm);
const games = `export const games = ${JSON.stringify(gameList)}`;

const core = writeAsset('core.js', await bundle('core/mount.ts', 'esm', { assets: linked }));
write(path.join(staging, 'assets/manifest.json'), JSON.stringify({ core: `./${core}` }));
write(path.join(staging, 'embed.js'), await bundle('embed.ts', 'iife'));
write(path.join(staging, 'site.js'), await bundle('site.ts', 'iife', { games }));

const template = fs
  .readFileSync(path.join(staging, 'index.html'), 'utf8')
  .replace(/<!--.*?-->/gs, '');
const page = (attributes: string, scripts: string): string =>
  template.replace(
    /<body>\s*/,
    () => `<body${attributes}><noscript>${englishText('site-noscript')}</noscript>${scripts}`,
  );
write(
  path.join(staging, 'index.html'),
  page('', '<script src="embed.js"></script><script src="site.js"></script>'),
);

const offline = await bundle('offline.ts', 'iife', { assets: inlined, games });
for (const { name } of gameList) {
  write(
    path.join(staging, 'offline', `${name}.html`),
    page(` data-settings="game=${name}"`, `<script>${offline}</script>`),
  );
}
