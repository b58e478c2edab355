"""A student's code in the caller's own process, where debuggers and tracebacks work."""

from __future__ import annotations

import bdb
import contextlib
import inspect
import os
import random
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

from ._harness import courses
from ._harness.console import Refusal
from ._harness.driver import Driver, Json
from ._harness.loader import compile_text, decode

NEEDED = (
    "an agent is a built-in one's name, a class with act(self, observation), "
    "or a module or .py file that has such a class Agent"
)


def is_own(agent: object) -> bool:
    return not isinstance(agent, str) or agent.lower().endswith(".py")


class Player(Driver):
    def __init__(self, code: Any, catches: bool) -> None:
        """Unless it `catches` them, the student's exceptions reach the caller."""
        self.replies: list[str] = []
        self.catches, self.code = catches, code
        self.file = os.path.abspath(code) if isinstance(code, (str, os.PathLike)) else ""
        if self.file:
            self.name, self.code = os.fspath(code), None
            if not os.path.isfile(self.file):
                raise ValueError(f"there is no file {self.name}")
        elif isinstance(code, ModuleType):
            self.name = code.__name__
        elif not any(hasattr(code, method) for method in ("act", "getAction", "Process")):
            raise ValueError(f"{NEEDED}, and {code!r} is none of these")
        elif inspect.isclass(code):
            self.name, self.code = code.__name__, SimpleNamespace(Agent=code, MyAI=code)
        else:
            raise ValueError(f"give the class {type(code).__name__}, since each game builds its own")
        source = self.file or getattr(code, "__file__", None) or "."
        super().__init__(os.path.dirname(os.path.abspath(source)), self.replies.append)

    def ask(self, request: Json) -> list[str]:
        self.replies.clear()
        self.answer(request)
        return self.replies

    def module(self) -> Any:
        if self.code is None:
            module = sys.modules["submission"] = ModuleType("submission")
            module.__file__ = self.file
            exec(compile_text(decode(Path(self.file).read_bytes()), self.file), vars(module))  # noqa: S102
            self.code = module
        return self.code

    def guard(self, work: Callable[[], Json | None]) -> Json | None:
        try:
            return work()
        except (Exception, Refusal) as error:
            if isinstance(error, Refusal) and not self.catches:
                raise ValueError(f"{self.name} has no agent: {NEEDED}") from None
            if not self.catches or isinstance(error, bdb.BdbQuit):
                raise
            return self.describe(error)

    @contextlib.contextmanager
    def surroundings(self) -> Iterator[None]:
        """A file imports what lies beside it, and what its course's simulator would have."""
        if not self.file:
            yield
            return
        missing = {
            name: module
            for name, module in courses.modules().items()
            if name not in sys.modules and f"{name}.py" not in os.listdir(self.root)
        }
        sys.path.insert(0, self.root)
        sys.modules.update(missing)
        try:
            yield
        finally:
            sys.path.remove(self.root)
            for name in missing:
                sys.modules.pop(name, None)


@contextlib.contextmanager
def own_random_numbers() -> Iterator[None]:
    """Each game seeds these, as on the command line. The caller gets them back as they were."""
    numpy = sys.modules.get("numpy.random")
    states = random.getstate(), numpy.get_state() if numpy else None
    try:
        yield
    finally:
        random.setstate(states[0])
        if numpy:
            numpy.set_state(states[1])
