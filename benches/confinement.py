"""Measures what the sandbox costs: python3 benches/confinement.py target/release/arcade"""

import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

STARTERS = Path(__file__).parent.parent / "src/games/wumpus/starters"
ROUNDS = 5
BUDGET = 1.2
# A starter, how many students hand it in, and how many games each plays.
CLASSES = [
    ("wumpus_agent.py", 30, 100),
    ("wumpus_agent.js", 30, 100),
    ("wumpus_agent.py", 30, 1),
    ("wumpus_agent.py", 2, 5000),
]


def cpu_seconds(command: list[str]) -> float:
    """Of the command and all that it starts."""
    # Only the sandbox goes past a shim such as pyenv's, which would flatter it.
    path = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, env={**os.environ, "PATH": path}, capture_output=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if b"forfeited" in done.stderr:
        sys.exit(done.stderr.decode())
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def measure(arcade: str, starter: str, students: int, games: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        for student in range(students):
            shutil.copy(STARTERS / starter, Path(folder, f"{student}{Path(starter).suffix}"))
        command = [arcade, "grade", "wumpus", folder, f"--games={games}", "--seed=918273"]
        pairs = [
            (cpu_seconds(command), cpu_seconds([*command, "--no-sandbox"])) for _ in range(ROUNDS)
        ]
    ratio = statistics.median(confined / free for confined, free in pairs)
    free = statistics.median(free for _, free in pairs)
    print(f"{students} of {starter}, {games} games each: {ratio:.2f} times {free:.2f} s")
    return ratio


if __name__ == "__main__":
    ratios = [measure(sys.argv[1], *each) for each in CLASSES]
    sys.exit(max(ratios) >= BUDGET)
