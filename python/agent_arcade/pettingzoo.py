"""Othello for two learners, by PettingZoo's turn-based interface."""

from __future__ import annotations

from typing import Any

try:
    from pettingzoo import AECEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("this needs PettingZoo: pip install pettingzoo") from error

import numpy as np
from gymnasium import spaces

from ._environments import METADATA, Bits, Games
from ._results import Game

__all__ = ["OthelloEnv", "othello"]

_SIDES = ("black", "white")


class OthelloEnv(AECEnv):  # type: ignore[misc]
    """A side that must pass is not asked. At the end each gets its lead in discs."""

    metadata = {**METADATA, "name": "othello_v0", "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, opening: int = 0, render_mode: str | None = None) -> None:
        super().__init__()
        games = Games("othello", {"opponent": "human", "opening": opening}, 1, render_mode)
        self._games, self.render_mode = games, render_mode
        self._generator = np.random.default_rng()
        self.possible_agents, self.action_names = list(_SIDES), games.actions
        mask = spaces.Box(0, 1, (len(games.actions),), np.int8)
        seen = spaces.Dict({"observation": games.observation_space, "action_mask": mask})
        self.observation_spaces = dict.fromkeys(_SIDES, seen)
        self.action_spaces: dict[str, Any] = {
            side: spaces.Discrete(len(games.actions)) for side in _SIDES
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._games.reset(seed, self._generator)
        if seed is not None:
            self._generator = np.random.default_rng(int(seed))
        self.agents = list(_SIDES)
        self.rewards = dict.fromkeys(_SIDES, 0.0)
        self._cumulative_rewards = dict.fromkeys(_SIDES, 0.0)
        self.terminations = dict.fromkeys(_SIDES, False)
        self.truncations = dict.fromkeys(_SIDES, False)
        self.infos: dict[str, dict[str, Any]] = {side: {} for side in _SIDES}
        self._seen = self._games.observe()
        self.agent_selection = self._mover = _SIDES[self._games.native.mover()]

    def observe(self, agent: str) -> dict[str, Bits]:
        planes, mask = self._seen.observations[0], self._seen.masks[0]
        if agent == self._mover:
            return {"observation": planes.copy(), "action_mask": mask.copy()}
        return {"observation": planes[::-1].copy(), "action_mask": np.zeros_like(mask)}

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action in self._games.action_space:
            self._games.native.check(int(action or 0))
        self._games.step(action, restarts=False)
        self._seen = self._games.observe()
        mover = self._games.native.mover()
        if self._seen.terminated[0]:
            mover, lead = 1 - _SIDES.index(self._mover), float(self._seen.rewards[0])
            self.rewards = {"black": lead, "white": 0 - lead}
            self.terminations = dict.fromkeys(_SIDES, True)
            self._accumulate_rewards()
        self.agent_selection = self._mover = _SIDES[mover]

    def render(self) -> Any:
        return self._games.render(0) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""

    def game(self) -> Game:
        """The game so far, to show in a notebook, to save or to link."""
        return self._games.game(0)


def othello(opening: int = 0, render_mode: str | None = None) -> OthelloEnv:
    """`opening` is a number of random moves, which the seed of `reset` deals."""
    return OthelloEnv(opening, render_mode)
