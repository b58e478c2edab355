// Othello's rules, as the global `othello`. A board is 64 of X, O and -, from a1 to h8 by rows.

export const SQUARES = [...'12345678'].flatMap((row) =>
  [...'abcdefgh'].map((column) => column + row),
);
const STEPS = [-1, 0, 1]
  .flatMap((dx) => [-1, 0, 1].map((dy) => ({ dx, dy })))
  .filter(({ dx, dy }) => dx || dy);

/** @param {string} turn */
export const other = (turn) => (turn === 'X' ? 'O' : 'X');

/** @type {(board: string, turn: string, at: number) => number[]} */
const flips = (board, turn, at) =>
  STEPS.flatMap(({ dx, dy }) => {
    const run = [];
    for (
      let x = (at % 8) + dx, y = (at >> 3) + dy;
      x >= 0 && x < 8 && y >= 0 && y < 8;
      x += dx, y += dy
    ) {
      if (board[8 * y + x] !== other(turn)) return board[8 * y + x] === turn ? run : [];
      run.push(8 * y + x);
    }
    return [];
  });

/**
 * Empty if that side must pass.
 * @type {(board: string, turn: string) => string[]}
 */
export const legalMoves = (board, turn) =>
  SQUARES.filter((_, at) => board[at] === '-' && flips(board, turn, at).length > 0);

/**
 * The board after a legal move.
 * @type {(board: string, turn: string, move: string) => string}
 */
export const play = (board, turn, move) => {
  const at = SQUARES.indexOf(move);
  const flipped = board[at] === '-' ? flips(board, turn, at) : [];
  if (flipped.length === 0) throw new RangeError(`${turn} cannot play ${move}`);
  return [...board]
    .map((disc, square) => (square === at || flipped.includes(square) ? turn : disc))
    .join('');
};
