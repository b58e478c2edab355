// Two agents side by side from one seed, with a plot of length against steps.

import type { Arcade } from '../../core/arcade';
import { sleep } from '../../lib/async';
import { button, fill, h, setText } from '../../lib/dom';
import { plot, seriesKey } from '../../lib/plot';
import { agentPicker, agentTitle } from '../../ui/agent-picker';
import { labelled } from '../../ui/fields';
import { whenChanged } from '../../ui/widget';
import type { Panel } from '../panel';
import { Runner } from './runner';

const FRAME_MS = 50;
const STEPS_PER_FRAME = [1, 3, 10, 30, 100, 1000];
const BOARD_PIXELS = 360;

export const race: Panel = ({ arcade, board, signal, setOverlay }) => {
  const { words } = arcade;
  const lanes = [
    { side: 'first', agent: 'shortcut' },
    { side: 'second', agent: 'planner' },
  ].map(({ side, agent }) => {
    const picker = agentPicker(arcade, words.say(`snake-race-${side}`));
    picker.set(agent);
    picker.element.addEventListener('change', () => arcade.attempt(restart));
    return { picker, picture: h('div'), caption: h('span') };
  });
  const speed = h('input', { type: 'range', min: 0, max: STEPS_PER_FRAME.length - 1, value: 2 });
  const [chart, toggle] = [h('div.chart'), button('primary', {}, () => arcade.attempt(flip))];
  const verdict = h('p.verdict', { role: 'status' });
  let runners: Runner[] = [];
  let running: AbortController | undefined;

  const render = (): void => {
    const first = Number(arcade.config.options.get('length'));
    runners.forEach((runner, index) => {
      const { picture, caption } = lanes[index] ?? {};
      const [
        {
          summary,
          epilogue: [ending],
        },
        agent,
      ] = [runner.status, agentTitle(arcade, runner.agent)];
      picture?.replaceChildren(board.picture(runner.table, BOARD_PIXELS));
      if (caption)
        setText(
          caption,
          ending
            ? words.say('snake-race-ended', { agent, steps: summary.steps, ending })
            : words.say('snake-race-running', { agent, length: first + summary.score }),
        );
    });
    const series = runners.map(({ scores, status: { summary } }) =>
      [...scores, [summary.steps, summary.score] as const].map(
        ([step, score]): [number, number] => [step, first + score],
      ),
    );
    const most = (axis: 0 | 1): number =>
      Math.max(10, ...series.map((points) => points.at(-1)?.[axis] ?? 0));
    fill(
      chart,
      plot({
        label: words.say('snake-race-plot'),
        series,
        x: [0, most(0)],
        y: [0, most(1)],
        size: [440, 130],
      }),
    );
    setText(verdict, verdictOn(arcade, runners));
    setText(toggle, words.say(running ? 'snake-race-pause' : 'snake-race-start'));
  };
  const pause = (): void => {
    running?.abort();
    running = undefined;
  };
  const clear = (): void => {
    pause();
    for (const runner of runners.splice(0)) runner.close();
  };
  const restart = (): void => {
    const agents = lanes.map(({ picker }) => arcade.session.table.agent(picker.get()));
    clear();
    runners = agents.map((agent) => new Runner(arcade, agent));
    render();
  };
  const flip = async (): Promise<void> => {
    if (running) {
      pause();
      return render();
    }
    if (runners.every(({ isOver }) => isOver)) restart();
    const { signal } = (running = new AbortController());
    try {
      while (arcade.isAwake && runners.some(({ isOver }) => !isOver)) {
        const goal =
          Math.max(...runners.map(({ status }) => status.length)) +
          (STEPS_PER_FRAME[speed.valueAsNumber] ?? 1);
        await Promise.all([
          sleep(FRAME_MS, signal),
          ...runners.map((runner) => runner.runTo(goal, signal)),
        ]);
        render();
      }
    } finally {
      if (!signal.aborted) {
        pause();
        render();
      }
    }
  };

  signal.addEventListener('abort', clear);
  arcade.session.hold();
  const figures = lanes.map(({ picture, caption }, index) =>
    h('figure', {}, picture, h('figcaption', {}, seriesKey(index), caption)),
  );
  setOverlay({
    cover: h(
      'div.race',
      {},
      ...figures,
      chart,
      h('p.soft.chart', {}, words.say('snake-race-plot')),
    ),
  });
  return {
    element: h(
      'div.tool',
      {},
      h('p.soft', {}, words.say('snake-race-intro')),
      verdict,
      h(
        'div.settings',
        {},
        ...lanes.map(({ picker }) => picker.element),
        labelled(words.say('speed'), speed),
      ),
      h(
        'div.buttons',
        {},
        toggle,
        button('text', {}, () => arcade.attempt(restart), words.say('snake-race-again')),
      ),
    ),
    update: whenChanged(
      () => arcade.session,
      () => arcade.attempt(restart),
    ),
  };
};

/** The longer snake wins, and of two that are as long, the quicker. */
function verdictOn(arcade: Arcade, runners: Runner[]): string {
  const ranked = runners
    .map(({ agent, status }) => ({ agent, ...status.summary }))
    .sort((a, b) => b.score - a.score || a.steps - b.steps);
  const [first, second] = ranked;
  if (!first || !second || runners.some(({ isOver }) => !isOver)) return '';
  const [agent, cells, steps] = [
    agentTitle(arcade, first.agent),
    first.score - second.score,
    second.steps - first.steps,
  ];
  if (cells > 0) return arcade.words.say('snake-race-longer', { agent, cells });
  return steps > 0
    ? arcade.words.say('snake-race-sooner', { agent, steps })
    : arcade.words.say('snake-race-tie');
}
