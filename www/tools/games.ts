// Asks the freshly built wasm for the list of games, and lets each one's default agent play the
// game that the home page shows.

import fs from 'node:fs';
import type { options, showcases } from 'virtual:games';

/** The weights of those of these games that have any, by the names that their agents ask for. */
export function filesOf(...games: string[]): Record<string, Buffer> {
  const files = games.map(
    (game) =>
      [`${game}.bin`, new URL(`../../src/games/${game}/weights.bin`, import.meta.url)] as const,
  );
  return Object.fromEntries(
    files
      .filter(([, url]) => fs.existsSync(url))
      .map(([name, url]) => [name, fs.readFileSync(url)]),
  );
}

export async function describeGames(wasm: {
  page: Buffer;
  worker: Buffer;
}): Promise<{ names: string[]; games: (typeof showcases)[number][]; options: typeof options }> {
  // Only now, since the build has just written them.
  const page = await import('../generated/page.js');
  const worker = await import('../generated/worker.js');
  page.initSync({ module: wasm.page });
  worker.initSync({ module: wasm.worker });

  const catalog = page.catalog();
  const described = catalog.flatMap(({ name, controls, headline, defaultAgent }) => {
    if (!headline) return [];
    for (const [file, bytes] of Object.entries(filesOf(name))) worker.supply(file, bytes);
    const dealt = worker.Dealt.deal(name, headline.showcase, 0);
    const mirror = new worker.Mirror(dealt.setup());
    while (dealt.summary().outcome === 'unfinished') {
      mirror.follow(0, dealt.codes(0, dealt.summary().steps));
      const { codes } = mirror.think({ agent: defaultAgent, isHint: false, maxMoves: 1000 });
      dealt.play(Uint8Array.from(codes));
    }
    // How the home page words the result of a day's game.
    const resultKey = {
      walking: 'result-actions',
      steering: 'result-steps',
      cursor: 'result-solved',
    }[controls.input];
    return { name, speed: controls.speed, showcase: dealt.save(), resultKey };
  });
  const own = catalog.flatMap(({ options }) => options.map(({ name }) => name));
  const seats = catalog.flatMap(({ seatOptions }) => seatOptions);
  const entries = ['level', 'daily', 'puzzle'];
  const dealing = ['game', 'seed', ...entries, ...own.filter((name) => !seats.includes(name))];
  return {
    names: catalog.map(({ name }) => name),
    games: described,
    options: {
      all: [...page.pageOptions(), ...own, 'practice', 'exercises', 'student'],
      dealing,
      entries,
    },
  };
}
