"""Importing this registers AgentArcade/Snake-v0, Wumpus-v0 and Othello-v0 with Gymnasium."""

from __future__ import annotations

from typing import Any

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("this needs Gymnasium: pip install gymnasium") from error

import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector import VectorEnv as _VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ._environments import METADATA, Bits, Games
from ._results import Game

__all__ = ["Env", "VectorEnv"]

_Info = dict[str, Any]


class Env(gymnasium.Env[Bits, int]):
    """One game. Its rewards add up to its score."""

    metadata = METADATA

    def __init__(self, game: str, render_mode: str | None = None, **options: object) -> None:
        self._games, self.render_mode = Games(game, options, 1, render_mode), render_mode
        self.observation_space = self._games.observation_space
        self.action_space: Any = self._games.action_space
        self.action_names = self._games.actions
        self._mask = self._games.observe().masks[0]

    def reset(self, *, seed: int | None = None, options: _Info | None = None) -> tuple[Bits, _Info]:
        # The engine has the words for a bad seed, so it is asked first.
        self._games.reset(seed, self.np_random)
        super().reset(seed=None if seed is None else int(seed))
        seen = self._games.observe()
        self._mask = seen.masks[0]
        return seen.observations[0], {"action_mask": self._mask}

    def step(self, action: int) -> tuple[Bits, float, bool, bool, _Info]:
        self._games.step(action, restarts=False)
        seen = self._games.observe()
        self._mask = seen.masks[0]
        ends = bool(seen.terminated[0]), bool(seen.truncated[0])
        return seen.observations[0], float(seen.rewards[0]), *ends, {"action_mask": self._mask}

    def action_masks(self) -> NDArray[np.bool_]:
        """By the name that sb3-contrib's MaskablePPO looks for."""
        return np.asarray(self._mask, np.bool_)

    def render(self) -> Any:
        return self._games.render(0) if self.render_mode else None

    def game(self) -> Game:
        """The game so far, to show in a notebook, to save or to link."""
        return self._games.game(0)


class VectorEnv(_VectorEnv[Bits, Any, Any]):
    """Many games that step together. One that has ended is dealt anew by the next step."""

    metadata = {**METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self, game: str, num_envs: int = 1, render_mode: str | None = None, **options: object
    ) -> None:
        games = self._games = Games(game, options, num_envs, render_mode)
        self.num_envs, self.render_mode = games.count, render_mode
        self.single_observation_space = games.observation_space
        self.single_action_space = games.action_space
        self.observation_space = batch_space(games.observation_space, games.count)
        self.action_space = batch_space(games.action_space, games.count)
        self.action_names = games.actions

    def _info(self, masks: Bits) -> _Info:
        return {"action_mask": masks, "_action_mask": np.ones(self.num_envs, np.bool_)}

    def reset(self, *, seed: int | None = None, options: _Info | None = None) -> tuple[Bits, _Info]:
        if options:
            raise ValueError("reset takes no options: give the game's to make_vec")
        self._games.reset(seed, self.np_random)
        super().reset(seed=None if seed is None else int(seed))
        seen = self._games.observe()
        return seen.observations, self._info(seen.masks)

    def step(self, actions: Any) -> tuple[Bits, Any, Any, Any, _Info]:
        self._games.step(actions, restarts=True)
        seen = self._games.observe()
        return seen.observations, seen.rewards, seen.terminated, seen.truncated, self._info(seen.masks)

    def render(self) -> Any:
        return tuple(map(self._games.render, range(self.num_envs))) if self.render_mode else None

    def game(self, index: int = 0) -> Game:
        """One of the games so far."""
        return self._games.game(index)


for _name in ("Snake", "Wumpus", "Othello"):
    gymnasium.register(
        f"AgentArcade/{_name}-v0",
        entry_point=f"{__name__}:Env",
        vector_entry_point=f"{__name__}:VectorEnv",
        kwargs={"game": _name.lower()},
    )
