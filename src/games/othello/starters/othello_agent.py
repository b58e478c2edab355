"""Looks DEPTH moves ahead by minimax, and counts discs.

To do better, write a wiser evaluate(), and prune.
"""

from othello import legal_moves, other, play

DEPTH = 2


def evaluate(board: str, turn: str) -> int:
    return board.count(turn) - board.count(other(turn))


def value(board: str, turn: str, move: str, depth: int) -> int:
    """What a move is worth to the side that makes it."""
    board = play(board, turn, move)
    replies = legal_moves(board, other(turn)) if depth > 1 else []
    if not replies:
        return evaluate(board, turn)
    return -max(
        value(board, other(turn), reply, depth - 1) for reply in replies
    )


class Agent:
    def act(self, seen: dict) -> dict:
        """seen["board"] is 64 of X, O and -, from a1 to h8 by rows. X is black."""
        values = {
            move: value(seen["board"], seen["turn"], move, DEPTH)
            for move in seen["legal"]
        }
        print(values)
        best = max(values, key=lambda move: values[move])
        marks = [
            {"cell": move, "label": worth} for move, worth in values.items()
        ]
        return {
            "action": best,
            "reason": f"{best} is worth {values[best]}.",
            "marks": marks,
        }
