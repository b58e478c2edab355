"""What the API gives back. The attributes are the command line's JSON keys."""

from __future__ import annotations

import json
import os
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, TypeVar

from . import _native, _notebook

Result = TypeVar("Result", "Game", "Standing", "Mark")
# Where `cargo xtask serve` has the site.
LOCAL_SITE = "http://127.0.0.1:8080/"


def fill(kind: type[Result], values: dict[str, Any]) -> Result:
    return kind(**{each.name: values[each.name] for each in fields(kind)})


@dataclass(frozen=True)
class Game:
    """A game that was played. In a notebook it shows as the board, with its timeline."""

    game: str
    seed: int
    score: int
    steps: int
    outcome: str
    """win, draw, loss or unfinished"""
    cause: str | None
    actions: list[str] = field(repr=False)
    replay: str = field(repr=False)
    """JSON, which the site and `arcade replay` open"""
    _reasons: list[Any] = field(repr=False, compare=False)

    @staticmethod
    def _of(replay: str, reasons: list[Any]) -> Game:
        described = json.loads(_native.describe(replay))
        return fill(Game, {**described, "replay": replay, "_reasons": reasons})

    def link(self, site: str | None = None) -> str:
        """Opens this game on a copy of the site: this one, or else AGENT_ARCADE_SITE's."""
        site = (site or os.environ.get("AGENT_ARCADE_SITE") or LOCAL_SITE).split("#")[0]
        site = site.split("?")[0].removesuffix("index.html").rstrip("/")
        return f"{site}/{_native.link(self.replay)}"

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the replay or, for a name that ends in .html, a page that needs no network."""
        is_page = Path(path).suffix.lower() in (".html", ".htm")
        if not is_page and Path(path).suffix.lower() != ".json":
            raise ValueError(f"{os.fspath(path)} must end in .json for a replay, or .html for a page")
        text = _notebook.page(self.game, self.replay, self._reasons) if is_page else self.replay
        Path(path).write_text(text + "\n", encoding="utf-8")

    def _repr_html_(self) -> str:
        return _notebook.frame(self.game, self.replay, self._reasons, repr(self))


@dataclass(frozen=True)
class Standing:
    """How an agent did in many games. An interval is at 95%, and one game gives none."""

    agent: str
    games: int
    wins: int
    draws: int
    losses: int
    win_rate_low: float = field(repr=False)
    win_rate_high: float = field(repr=False)
    mean_score: float
    score_ci95: float | None
    mean_steps: float
    steps_ci95: float | None = field(repr=False)
    cpu_seconds: float = field(repr=False)
    forfeits: int
    error: str | None


@dataclass(frozen=True)
class Mark:
    """One question."""

    number: int
    title: str
    demand: str
    points: float
    max_points: float
    passed: bool
    feedback: str
    output: str

    def __str__(self) -> str:
        head = f"Q{self.number}. {self.title}: {self.points:g} of {self.max_points:g}"
        return head if self.passed else f"{head}\n{self.demand}\n{self.feedback}\n{self.output}"


@dataclass(frozen=True, repr=False)
class Marks:
    """An assignment. It is true if every question was passed."""

    points: float
    max_points: float
    questions: list[Mark]

    @property
    def passed(self) -> bool:
        return all(mark.passed for mark in self.questions)

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        lines = [str(mark).rstrip() for mark in self.questions]
        return "\n".join([*lines, f"Total: {self.points:g} of {self.max_points:g}"])
