// Runs the agent that is named on the command line over stdin and stdout.

import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { register } from 'node:module';
import path from 'node:path';
import process from 'node:process';
import readline from 'node:readline';
import { pathToFileURL } from 'node:url';
import { harness } from './harness.mjs';

const [main = '', root = ''] = process.argv.slice(2);
const folder = pathToFileURL(fs.realpathSync(root) + path.sep).href;
const write = process.stdout.write.bind(process.stdout);

/** @param {Error} error */
function locate(error) {
  if (!(error instanceof SyntaxError)) return undefined;
  // A module that does not parse has no stack, and only Node's own report names the line.
  const { stderr } = spawnSync(process.execPath, ['--check', '--input-type=module'], {
    input: fs.readFileSync(main),
    encoding: 'utf8',
  });
  return { file: path.relative(root, main), line: Number(/:(\d+)$/m.exec(stderr)?.[1] ?? 0) };
}

// A package.json near the student's file must not make it anything but a module.
const hook = `export const load = (url, context, next) => next(url, url.startsWith(${JSON.stringify(folder)}) && url.endsWith('.js') && !url.includes('/node_modules/') ? { ...context, format: 'module' } : context)`;
register(`data:text/javascript,${encodeURIComponent(hook)}`);
// The marker tells an answer from whatever was written past the console.
/** @param {string} line */
const send = (line) => write(`\n\x1e${line}\n`);
const load = () => {
  process.chdir(path.dirname(main));
  return import(pathToFileURL(main).href);
};
const { take } = harness({ load, root: folder, locate, send });
send('booted');
for await (const line of readline.createInterface({ input: process.stdin })) await take(line);
