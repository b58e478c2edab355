// The ready assignments, by game. docs/teaching.md says what each goal takes.

import type { Assignment } from '../lab/assignment-link';

type Ready = Pick<Assignment, 'goals'> & Pick<Assignment['trial'], 'games' | 'options'>;

export const ASSIGNMENTS: Record<string, Ready | undefined> = {
  wumpus: {
    games: 1000,
    options: {},
    goals: [150, 270, 325].map((value) => ({ measure: 'score', value })),
  },
  snake: {
    games: 50,
    options: { size: '10x10' },
    goals: [
      { measure: 'score', value: 45 },
      { measure: 'score', value: 90 },
      { measure: 'wins', value: 100 },
      { measure: 'steps', value: 1700 },
    ],
  },
  othello: {
    games: 100,
    options: { opponent: 'priority', opening: '4' },
    goals: [50, 80, 93].map((value) => ({ measure: 'wins', value })),
  },
};
