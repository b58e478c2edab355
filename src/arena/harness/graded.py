"""The `__init__.py` of `agent_arcade` where code is graded, which has only the helpers."""

from typing import NoReturn


def play(*_: object, **__: object) -> NoReturn:
    raise RuntimeError('games cannot be started here: put this under if __name__ == "__main__":')


# A student's file may import these for its own trials.
evaluate = check = play
