import base64
import json
import os
import platform
import random
import shutil
import signal
import subprocess
import sys
import threading
import zipfile
import zlib
from pathlib import Path

import pytest

import agent_arcade as arcade

ROOT = Path(__file__).parents[2]
SOLUTIONS = ROOT / "tests/fixtures/solutions"


def command_line(*arguments, check=True):
    command = [sys.executable, "-m", "agent_arcade", *map(str, arguments), "--json"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=check)
    return json.loads(done.stdout) if check else done


class Lucky:
    def act(self, seen):
        return {"action": random.choice(seen["legal"]), "reason": "<b>Luck</b>"}


def test_results_have_the_command_lines_keys_and_values(tmp_path):
    printed = command_line("run", "snake", "--agent=careful", "--seed=7", "--set=size=8x6")
    game = arcade.play("snake", "careful", seed=7, size=(8, 6))
    assert {key: getattr(game, key) for key in printed} == printed
    game.save(tmp_path / "game.json")
    assert command_line("replay", tmp_path / "game.json") == printed

    file = tmp_path / "lucky.py"
    file.write_text(
        "import random\nfrom agent_arcade import play\nfrom othello import legal_moves\n"
        "class Agent:\n def act(self, s): return random.choice(legal_moves(s['board'], s['turn']))"
    )
    [row] = command_line("bench", "othello", "--agent", file, "--games=6", "--time-limit=20")
    del row["agent"], row["cpu_seconds"]
    for agent in (Lucky, file, str(file)):
        standing = arcade.evaluate("othello", agent, games=6)
        assert {key: getattr(standing, key) for key in row} == row


RECORDER = """
import random
from pathlib import Path
ANSWERS = [str, lambda move: {"action": move}, lambda move: {"action": move, "reason": 1e999}]
def note(*seen):
    with Path(__file__).with_suffix(".log").open("a") as log:
        print(repr(seen), file=log)
class Agent:
    def __init__(self, options): note(options)
    def end(self, score): note(score)
    def act(self, seen):
        note(seen, random.random())
        move = random.choice(seen.get("legal") or MOVES)
        seen.clear()
        return random.choice(ANSWERS)(move)
"""


@pytest.mark.parametrize(
    ("game", "options", "moves"),
    [
        ("othello", {"opponent": "random"}, ""),
        ("tictactoe", {"opponent": "random"}, ""),
        ("snake", {"walls": 3}, "up left"),
        ("wumpus", {}, "forward left shoot climb"),
    ],
)
def test_a_class_sees_the_same_as_on_the_command_line(tmp_path, game, options, moves):
    file, log = tmp_path / "recorder.py", tmp_path / "recorder.log"
    file.write_text(f"{RECORDER}MOVES = {moves.split()}")
    flags = [f"--set={name}={value}" for name, value in options.items()]
    [row] = command_line("bench", game, "--agent", file, "--games=3", "--time-limit=20", *flags)
    seen = log.read_text()
    log.unlink()
    assert arcade.evaluate(game, file, games=3, **options).mean_score == row["mean_score"]
    assert log.read_text() == seen and seen.count("\n") >= 9 and row["forfeits"] == 0


@pytest.mark.parametrize("answer", ["", 'é"\\', "\ud800", "NaN", None, 7, float("inf"), {"a1"}])
def test_a_bad_answer_forfeits_as_on_the_command_line(tmp_path, answer):
    file = tmp_path / "bad.py"
    file.write_text(f"from math import inf\nclass Agent:\n def act(self, _): return {answer!a}")
    [row] = command_line("bench", "othello", "--agent", file, "--games=1", "--time-limit=20")
    with pytest.warns(UserWarning) as warned:
        arcade.evaluate("othello", file, games=1)
    assert [str(warning.message) for warning in warned] == [row["error"]]


def test_an_inherited_constructor_is_given_the_options():
    class Base(Lucky):
        def __init__(self, options):
            given.append(options["side"])

    given = []
    arcade.play("othello", type("Child", (Base,), {}), opponent="random")
    assert given == ["black"]


def test_ones_own_agent_can_be_the_opponent_and_leaves_the_callers_random_numbers_alone():
    state = random.getstate()
    assert arcade.evaluate("othello", "alphabeta:depth=2", games=6, opponent=Lucky).wins >= 4
    assert arcade.play("othello", Lucky, seed=1, opponent=Lucky).cause == "discs"
    assert random.getstate() == state


def test_an_exception_is_raised_with_its_traceback_and_an_illegal_move_forfeits():
    class Broken:
        def act(self, seen):
            return seen["typo"]

    class Illegal:
        def act(self, seen):
            return "a1"

    for run in (arcade.play, arcade.evaluate):
        with pytest.raises(KeyError) as raised:
            run("wumpus", Broken)
        assert raised.traceback[-1].name == "act"
    with pytest.warns(UserWarning, match="a1"):
        assert arcade.play("othello", Illegal).cause == "forfeit"


@pytest.mark.parametrize(
    ("arguments", "options", "named"),
    [
        (("chess", "random"), {}, "chess"),
        (("snake", "nobody"), {}, "planner"),
        (("snake", "missing.py"), {}, "missing.py"),
        (("snake", 3), {}, "class"),
        (("snake", json), {}, "has no agent"),
        (("othello", Lucky()), {}, "give the class"),
        (("snake", "random"), {"size": 2}, "size"),
        (("snake", "random"), {"sise": 9}, "sise"),
        (("snake", "random"), {"seed": -1}, "4294967295"),
        (("snake", "random"), {"seed": 1.5}, "seed"),
        (("snake", "random"), {"games": 0}, "games"),
        (("snake", "random"), {"opponent": Lucky}, "opponent"),
    ],
)
def test_a_bad_argument_is_named(arguments, options, named):
    for run in (arcade.play, arcade.evaluate):
        with pytest.raises(ValueError, match=named):
            run(*arguments, **options)


@pytest.mark.skipif(os.name == "nt", reason="it needs an alarm")
def test_ctrl_c_stops_a_built_in_agent_in_the_middle_of_a_move():
    previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.2)
    with pytest.raises(KeyboardInterrupt):
        arcade.play("othello", "alphabeta:depth=12,pruning=0")
    signal.signal(signal.SIGALRM, previous)


def test_games_can_be_played_on_other_threads():
    scores = []
    thread = threading.Thread(target=lambda: scores.append(arcade.play("wumpus", "logic", 1).score))
    thread.start()
    thread.join()
    assert scores == [arcade.play("wumpus", "logic", 1).score]


def test_an_assignment_is_checked_as_the_grader_does(tmp_path):
    assert arcade.check("search", SOLUTIONS / "search.py", question=3).points == 3
    (tmp_path / "mine.py").write_text("def bfs(problem):\n    return 1 / 0\n")
    marks = arcade.check("search", tmp_path / "mine.py")
    assert not marks and (marks.points, marks.max_points) == (0, 10)
    assert "line 2, in bfs" in repr(marks) and "no function ucs" in repr(marks)
    with pytest.raises(ValueError, match="question"):
        arcade.check("search", tmp_path / "mine.py", question=5)


def test_a_link_fits_any_game():
    game = arcade.play("wumpus", "logic")
    address, packed = game.link("https://x.example/a/index.html?b").split("load=replay1.")
    assert address == "https://x.example/a/?game=wumpus&"
    unpacked = zlib.decompress(base64.urlsafe_b64decode(packed + "=="))
    assert json.loads(unpacked) == json.loads(game.replay)
    assert "?game=snake#load=" in arcade.play("snake", "shortcut", 1, size=32).link()


def test_the_readmes_example_runs(tmp_path):
    for name in ("README.md", "README.zh-CN.md", "docs/python.md"):
        example = (ROOT / name).read_text(encoding="utf-8").split("```python\n")[1].split("```")[0]
        done = subprocess.run(
            [sys.executable, "-c", example], cwd=tmp_path, capture_output=True, check=True
        )
        assert done.stdout and not done.stderr


@pytest.mark.skipif(
    (sys.platform, platform.machine()) != ("linux", "x86_64"), reason="it needs x86-64 Linux"
)
def test_the_gradescope_autograder_marks_a_submission(tmp_path):
    command_line("autograder", "--assignment=search", "--seed=918273", "--out", tmp_path / "a.zip")
    zipfile.ZipFile(tmp_path / "a.zip").extractall(tmp_path / "source")
    (tmp_path / "source/run_autograder").rename(tmp_path / "run_autograder")
    for folder in ("submission", "results"):
        (tmp_path / folder).mkdir()
    command, results = ["bash", tmp_path / "run_autograder"], tmp_path / "results/results.json"
    empty = subprocess.run(command, check=False, capture_output=True)
    assert b"NOT GRADED" in empty.stderr and not results.exists()
    (tmp_path / "submission/hw.py").write_bytes((SOLUTIONS / "search.py").read_bytes())
    subprocess.run(command, check=True, capture_output=True)
    assert json.loads(results.read_bytes())["score"] == 10


def test_the_command_line_keeps_its_exit_statuses():
    assert command_line("run", "chess", "--agent=x", check=False).returncode == 1
    assert command_line("run", check=False).returncode == 2


def test_the_harness_stands_alone_under_the_packages_name(tmp_path):
    """So the page runs it, which has none of the rest."""
    shutil.copytree(Path(arcade.__file__).parent / "_harness", tmp_path / "agent_arcade")
    modules = [file.stem for file in (tmp_path / "agent_arcade").glob("[a-z]*.py")]
    assert "browser" in modules
    code = f"from agent_arcade import *; from agent_arcade import {', '.join(modules)}; play()"
    command = [sys.executable, "-S", "-E", "-c", code]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert "RuntimeError: games cannot be started here" in done.stderr
