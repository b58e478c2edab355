from typing import Any


def alphabeta(state: Any, depth: int) -> Any:
    """Returns (value, move) for MAX, who is to move, looking depth moves ahead.

    state.is_max      True where MAX is to move. The players always alternate
    state.moves()     the legal moves, "pass" among them. Try them in this order
    state.play(move)  the state after a move. A pass is a move too
    state.is_over()   True at the end of the game
    state.value()     its worth to MAX. Call it only at depth 0 or at the end
    """
