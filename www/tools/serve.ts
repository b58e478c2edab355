// Serves dist/ on loopback: `serve.ts [PORT]`.

import sirv from 'sirv';
import { DIST, serve } from './browser';

const USUAL_PORT = 8080;

const asked = process.argv[2];
const files = sirv(DIST, { dev: true });
try {
  const { url } = await (asked
    ? serve(files, Number(asked))
    : serve(files, USUAL_PORT).catch(() => serve(files)));
  console.log(`Agent Arcade is at ${url}/ (Ctrl-C stops it)`);
} catch (error) {
  console.error(`Cannot serve on port ${asked}: ${String(error)}`);
  process.exitCode = 1;
}
