// Returns [value, move] for MAX, who is to move, looking depth moves ahead.
//
//   state.isMax       true where MAX is to move. The players always alternate
//   state.moves()     the legal moves, 'pass' among them. Try them in this order
//   state.play(move)  the state after a move. A pass is a move too
//   state.isOver()    true at the end of the game
//   state.value()     its worth to MAX. Call it only at depth 0 or at the end
export function alphabeta(state, depth) {}
