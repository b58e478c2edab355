"""Runs the agent that is named on the command line over stdin and stdout."""

import sys
import threading
import time

from .harness import REMARK_SECONDS, Harness


def serve() -> None:
    requests, replies, lock = sys.stdin, sys.stdout, threading.Lock()

    def send(line: str) -> None:
        with lock:
            # The marker tells it from whatever was written past sys.stdout.
            replies.write(f"\n\x1e{line}\n")
            replies.flush()

    def watch(thread: int) -> None:
        while True:
            time.sleep(REMARK_SECONDS)
            harness.remark(sys._current_frames().get(thread))

    harness = Harness(sys.argv[1], sys.argv[2], send)
    threading.Thread(target=watch, args=[threading.get_ident()], daemon=True).start()
    send("booted")
    for request in requests:
        harness.take(request)
