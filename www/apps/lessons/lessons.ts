// The embeds of each lesson, in order. Their prose is in locales/*/lessons.ftl.

export type Options = Record<string, string>;

/** An embed of Inside that stands still until the reader has made a prediction. */
export interface Demonstration {
  options: Options;
  /** The step that is shown first, and the one that settles the question. */
  steps: [string, string];
  /** It is the Train page, and its steps are numbers of episodes. */
  isTraining?: boolean;
  /** Which of its three choices is right, from 1. */
  answer: number;
}

export const CHOICES = [1, 2, 3];

export interface Lesson {
  /** The game whose Learn link leads here. */
  game: string;
  demonstrations: Record<string, Demonstration>;
  exercises: Record<string, Options>;
  /** The agent that shows a lecture how to win an exercise, if not the usual one. */
  solver?: string;
}

function replay(game: string, actions: string, more: object): Options {
  const header = { format: 'agent-arcade-replay', version: 1, game, seed: 1 };
  return { game, load: JSON.stringify({ ...header, ...more, actions }) };
}

const SNAKE = replay('snake', 'down*3 left*2', { seed: 84, options: { size: '9x9', length: '8' } });
const TEXTBOOK_CAVE = '. . . P/W G P ./. . . ./S . P .';
const TWO_BREEZES = '. . . G/P . . W/. . . ./S . P .';
const ONE_BREEZE = '. . . G/P . . W/. . . ./S . . .';
const BREEZE_AND_STENCH = '. . . G/. . . ./. P . ./S . W .';

/** The explorer has been to [2,1], and stands in [1,2]. */
function cave(position: string, pits = '0.2'): Options {
  return replay('wumpus', 'forward left*2 forward right forward', { position, options: { pits } });
}

function tictactoe(load: string): Options {
  return { game: 'tictactoe', seed: '1', ...(load && { load }) };
}

function show(
  options: Options,
  agent: string,
  steps: [string, string],
  answer: number,
): Demonstration {
  return { options: { ...options, agent }, steps, answer };
}

function train(options: Options, steps: [string, string], answer: number): Demonstration {
  return { options, steps, answer, isTraining: true };
}

const [TABLE, RULES] = ['logic:method=table', 'logic:method=rules'];
const GRID = { game: 'wumpus', world: '4x3' };
const WHOLE: [string, string] = ['1', 'last'];

export const LESSONS: Record<string, Lesson> = {
  search: {
    game: 'snake',
    demonstrations: {
      bfs: show(SNAKE, 'search:algorithm=bfs', WHOLE, 3),
      dfs: show(SNAKE, 'search:algorithm=dfs', WHOLE, 3),
      ucs: show(
        { ...SNAKE, compare: 'search:algorithm=bfs,turn=3' },
        'search:algorithm=ucs,turn=3',
        WHOLE,
        2,
      ),
      greedy: show(
        { ...SNAKE, compare: 'search:algorithm=bfs' },
        'search:algorithm=greedy',
        WHOLE,
        2,
      ),
      astar: show({ ...SNAKE, compare: 'search:algorithm=bfs' }, 'search', WHOLE, 1),
      weight: show(SNAKE, 'search:weight=3', WHOLE, 3),
    },
    exercises: {
      next: { ...SNAKE, choices: '4,7 5,6 5,8', answer: 'cell:5,6' },
      worst: { ...SNAKE, choices: '3,7 6,5 8,8', answer: 'cell:3,7' },
    },
  },
  adversarial: {
    game: 'othello',
    demonstrations: {
      minimax: show(tictactoe('a1 b1 c1 b2 b3 c2'), 'minimax', WHOLE, 2),
      prune: show(tictactoe('a1 b1 a2 a3 c3'), 'alphabeta', ['46', '47'], 1),
      order: show({ ...tictactoe(''), compare: 'alphabeta' }, 'alphabeta:ordering=1', WHOLE, 3),
      depth: show(
        { game: 'othello', seed: '1', load: 'c4e3f2b4e6f7c6e2c5c7' },
        'alphabeta:depth=2',
        WHOLE,
        2,
      ),
      mcts: show(tictactoe(''), 'mcts', ['36', 'last'], 1),
    },
    exercises: {
      defend: { ...tictactoe('a1 b2 c3'), side: 'o', answer: 'moves:b1,a2,c2,b3' },
      // Minimax would not even block, since it loses either way.
      win: { ...tictactoe('b2 b1'), opponent: 'mcts', answer: 'win' },
    },
  },
  logic: {
    game: 'wumpus',
    solver: 'logic',
    demonstrations: {
      propositions: show(cave(TEXTBOOK_CAVE), TABLE, ['1', '2'], 1),
      follows: show(cave(TEXTBOOK_CAVE), TABLE, ['2', '3'], 1),
      open: show(cave(TWO_BREEZES), TABLE, ['3', '5'], 3),
      tollens: show(cave(TEXTBOOK_CAVE), RULES, ['3', '4'], 2),
      morgan: show(cave(TEXTBOOK_CAVE), RULES, ['4', '6'], 3),
      ponens: show(cave(TEXTBOOK_CAVE), RULES, ['10', '11'], 2),
      resolution: show(cave(TEXTBOOK_CAVE), RULES, ['14', '15'], 1),
      unit: show(cave(ONE_BREEZE), 'logic', ['1', '4'], 3),
      refute: show(cave(TEXTBOOK_CAVE), 'logic', ['24', '25'], 1),
      split: show(cave(TWO_BREEZES), 'logic', ['10', '13'], 2),
      act: show(cave(TWO_BREEZES), 'logic', WHOLE, 3),
    },
    exercises: {
      wumpus: { ...cave(BREEZE_AND_STENCH), choices: '1,3 2,2 3,1', answer: 'cell:3,1' },
      gold: { ...replay('wumpus', '', { position: TEXTBOOK_CAVE }), answer: 'win' },
    },
  },
  probability: {
    game: 'wumpus',
    demonstrations: {
      worlds: show(cave(TWO_BREEZES), 'bayes', ['1', '6'], 2),
      sum: show(cave(TWO_BREEZES), 'bayes', ['1', '8'], 3),
      prior: show(cave(TWO_BREEZES, '0.05'), 'bayes', ['1', '8'], 1),
      risk: show(cave(TWO_BREEZES), 'bayes', ['11', 'last'], 2),
    },
    exercises: {
      safest: { ...cave(BREEZE_AND_STENCH), choices: '1,3 2,2 3,1', answer: 'cell:1,3' },
      far: { ...cave(TWO_BREEZES), choices: '1,3 2,2 4,4', answer: 'cell:4,4' },
    },
  },
  learning: {
    game: 'wumpus',
    demonstrations: {
      sweep: train(GRID, ['1', '2'], 1),
      policy: train(GRID, ['2', '100'], 3),
      hurry: train({ ...GRID, step: '-2' }, ['0', '100'], 2),
      trial: train({ ...GRID, method: 'q-learning' }, ['10', '20000'], 1),
      blind: train({ game: 'snake', features: 'danger,food' }, ['0', '2000'], 2),
      tail: train({ game: 'snake', features: 'danger,food,tail' }, ['0', '2000'], 3),
    },
    exercises: {},
  },
};

/** What a demonstration's element is given, at a step. */
export function demonstrationOptions(shown: Demonstration, step: string): URLSearchParams {
  const own: Options = shown.isTraining ? { episodes: step } : { inside: step, hide: 'all' };
  return new URLSearchParams({ ...shown.options, ...own, resume: '0' });
}

export function exerciseOptions(options: Options, question: string): URLSearchParams {
  return new URLSearchParams({ ...options, exercise: '1', question });
}
