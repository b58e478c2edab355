// Serves dist/ on loopback. It is `cargo xtask serve`, and the npm package's command.

import { parseArgs } from 'node:util';
import sirv from 'sirv';
import { DIST, serve } from './browser';

const USUAL_PORT = 8080;
const USAGE =
  'Serves Agent Arcade on this computer.\n\nUsage: agent-arcade [--port N]    (0 takes any free port)';

try {
  const {
    values: { port, help },
  } = parseArgs({
    options: { port: { type: 'string', short: 'p' }, help: { type: 'boolean', short: 'h' } },
  });
  if (help) console.log(USAGE);
  else {
    const files = sirv(DIST, { dev: true });
    const { url } = await (port
      ? serve(files, Number(port))
      : serve(files, USUAL_PORT).catch(() => serve(files)));
    console.log(`Agent Arcade is at ${url}/ (Ctrl-C stops it)`);
  }
} catch (error) {
  console.error(`error: ${(error as Error).message}\n\n${USAGE}`);
  process.exitCode = 1;
}
