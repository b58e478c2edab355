"""Runs the agent that is named on the command line over stdin and stdout."""

import io
import sys

from agent_arcade.harness import Harness

requests, replies = sys.stdin, sys.stdout


def send(line: str) -> None:
    # The marker tells it from whatever was written past sys.stdout.
    replies.write(f"\n\x1e{line}\n")
    replies.flush()


# An agent that calls input() or exit() must not read or close the protocol.
sys.stdin = io.StringIO()
harness = Harness(sys.argv[1], send)
for request in requests:
    harness.take(request)
