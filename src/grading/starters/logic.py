from typing import Any


def is_safe(percepts: list, cell: tuple) -> Any:
    """True if the percepts prove that cell has no pit and no wumpus.

    percepts has a dict for each visited cell, such as
    {"cell": (2, 1), "breeze": True, "stench": False}. The cave is 4 by 4, from
    (1, 1) to (4, 4), and cell is beside a visited one. There is exactly one
    wumpus. It is alive, and may share its cell with a pit.
    """
