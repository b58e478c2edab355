// The embeds of each lesson, in order. Their prose is in locales/*/lessons.ftl.

const BARE = 'settings,share,embed,files,edit';
const TEXTBOOK_CAVE = '. . . P/W G P ./. . . ./S . P .';

export const LESSONS: Record<string, Record<string, Record<string, string>>> = {
  wumpus: {
    hand: { load: TEXTBOOK_CAVE, hide: `${BARE},autoplay,agent,hint,step,reveal,speed,new` },
    thumb: { agent: 'danger-map', seed: '1', hide: `${BARE},tools` },
    logic: { agent: 'logic', load: TEXTBOOK_CAVE, hide: BARE },
    odds: { agent: 'bayes', load: '. . . G/P . . W/. . . ./S . P .', hide: BARE },
    optimal: { agent: 'optimal', load: TEXTBOOK_CAVE, hide: BARE },
  },
  snake: {
    greedy: { agent: 'greedy', size: '10x10', seed: '1', speed: '20', hide: BARE },
    path: { agent: 'pathfinder', size: '10x10', seed: '1', speed: '12', hide: BARE },
    cycle: { agent: 'cycle', size: '10x10', seed: '1', speed: '60', hide: BARE },
    planner: { agent: 'planner', size: '12x12', seed: '1', speed: '12', hide: BARE },
  },
  othello: {
    greedy: { agent: 'greedy', opponent: 'priority', seed: '1', speed: '5', hide: BARE },
    minimax: {
      agent: 'alphabeta:depth=3',
      opponent: 'priority',
      opening: '12',
      seed: '1',
      hide: BARE,
    },
    mcts: { agent: 'mcts', opponent: 'priority', opening: '12', seed: '1', hide: BARE },
    expert: { agent: 'expert', opponent: 'alphabeta', seed: '1', hide: BARE },
    solver: { agent: 'solver', opponent: 'solver', opening: '48', seed: '3', hide: BARE },
  },
};
