"""The engine's games, as NumPy arrays."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from . import _native
from ._options import written
from ._results import Game

Bits = NDArray[np.int8]
METADATA: dict[str, Any] = {"render_modes": ["rgb_array"], "render_fps": 10}


class Seen(NamedTuple):
    """Each has a row for each game."""

    observations: Bits
    rewards: NDArray[np.float64]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    masks: Bits


class Games:
    def __init__(
        self, game: str, options: Mapping[str, object], count: int, render_mode: str | None
    ) -> None:
        if render_mode not in (None, "rgb_array"):
            raise ValueError(f"render_mode is None or 'rgb_array', and not {render_mode!r}")
        self.native = _native.Environments(game, written(options), str(count))
        self.count, self.shape = self.native.count, tuple(self.native.shape)
        self.actions = self.native.actions
        self.observation_space = spaces.Box(0, 1, self.shape, np.int8)
        self.action_space: spaces.Discrete[np.int64] = spaces.Discrete(len(self.actions))
        self.is_dealt = False

    def reset(self, seed: int | None, generator: np.random.Generator) -> None:
        self.native.reset(str(generator.integers(1 << 32) if seed is None else seed))
        self.is_dealt = True

    def encode(self, actions: object) -> bytes:
        """What is no action becomes a code that the engine refuses."""
        codes = np.asarray(actions)
        if codes.dtype.kind not in "iu":
            return b""
        return codes.astype(np.int64, copy=False).clip(-1, 127).astype(np.int8).tobytes()

    def step(self, actions: object, restarts: bool) -> None:
        if not self.is_dealt:
            raise ValueError("call reset() before the first step()")
        self.native.step(self.encode(actions), restarts)

    def observe(self) -> Seen:
        count, data = self.count, np.frombuffer(self.native.observe(), np.int8)
        masks = count * (8 + math.prod(self.shape))
        return Seen(
            data[8 * count : masks].reshape(count, *self.shape),
            data[: 8 * count].view(np.float64),
            data[-2 * count : -count].view(np.bool_),
            data[-count:].view(np.bool_),
            data[masks : -2 * count].reshape(count, -1),
        )

    def render(self, index: int) -> NDArray[np.uint8]:
        width, height, pixels = self.native.render(index)
        return np.frombuffer(pixels, np.uint8).reshape(height, width, 3)

    def game(self, index: int) -> Game:
        return Game._of(self.native.replay(range(self.count)[index]), [])
