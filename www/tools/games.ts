// Asks the freshly built wasm for the list of games, and lets each one's default agent play the
// game that the home page shows.

import fs from 'node:fs';
import type { games } from 'virtual:games';

/** The weights of those of these games that have any, by the names that their agents ask for. */
export function filesOf(...games: string[]): Record<string, Buffer> {
  const files = games.map(
    (game) => [`${game}.bin`, new URL(`../../src/${game}/weights.bin`, import.meta.url)] as const,
  );
  return Object.fromEntries(
    files
      .filter(([, url]) => fs.existsSync(url))
      .map(([name, url]) => [name, fs.readFileSync(url)]),
  );
}

export async function describeGames(wasm: { page: Buffer; worker: Buffer }): Promise<typeof games> {
  // Only now, since the build has just written them.
  const page = await import('../generated/page.js');
  const worker = await import('../generated/worker.js');
  page.initSync({ module: wasm.page });
  worker.initSync({ module: wasm.worker });

  return page.catalog().map(({ name, options, controls, showcase, defaultAgent }) => {
    for (const [file, bytes] of Object.entries(filesOf(name))) worker.supply(file, bytes);
    const table = page.Table.deal(name, showcase);
    const mirror = new worker.Mirror(table.setup());
    while (table.status().summary.outcome === 'unfinished') {
      mirror.follow(0, table.codes(0, table.status().length));
      const { codes } = mirror.think({ agent: defaultAgent, isHint: false, mostMoves: 1000 });
      table.playAgents(Uint8Array.from(codes));
    }
    return {
      name,
      options: options.map((option) => option.name),
      speed: controls.speed,
      showcase: table.save(),
    };
  });
}
