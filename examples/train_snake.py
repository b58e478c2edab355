"""Trains a snake with Stable-Baselines3, and saves its best game as a page.

It needs `pip install stable-baselines3`, and takes a minute or two on one core.
"""

from __future__ import annotations

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

import agent_arcade
import agent_arcade.gym

SIZE, SIGHT = 10, 2
TEST_SEED, TEST_GAMES = 5_000_000, 100


class AroundTheHead(gymnasium.ObservationWrapper[Any, int, Any]):
    """A small network learns much faster from what is near the head than from the whole board."""

    def __init__(self, env: gymnasium.Env[Any, int]) -> None:
        super().__init__(env)
        self.observation_space = gymnasium.spaces.Box(-1, 1, ((2 * SIGHT + 1) ** 2 + 2,))

    def observation(self, observation: Any) -> NDArray[np.float32]:
        head, body, _, food = observation
        y, x = divmod(head.argmax(), SIZE)
        walls = np.ones((SIZE + 2 * SIGHT,) * 2, np.float32)
        walls[SIGHT:-SIGHT, SIGHT:-SIGHT] = body
        near = walls[y : y + 2 * SIGHT + 1, x : x + 2 * SIGHT + 1]
        toward_food = np.sign(np.subtract(divmod(food.argmax(), SIZE), (y, x)))
        return np.append(near, toward_food).astype(np.float32)


def make() -> Any:
    return AroundTheHead(gymnasium.make("AgentArcade/Snake-v0", size=SIZE))


model = PPO("MlpPolicy", make_vec_env(make, 8, seed=0), n_steps=256, batch_size=256, seed=0)
model.learn(300_000)

env, games = make(), []
for seed in range(TEST_SEED, TEST_SEED + TEST_GAMES):
    (observation, _), is_over = env.reset(seed=seed), False
    while not is_over:
        action, _ = model.predict(observation, deterministic=True)
        observation, _, terminated, truncated, _ = env.step(action)
        is_over = terminated or truncated
    games.append(env.unwrapped.game())

chance = agent_arcade.evaluate("snake", "random", TEST_GAMES, TEST_SEED, size=SIZE)
print(f"PPO eats {np.mean([game.score for game in games]):.1f}, and random {chance.mean_score:.1f}.")
max(games, key=lambda game: game.score).save("snake.html")
print("Open snake.html to watch its best game.")
