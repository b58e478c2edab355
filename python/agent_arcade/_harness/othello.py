"""Othello's rules, for `import othello`. A board is 64 of X, O and -, from a1 to h8 by rows."""

from __future__ import annotations

SQUARES = [column + row for row in "12345678" for column in "abcdefgh"]
_STEPS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def _ray(x: int, y: int, dx: int, dy: int) -> list[int]:
    cells = [(x + dx * n, y + dy * n) for n in range(1, 8)]
    return [8 * y + x for x, y in cells if 0 <= x < 8 and 0 <= y < 8]


_RAYS = [[_ray(at % 8, at // 8, dx, dy) for dx, dy in _STEPS] for at in range(64)]


def other(turn: str) -> str:
    return "O" if turn == "X" else "X"


def _flips(board: str, turn: str, at: int) -> list[int]:
    flips, opponent = [], other(turn)
    for ray in _RAYS[at]:
        for length, square in enumerate(ray):
            if board[square] != opponent:
                if length and board[square] == turn:
                    flips += ray[:length]
                break
    return flips


def legal_moves(board: str, turn: str) -> list[str]:
    """Empty if that side must pass."""
    return [SQUARES[at] for at in range(64) if board[at] == "-" and _flips(board, turn, at)]


def play(board: str, turn: str, move: str) -> str:
    """The board after a legal move."""
    at = SQUARES.index(move)
    flips = _flips(board, turn, at)
    if board[at] != "-" or not flips:
        raise ValueError(f"{turn} cannot play {move}")
    squares = list(board)
    for square in [at, *flips]:
        squares[square] = turn
    return "".join(squares)
