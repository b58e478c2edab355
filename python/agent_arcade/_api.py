"""One game, many games, and an assignment."""

from __future__ import annotations

import contextlib
import json
import os
import secrets
import warnings
from pathlib import Path
from types import ModuleType
from typing import Any, Union

from . import _native
from ._options import written
from ._players import Player, is_own, own_random_numbers
from ._results import Game, Mark, Marks, Standing, fill

Agent = Union[str, type, ModuleType, "os.PathLike[str]"]


def _run(kind: str, subject: str, agent: Agent, options: dict[str, Any], **numbers: object) -> Any:
    own = {"agent": agent} if is_own(agent) else {}
    if options.get("opponent") is not None and is_own(options["opponent"]):
        own["opponent"] = options.pop("opponent")
    players = {seat: Player(code, catches=kind == "check") for seat, code in own.items()}
    request = {
        "subject": str(subject),
        "agent": players["agent"].name if "agent" in players else agent,
        "is_own": "agent" in players,
        "has_own_opponent": "opponent" in players,
        "options": written(options),
        **dict(written(numbers)),
    }
    with contextlib.ExitStack() as stack:
        if players:
            stack.enter_context(own_random_numbers())
        for player in players.values():
            stack.enter_context(player.surroundings())
        asks = {seat: player.ask for seat, player in players.items()}
        result = _native.run(kind, json.dumps(request), asks)
    return json.loads(result)


def play(game: str, agent: Agent, seed: int | None = None, **options: object) -> Game:
    """Plays one game, on a random seed unless one is given.

    `agent` is a built-in agent's name, your class, or a module or file that has a class Agent.
    The options are the game's own, as in `size="10x10"`. An exception in your code is raised
    here. An illegal move forfeits the game, with a warning.
    """
    result = _run("play", game, agent, options, seed=secrets.randbits(32) if seed is None else seed)
    for warning in result["warnings"]:
        warnings.warn(warning, stacklevel=2)
    return Game._of(result["replay"], result["reasons"])


def evaluate(
    game: str, agent: Agent, games: int = 100, seed: int = 0, **options: object
) -> Standing:
    """Plays games on consecutive seeds, as `arcade bench` does. The rest is as for `play`."""
    result = _run("evaluate", game, agent, options, seed=seed, games=games)
    for warning in result["warnings"]:
        warnings.warn(warning, stacklevel=2)
    return fill(Standing, result["standing"])


def check(
    assignment: str | os.PathLike[str],
    solution: Agent,
    question: int | None = None,
    seed: int | None = None,
) -> Marks:
    """Marks your module or file, on the public cases unless a seed is given.

    `assignment` is a file, a link or a ready assignment's name, and questions count from 1. An
    exception in your code fails its question, and its traceback is in the result.
    """
    text = str(assignment)
    if os.path.isfile(text):
        data = Path(text).read_bytes()
        text = data.decode(json.detect_encoding(data), "replace")
    row = _run("check", text, solution, {}, seed=seed, question=question)
    numbered = enumerate(row["questions"], int(question or 1))
    marks = [fill(Mark, {**mark, "number": number}) for number, mark in numbered]
    return Marks(row["points"], row["max_points"], marks)
