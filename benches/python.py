"""Measures the installed Python package on one core, beside PufferLib and OpenSpiel if present."""

from __future__ import annotations

import importlib.util
import random
import statistics
import time
from collections.abc import Callable

import gymnasium
import numpy as np

import agent_arcade
import agent_arcade.gym

COUNT, ROUNDS, SECONDS = 1024, 5, 1.0
ACTIONS = np.random.default_rng(0).integers(4, size=(256, COUNT))
# It does some work, and says how many steps or games that was.
Work = Callable[[], int]


def stepping(step: Callable[..., object]) -> Work:
    def work() -> int:
        for actions in ACTIONS:
            step(actions)
        return int(ACTIONS.size)

    return work


def our_snake() -> Work:
    env = gymnasium.make_vec("AgentArcade/Snake-v0", COUNT, size=10)
    env.reset(seed=0)
    return stepping(env.step)


def pufferlib_snake() -> Work:
    from pufferlib.ocean.snake.snake import Snake

    # One snake and one food on each board. Its walls are as thick as the snake's sight.
    env = Snake(num_envs=COUNT, width=20, height=20, num_snakes=1, num_food=1, vision=5)
    env.reset()
    return stepping(env.step)


def our_othello() -> Work:
    return lambda: agent_arcade.evaluate("othello", "random", 500, opponent="random").games


def our_othello_by_move() -> Work:
    class Random:
        def act(self, seen: dict[str, list[str]]) -> str:
            return random.choice(seen["legal"])

    return lambda: agent_arcade.evaluate("othello", Random, 50, opponent=Random).games


def our_othello_in_numpy() -> Work:
    env = gymnasium.make_vec("AgentArcade/Othello-v0", COUNT, opponent="random")
    generator, (_, seen) = np.random.default_rng(0), env.reset(seed=0)

    def work() -> int:
        nonlocal seen
        chances = generator.random(seen["action_mask"].shape, np.float32) + seen["action_mask"]
        _, _, terminated, _, seen = env.step(chances.argmax(axis=1))
        return int(terminated.sum())

    return work


def open_spiel_othello() -> Work:
    import pyspiel

    game = pyspiel.load_game("othello")
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in (0, 1)]
    return lambda: bool(pyspiel.evaluate_bots(game.new_initial_state(), bots, 0))


def open_spiel_othello_by_move() -> Work:
    import pyspiel

    game = pyspiel.load_game("othello")

    def work() -> int:
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))
        return 1

    return work


def rate(work: Work) -> float:
    began, done = time.perf_counter(), 0
    while time.perf_counter() - began < SECONDS:
        done += work()
    return done / (time.perf_counter() - began)


for title, ours, package, theirs in [
    ("Snake on 10×10, steps", our_snake, "pufferlib", pufferlib_snake),
    ("Othello, built-in random players, games", our_othello, "pyspiel", open_spiel_othello),
    ("Othello, one side by NumPy, games", our_othello_in_numpy, "pyspiel", open_spiel_othello),
    ("Othello, moves by Python, games", our_othello_by_move, "pyspiel", open_spiel_othello_by_move),
]:
    works = [ours(), *([theirs()] if importlib.util.find_spec(package) else [])]
    rounds = [[rate(work) for work in works] for _ in range(ROUNDS)]
    own, *peer = map(statistics.median, zip(*rounds))
    beside = f"{own / peer[0]:.2f} times {package}'s {peer[0]:,.0f}" if peer else f"no {package}"
    print(f"{title} a second: {own:,.0f}, {beside}")
