// Measures the agents as wasm: how long they keep a person waiting, and how much memory they take.

import fs from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import type { AgentArcadeElement } from '../www/element/api';
import * as othello from '../www/generated/othello';
import * as wumpus from '../www/generated/wumpus';
import { DIST } from '../www/tools/browser';
import { report, run, site, withPage } from './bench';

const FIRST_SEED = '1000000';

function asset(pattern: RegExp): Buffer {
  const folder = path.join(DIST, 'assets');
  return fs.readFileSync(
    path.join(folder, fs.readdirSync(folder).find((name) => pattern.test(name)) ?? ''),
  );
}

// Node runs the modules on the same engine as Chromium, without a page to paint for each move.
const { memory } = othello.initSync({ module: asset(/^agents-othello-.*wasm$/) });
wumpus.initSync({ module: asset(/^agents-wumpus-.*wasm$/) });

function decide(mirror: wumpus.Mirror | othello.Mirror, agent: string): number[] {
  for (;;) {
    const { codes } = mirror.think({ agent, isHint: false, maxMoves: 1 });
    if (codes.length) return codes;
  }
}

/** With a `player`, the agent is only asked, anew at each step, wherever that one has led. */
function slowestDecision(
  game: 'othello' | 'wumpus',
  options: Record<string, string>,
  agent: string,
  games: number,
  player?: string,
): number {
  const { Dealt, Mirror } = { othello, wumpus }[game];
  let slowest = 0;
  for (let index = 0; index < games; index++) {
    const dealt = Dealt.deal(game, Object.entries({ ...options, seed: FIRST_SEED }), index);
    const mirror = new Mirror(dealt.setup());
    for (let step = 0; dealt.summary().outcome === 'unfinished'; step = dealt.summary().steps) {
      const asked = player ? new Mirror(dealt.setup()) : mirror;
      for (const each of [mirror, asked]) each.follow(0, dealt.codes(0, step));
      const began = performance.now();
      const codes = decide(asked, agent);
      slowest = Math.max(slowest, performance.now() - began);
      if (player) asked.free();
      dealt.play(Uint8Array.from(player ? decide(mirror, player) : codes));
      if (player && step > 40) break;
    }
    mirror.free();
    dealt.free();
  }
  return slowest;
}

async function inPage<T>(
  page: Page,
  query: string,
  measure: (game: AgentArcadeElement) => Promise<T>,
): Promise<T> {
  await page.goto(`${site.url}/?${query}`);
  return page.locator('agent-arcade').evaluate(measure);
}

async function secondsToTheEnd(game: AgentArcadeElement): Promise<number> {
  await game.ready;
  const began = performance.now();
  game.autoplay = true;
  await new Promise((resolve) => game.addEventListener('arcade-end', resolve));
  return (performance.now() - began) / 1000;
}

async function fromDownloadToFirstMove(game: AgentArcadeElement): Promise<number> {
  await game.hint('expert:level=2');
  const downloads = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
  return (
    performance.now() - (downloads.find(({ name }) => name.endsWith('.bin'))?.responseEnd ?? 0)
  );
}

/** From calling off an endless search to the answer about another position. */
async function slowestChangeOfMind(game: AgentArcadeElement): Promise<number> {
  await game.hint('expert:level=2');
  let slowest = 0;
  for (let seed = 0; seed < 20; seed++) {
    game.hint('solver').catch(() => undefined);
    await new Promise((resolve) => setTimeout(resolve, 100 + 13 * seed));
    const began = performance.now();
    await game.reset({ seed, opening: 10 + seed });
    await game.hint('expert:level=1');
    slowest = Math.max(slowest, performance.now() - began);
  }
  return slowest;
}

await run(async () => {
  othello.supply('othello.bin', asset(/^othello-/));
  slowestDecision('othello', { opening: '38' }, 'expert:time=100', 1);
  report('othello, memory with the largest table', memory.buffer.byteLength / 1e6, 'MB', 96);
  report(
    'othello, download to first move',
    await withPage((page) => inPage(page, 'game=othello', fromDownloadToFirstMove)),
    'ms',
    300,
  );
  report(
    'othello, stop and answer anew',
    await withPage((page) => inPage(page, 'game=othello&opponent=human', slowestChangeOfMind)),
    'ms',
    100,
  );
  for (const agent of ['logic', 'bayes', 'planner'])
    report(
      `wumpus 16x16, slowest decision of ${agent}`,
      slowestDecision('wumpus', { size: '16x16' }, agent, 200),
      'ms',
      200,
    );
  for (const player of ['random', 'danger-map'])
    report(
      `wumpus, slowest answer of optimal after ${player}`,
      slowestDecision('wumpus', {}, 'optimal', 60, player),
      'ms',
      1000,
    );
  report(
    'snake 30x30, a whole game in the page',
    await withPage((page) =>
      inPage(
        page,
        `game=snake&size=30x30&tail=solid&length=1&speed=max&seed=${FIRST_SEED}`,
        secondsToTheEnd,
      ),
    ),
    's',
    15,
  );
});
