// Two agents side by side from one seed, with a plot of length against steps.

import { html } from 'lit-html';
import { loadTools } from '../../core/engine';
import { WorkerClient } from '../../core/worker-client';
import { Preview } from '../../../generated/page';
import type { RaceResult } from '../../../generated/tools';
import { sleep } from '../../../lib/async';
import { button, field, typed } from '../../../lib/elements';
import { plot, seriesKey } from '../../../lib/plot';
import { agentFields, agentTitle, splitAgent } from '../../ui/fields';
import type { PanelMaker } from '../../ui/ui';

const FRAME_MS = 50;
const STEPS_PER_FRAME = [1, 3, 10, 30, 100, 1000];
const BOARD_PIXELS = 360;

export const race: PanelMaker = async (ui) => {
  const [{ arcade }, { Race }] = [ui, await loadTools()];
  let setup = arcade.session.setup();
  const lanes = ['first', 'second'].map((side) => ({
    side,
    worker: new WorkerClient(arcade),
    canvas: document.createElement('canvas'),
    board: new Preview(setup, false),
  }));
  /** Walls leave some agents out, and then one of the two best that are left runs. */
  const ableOr = (lane: number, agent = ''): string =>
    ui.view.agents.includes(splitAgent(agent).name) ? agent : (ui.view.agents.at(lane - 2) ?? '');
  let race = new Race(setup, ableOr(0, 'shortcut'), ableOr(1, 'planner'));
  let [shown, serial, speed] = [race.view(), ui.view.serial, 2];
  let running: AbortController | undefined;

  const show = (): void => {
    shown = race.view();
    for (const { canvas, board } of lanes)
      ui.board.draw(canvas, BOARD_PIXELS, (...given) => board.paint(...given));
    ui.update();
  };
  const pause = (): void => {
    running?.abort();
    running = undefined;
    ui.update();
  };
  /** The pickers show the race's own agents, so one that is refused is not shown as chosen. */
  const restart = (lane?: number, agent = ''): void => {
    const [first = '', second = ''] = shown.lanes.map((each, index) =>
      index === lane ? arcade.session.canonicalAgent(agent) : ableOr(index, each.agent),
    );
    const next = new Race(arcade.session.setup(), first, second);
    pause();
    race.free();
    [race, serial, setup] = [next, ui.view.serial, arcade.session.setup()];
    for (const each of lanes) {
      each.board.free();
      each.board = new Preview(setup, false);
    }
    show();
  };
  const runTo = async (
    lane: number,
    worker: WorkerClient,
    goal: number,
    signal: AbortSignal,
  ): Promise<void> => {
    const line = {
      id: () => race,
      setup: () => setup,
      codes: (from: number, to: number) => race.codes(lane, from, to),
    };
    for (
      let { steps, cause } = race.summary(lane);
      !cause && steps < goal;
      { steps, cause } = race.summary(lane)
    ) {
      const question = {
        agent: shown.lanes[lane]?.agent ?? '',
        isHint: false,
        maxMoves: goal - steps,
      };
      const { codes } = await worker.answer({ line, step: steps, work: { question } }, signal);
      signal.throwIfAborted();
      race.play(lane, Uint8Array.from(codes));
      lanes[lane]?.board.play(race.codes(lane, steps, race.summary(lane).steps));
    }
  };
  const run = async (): Promise<void> => {
    if (shown.result) restart();
    const { signal } = (running = new AbortController());
    try {
      while (!shown.result && !document.hidden) {
        const goal =
          Math.max(...shown.lanes.map(({ summary }) => summary.steps)) +
          (STEPS_PER_FRAME[speed] ?? 1);
        await Promise.all([
          sleep(FRAME_MS, signal),
          ...lanes.map(({ worker }, lane) => runTo(lane, worker, goal, signal)),
        ]);
        show();
      }
    } finally {
      if (!signal.aborted) pause();
    }
  };
  const verdict = ({ winner, points, steps }: RaceResult): string =>
    ui.words.say(points ? 'snake-race-longer' : steps ? 'snake-race-sooner' : 'snake-race-tie', {
      agent: agentTitle(ui, winner),
      cells: points,
      steps,
    });

  ui.setCovered('race', true);
  show();
  return {
    update: () => serial !== ui.view.serial && restart(),
    cover() {
      const [{ words }, first] = [ui, Number(ui.view.options.length)];
      const series = shown.lanes.map(({ scores }) =>
        scores.map(([step, score]): [number, number] => [step, first + score]),
      );
      const most = (axis: 0 | 1): number =>
        Math.max(10, ...series.map((points) => points.at(-1)?.[axis] ?? 0));
      const label = words.say('snake-race-plot');
      const figures = shown.lanes.map(({ agent, summary: { steps, score }, ending }, lane) => {
        const caption = words.say(ending ? 'snake-race-ended' : 'snake-race-running', {
          agent: agentTitle(ui, agent),
          steps,
          length: first + score,
          ending: ending ?? '',
        });
        return html`<figure>
          ${lanes[lane]?.canvas}
          <figcaption>${seriesKey(lane)}${caption}</figcaption>
        </figure>`;
      });
      return html`<div class="race">
        ${figures}
        <div class="chart">
          ${plot({ label, series, x: [0, most(0)], y: [0, most(1)], size: [440, 130] })}
        </div>
        <p class="soft chart">${label}</p>
      </div>`;
    },
    render() {
      const { words } = ui;
      return html`<p class="soft">${words.say('snake-race-intro')}</p>
        <div class="buttons">
          ${button(words.say(running ? 'pause' : 'start'), () => arcade.attempt(running ? pause : run), 'primary')}
          ${button(words.say('snake-race-again'), () => restart())}
        </div>
        <p class="verdict" role="status">${shown.result && verdict(shown.result)}</p>
        <div class="settings">
          ${lanes.map(({ side }, lane) => agentFields(ui, words.say(`snake-race-${side}`), shown.lanes[lane]?.agent ?? '', (agent) => arcade.attempt(() => restart(lane, agent))))}
          ${field(words.say('speed'), html`<input type="range" min="0" max=${STEPS_PER_FRAME.length - 1} value=${speed} @input=${typed((value) => (speed = Number(value)))} />`)}
        </div>`;
    },
    close() {
      running?.abort();
      for (const { worker, board } of lanes) {
        worker.release();
        board.free();
      }
      race.free();
      ui.setCovered('race', false);
    },
  };
};
