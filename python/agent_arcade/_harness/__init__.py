"""The harness: it loads a student's Python or JavaScript, and speaks the agent protocol for it.

Where code is graded, a copy of this folder stands in for all of `agent_arcade`, under that name.
So it imports nothing from the package around it.
"""

from typing import NoReturn

__all__ = ["check", "evaluate", "play"]


def play(*_: object, **__: object) -> NoReturn:
    raise RuntimeError('games cannot be started here: put this under if __name__ == "__main__":')


# A student's file may import these for its own trials.
evaluate = check = play
