import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import agent_arcade.gym
import agent_arcade.pettingzoo
from agent_arcade import play

CASES = [
    ("Snake", "careful", {"size": "9x6"}),
    ("Wumpus", "bayes", {"rules": "uci"}),
    ("Othello", "greedy", {"side": "white", "opening": 3, "opponent": "random"}),
]


def make(name, **options):
    return gymnasium.make(f"AgentArcade/{name}-v0", **options)


@pytest.mark.parametrize(("name", "agent", "options"), CASES)
def test_an_environment_is_the_game_of_the_same_seed(name, agent, options):
    check_env(make(name, render_mode="rgb_array", **options).unwrapped)
    env = make(name, **options).unwrapped
    for seed in (0, 5, 2**32 - 1):
        game, total = play(name, agent, seed, **options), 0
        _, info = env.reset(seed=seed)
        while env.game().steps < game.steps:
            action = env.action_names.index(game.actions[env.game().steps])
            assert info["action_mask"][action] or name == "Snake"
            _, reward, terminated, truncated, info = env.step(action)
            total += reward
        assert (terminated or truncated) and total == game.score
        assert env.game().actions == game.actions


@pytest.mark.parametrize(("name", "agent", "options"), CASES)
def test_the_vector_is_so_many_single_environments(name, agent, options):
    many = gymnasium.make_vec(f"AgentArcade/{name}-v0", 3, **options)
    assert isinstance(many, agent_arcade.gym.VectorEnv)
    singles, seeds, ended = [make(name, **options) for _ in range(3)], [7, 8, 9], [False] * 3
    first, info = many.reset(seed=7)
    assert np.array_equal(first, [env.reset(seed=seed)[0] for env, seed in zip(singles, seeds)])
    kept, generator = first.copy(), np.random.default_rng(0)
    for _ in range(150):
        actions = (generator.random(info["action_mask"].shape) + info["action_mask"]).argmax(1)
        seen, rewards, terminated, truncated, info = many.step(actions)
        for index, env in enumerate(singles):
            seeds[index] += 3 * ended[index]
            if ended[index]:
                expected = (env.reset(seed=seeds[index])[0], 0, False, False)
            else:
                expected = env.step(actions[index])[:4]
            assert np.array_equal(seen[index], expected[0])
            assert (rewards[index], terminated[index], truncated[index]) == expected[1:]
            ended[index] = expected[2] or expected[3]
    assert min(seeds) > 9 and np.array_equal(first, kept)


def test_observations_and_pictures_show_the_board():
    env = make("Snake", size="10x5", render_mode="rgb_array")
    (head, body, tail, food), info = env.reset(seed=1)
    assert [np.argwhere(head).tolist(), np.argwhere(tail).tolist()] == [[[2, 5]], [[2, 3]]]
    assert (body.sum(), food.sum(), info["action_mask"].tolist()) == (3, 1, [1, 1, 0, 1])
    red, _, blue = env.render()[200, 180].tolist()
    assert blue > 200 > red


def test_an_illegal_move_forfeits_and_a_stall_truncates():
    env = make("Othello")
    env.reset(seed=0)
    assert env.step(0)[1:4] == (-64, True, False)
    env = make("Snake", size=10, edges="wrap")
    env.reset(seed=1)
    while not any(ends := env.step(3)[2:4]):
        pass
    assert ends == (False, True)


def test_bad_arguments_are_value_errors():
    one, many = make("Snake").unwrapped, gymnasium.make_vec("AgentArcade/Snake-v0", 2)
    two = agent_arcade.pettingzoo.othello()
    for env in (one, many, two):
        env.reset(seed=1)
    for bad in [
        lambda: make("Snake", size=1),
        lambda: make("Snake", seed=1),
        lambda: gymnasium.make_vec("AgentArcade/Snake-v0", 0),
        lambda: one.reset(seed=2**32),
        *(lambda action=action: one.step(action) for action in (4, -1, 256, 1.5, "up", [1, 2])),
        lambda: many.step([1]),
        lambda: two.step(0),
        lambda: two.step(None),
    ]:
        with pytest.raises(ValueError):
            bad()


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_pettingzoo():
    api_test(agent_arcade.pettingzoo.othello(opening=3, render_mode="rgb_array"), num_cycles=200)
    seed_test(lambda: agent_arcade.pettingzoo.othello(opening=4))
    env, game = agent_arcade.pettingzoo.othello(), play("othello", "greedy", 3)
    env.reset()
    moves, ends = iter(move for move in game.actions if move != "pass"), {}
    for side in env.agent_iter():
        seen, reward, terminated, *_ = env.last()
        if terminated:
            ends[side] = reward, int(seen["observation"][0].sum() - seen["observation"][1].sum())
        env.step(None if terminated else env.action_names.index(next(moves)))
    assert ends == {"black": (game.score,) * 2, "white": (-game.score,) * 2}
