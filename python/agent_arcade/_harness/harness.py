"""Runs a student's file in a process that is all its own, where a failure only forfeits a game."""

from __future__ import annotations

import json
import random
import sys
import time
from collections.abc import Callable
from types import FrameType, ModuleType

from . import loader
from .console import MAX_PRINTED, Input, Output
from .driver import Driver, Json, strict

# A request that takes longer than this is reported on, in case that it never ends.
REMARK_SECONDS = 0.05


class Harness(Driver):
    def __init__(self, main: str, root: str, send: Callable[[str], object]) -> None:
        super().__init__(root, send)
        self.main = main
        self.loaded: ModuleType | None = None
        self.busy_since: float | None = None
        self.output = sys.stdout = sys.stderr = Output()
        sys.stdin = Input()
        loader.prepare(main, root)

    def take(self, line: str) -> None:
        self.answer(json.loads(line))

    def module(self) -> ModuleType:
        if not self.loaded:
            random.seed(0)
            self.loaded = loader.load(self.main, self.note_cell_error)
        return self.loaded

    def guard(self, work: Callable[[], Json | None]) -> Json | None:
        self.busy_since = time.monotonic()
        try:
            reply = work()
            # A student may have put a buffered wrapper around it.
            sys.stdout.flush()
            return reply
        except BaseException as error:  # noqa: BLE001 - even exit() only forfeits a game
            return self.describe(error)
        finally:
            self.busy_since = None

    def asides(self) -> Json:
        self.output.room = MAX_PRINTED
        return {"printed": self.output.take()}

    def remark(self, frame: FrameType | None) -> None:
        """Says where a slow request is, and what it has printed. `frame` is the one that runs."""
        since = self.busy_since
        if since is not None and time.monotonic() - since >= REMARK_SECONDS:
            while frame and not self.is_own(frame.f_code.co_filename):
                frame = frame.f_back
            place = frame and self.place(frame.f_code.co_filename, frame.f_lineno)
            remark = {"remark": True, "place": place, "printed": self.output.take()}
            self.send(strict(json.dumps(remark)))

    def note_cell_error(self, error: BaseException) -> None:
        self.cell_error = self.cell_error or error
        self.output.room = MAX_PRINTED
        self.output.unsent.append(self.describe(error)["trace"])
