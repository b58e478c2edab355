// The wasm half of the conformance suite: the page and the command line play the same game for a
// seed, on the cases that ../conformance.rs uses.

import fs from 'node:fs';
import { arcade, expect, test } from './harness';

/** One for each set of options. */
const SEEDS = [4_294_967_295, 20_260_101, 0, 77, 123_456];
const variants = JSON.parse(
  fs.readFileSync(new URL('../fixtures/variants.json', import.meta.url), 'utf8'),
);

for (const { name, agents } of JSON.parse(arcade('list', '--json')).games) {
  for (const agent of [...agents.map((agent) => agent.name), ...variants[name].agents]) {
    test(`${name} with ${agent} is the same natively and in wasm`, async ({ open }, info) => {
      const game = await open(name, 'speed=max');
      const file = info.outputPath('native.json');
      for (const [index, variant] of variants[name].options.entries()) {
        const options = { ...variant, ...variants[name].slow?.[agent] };
        const seed = SEEDS[index % SEEDS.length];
        const settings = Object.entries(options).flatMap((pair) => ['--set', pair.join('=')]);
        const native = JSON.parse(
          arcade(
            'run',
            name,
            '--agent',
            agent,
            `--seed=${seed}`,
            ...settings,
            '--save',
            file,
            '--json',
          ),
        );
        const cleared = Object.fromEntries(
          variants[name].options.flatMap(Object.keys).map((key) => [key, null]),
        );
        const end = await game.element.evaluate(
          (game, options) =>
            new Promise((resolve, reject) => {
              game.addEventListener('arcade-end', ({ detail }) => resolve(detail), {
                once: true,
              });
              game.reset(options).catch(reject);
            }),
          { ...cleared, ...options, agent, seed, autoplay: true },
        );
        expect(await game.call('save')).toBe(fs.readFileSync(file, 'utf8').trim());
        expect(end).toMatchObject({ score: native.score, step: native.steps });
      }
    });
  }
}
