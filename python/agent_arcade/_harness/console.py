"""What stands in for the terminal while a student's code runs."""

from __future__ import annotations

import io
from collections import deque
from typing import Any, NoReturn

MAX_PRINTED = 100_000


class Refusal(BaseException):
    """A failure that the referee has words for. Not an Exception, so an agent cannot swallow it."""

    def __init__(self, kind: str, text: str = "") -> None:
        super().__init__(kind)
        self.kind, self.text = kind, text


class Output(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self) -> None:
        # A deque, since another thread may take from it at any moment.
        self.unsent: deque[str] = deque()
        self.room = MAX_PRINTED
        self.buffer = Bytes(self)

    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        self.unsent.append("" + text[: max(self.room, 0)])
        self.room -= len(text)
        if self.room < 0:
            raise Refusal("flood")
        return len(text)

    def close(self) -> None:
        """It outlives any wrapper that a student puts around it."""

    def reconfigure(self, **_: object) -> None:
        """Students call this on sys.stdout so that Windows prints Chinese."""

    def take(self) -> str:
        return "".join([self.unsent.popleft() for _ in range(len(self.unsent))])


class Bytes(io.RawIOBase):
    """sys.stdout.buffer."""

    def __init__(self, output: Output) -> None:
        self.output = output

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.output.write(bytes(data).decode("utf-8", "replace"))
        return len(data)

    def close(self) -> None:
        """As for Output."""


class Input(io.StringIO):
    """Nobody is at the keyboard."""

    def read(self, *_: object) -> NoReturn:
        raise Refusal("input")

    def readline(self, *_: object) -> NoReturn:
        raise Refusal("input")
