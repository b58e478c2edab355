// Looks DEPTH moves ahead by minimax, and counts discs.
// To do better, write a wiser evaluate(), and prune.

const { legalMoves, other, play } = othello;
const DEPTH = 2;

function evaluate(board, turn) {
  return board.split(turn).length - board.split(other(turn)).length;
}

// What a move is worth to the side that makes it.
function value(board, turn, move, depth) {
  const after = play(board, turn, move);
  const replies = depth > 1 ? legalMoves(after, other(turn)) : [];
  if (replies.length === 0) return evaluate(after, turn);
  return -Math.max(
    ...replies.map((reply) => value(after, other(turn), reply, depth - 1)),
  );
}

export default class Agent {
  // board is 64 of X, O and -, from a1 to h8 by rows. X is black.
  act({ board, turn, legal }) {
    const marks = legal.map((cell) => ({
      cell,
      label: value(board, turn, cell, DEPTH),
    }));
    console.log(
      marks.map(({ cell, label }) => `${cell}: ${label}`).join(', '),
    );
    const [best] = marks.sort((a, b) => b.label - a.label);
    return {
      action: best.cell,
      reason: `${best.cell} is worth ${best.label}.`,
      marks,
    };
  }
}
