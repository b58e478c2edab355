// Measures the built site in Chromium: the main thread, seeking, and Inside.

import type { Page } from '@playwright/test';
import type { AgentArcadeElement } from '../www/element/api';
import { browser, report, run, site, withPage } from './bench';

const BUDGET_MS = 50;
const FRAME_MS = 16.7;
const AUTOPLAY_MS = 4000;
const LONG_GAME_STEPS = 100_000;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  args: { name?: string };
}

/** The longest task of the page's main thread, from a trace, while games follow one another. */
async function longestTask(page: Page, query: string): Promise<{ longest: number; steps: number }> {
  await page.goto(`${site.url}/?${query}`);
  await page.evaluate(() => document.querySelector('agent-arcade')?.ready);
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  // Starting the trace is itself a long task.
  await page.waitForTimeout(500);
  const steps = await page
    .locator('agent-arcade')
    .evaluate(async (game: AgentArcadeElement, duration) => {
      let steps = 0;
      console.timeStamp('autoplay');
      game.addEventListener('arcade-end', ({ detail }) => {
        steps += detail.step;
        void game.reset();
      });
      game.autoplay = true;
      await new Promise((resolve) => setTimeout(resolve, duration));
      game.autoplay = false;
      return steps + game.state.step;
    }, AUTOPLAY_MS);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as {
    traceEvents: TraceEvent[];
  };
  const thread = ({ pid, tid }: TraceEvent): string => `${pid}:${tid}`;
  const mains = new Set(
    traceEvents.filter(({ args }) => args.name === 'CrRendererMain').map(thread),
  );
  const began = traceEvents.find(({ name }) => name === 'TimeStamp')?.ts ?? 0;
  const tasks = traceEvents.filter(
    (event) => event.name === 'RunTask' && event.ts >= began && mains.has(thread(event)),
  );
  if (tasks.length === 0) throw new Error('The trace has no tasks.');
  return { longest: tasks.reduce((most, { dur = 0 }) => Math.max(most, dur), 0) / 1000, steps };
}

/** A snake that follows a fixed cycle through every cell, which is safe whatever the food does. */
function longSnakeGame(side: number): string {
  const middle = side / 2;
  let [x, y] = [middle, middle];
  const actions = Array.from({ length: LONG_GAME_STEPS }, () => {
    const goesRight = (y - middle) % 2 === 0;
    const goesDown = goesRight ? x === side - 1 : x === 1;
    const isBottom = y === side - 1;
    const action =
      x === 0 && y > 0 ? 'up' : goesDown && !isBottom ? 'down' : goesRight ? 'right' : 'left';
    x += Number(action === 'right') - Number(action === 'left');
    y += Number(action === 'down') - Number(action === 'up');
    return action;
  });
  const options = { size: `${side}x${side}` };
  return JSON.stringify({
    format: 'agent-arcade-replay',
    version: 1,
    game: 'snake',
    seed: 1,
    options,
    actions: actions.join(' '),
  });
}

/** The slowest of 500 jumps, each with its picture rasterised. */
async function slowestSeek(page: Page, side: number): Promise<number> {
  await page.goto(`${site.url}/?game=snake&view=study`);
  return page.locator('agent-arcade').evaluate(async (game: AgentArcadeElement, replay) => {
    await game.load(replay);
    const last = game.state.step;
    const context = game.shadowRoot?.querySelector('canvas')?.getContext('2d');
    let slowest = 0;
    for (let jump = 0; jump < 500; jump++) {
      const began = performance.now();
      await game.seek((last + jump * 61_803) % (last + 1));
      context?.getImageData(0, 0, 1, 1);
      slowest = Math.max(slowest, performance.now() - began);
      await new Promise(requestAnimationFrame);
    }
    return slowest;
  }, longSnakeGame(side));
}

/** The times of 200 steps of Inside, sorted. Each is laid out, and its pictures are rasterised. */
async function stepTimes(page: Page, query: string): Promise<number[]> {
  await page.goto(`${site.url}/?${query}&inside=1`);
  await page.locator('.pictures[aria-busy=false]').waitFor();
  return page.locator('.stepper input').evaluate(async (slider: HTMLInputElement) => {
    const canvases = (slider.getRootNode() as ShadowRoot).querySelectorAll<HTMLCanvasElement>(
      '.pictures canvas, .node canvas',
    );
    const times = [];
    for (let jump = 0; jump < 205; jump++) {
      const began = performance.now();
      slider.value = String(1 + Math.floor(((jump * 0.61803) % 1) * Number(slider.max)));
      slider.dispatchEvent(new Event('input'));
      for (const canvas of canvases) canvas.getContext('2d')?.getImageData(0, 0, 1, 1);
      // The first few also compile the code.
      if (jump >= 5) times.push(performance.now() - began);
      await new Promise(requestAnimationFrame);
    }
    return times.sort((a, b) => a - b);
  });
}

await run(async () => {
  for (const query of [
    'game=snake&seed=3&agent=search:algorithm=bfs&compare=search',
    'game=snake&seed=8&size=100x100&length=1&agent=search:algorithm=bfs',
    'game=tictactoe&agent=minimax',
    'game=othello&seed=1&opening=20&agent=alphabeta',
    'game=othello&seed=1&opening=20&agent=mcts',
    'game=wumpus&seed=2&agent=logic',
    'game=wumpus&seed=2&agent=bayes',
  ]) {
    const times = await withPage((page) => stepTimes(page, query));
    report(`median step of Inside, ${query}`, times[100] ?? NaN, 'ms', FRAME_MS);
    report('and the slowest', times.at(-1) ?? NaN, 'ms', BUDGET_MS);
  }
  for (const query of [
    'game=wumpus',
    'game=wumpus&speed=max',
    'game=wumpus&speed=max&size=16x16&pits=0.05',
    'game=snake',
    'game=snake&speed=max',
    'game=snake&speed=max&size=100x100',
    'game=snake&speed=max&size=100x100&agent=random',
    'game=othello&speed=max',
    'game=othello&speed=max&agent=priority:depth=7',
  ]) {
    const { longest, steps } = await withPage((page) => longestTask(page, query));
    report(`longest task in ${steps} steps, ${query}`, longest, 'ms', BUDGET_MS);
  }
  for (const side of [32, 100]) {
    report(
      `slowest seek, ${LONG_GAME_STEPS} steps of ${side}x${side} Snake`,
      await withPage((page) => slowestSeek(page, side)),
      'ms',
      BUDGET_MS,
    );
  }
});
