"""What only the Python of the page needs."""

from __future__ import annotations

import functools
import importlib
import signal
import sys
from collections.abc import Callable

from .harness import Harness


def cache_in_python() -> None:
    """The lru_cache in C recurses on the browser's small stack. The one in Python does not."""
    modules = vars(sys)["modules"]
    hidden = {name: modules.pop(name) for name in ("functools", "_functools")}
    modules["_functools"] = None
    plain = importlib.import_module("functools")
    modules.update(hidden)
    vars(functools).update(lru_cache=plain.lru_cache, cache=plain.cache)


def start(main: str, root: str, send: Callable[[str], object]) -> Callable[[str], None]:
    """There are no threads here. The worker raises a signal now and then instead."""
    harness = Harness(main, root, send)
    signal.signal(signal.SIGINT, lambda _, frame: harness.remark(frame))
    return harness.take
