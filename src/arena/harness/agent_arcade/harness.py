"""Turns lines of the agent protocol into calls on a student's code, and back."""

from __future__ import annotations

import contextlib
import io
import json
import os
import random
import sys
import time
import traceback
from collections.abc import Callable
from types import FrameType, ModuleType
from typing import Any

from . import courses, functions, loader
from .console import MAX_PRINTED, Input, Output, Refusal

# A request that takes longer than this is reported on, in case that it never ends.
REMARK_SECONDS = 0.05
Json = dict[str, Any]


def strict(line: str) -> str:
    """Python writes what JSON lacks. Infinity goes as text, and half of a surrogate pair as ?."""
    if "Infinity" not in line and "NaN" not in line and "\\ud" not in line:
        return line
    text = json.dumps(json.loads(line, parse_constant=str), ensure_ascii=False)
    return json.dumps(json.loads(text.encode(errors="replace")))


class Harness:
    """Says {"ready": true} once the code is loaded for `start` or `call`, and after `end`."""

    def __init__(self, main: str, root: str, send: Callable[[str], object]) -> None:
        self.main, self.root, self.send = main, root, send
        self.module: ModuleType | None = None
        self.agent: Any = None
        self.failure: Json | None = None
        self.cell_error: BaseException | None = None
        self.busy_since: float | None = None
        self.output = sys.stdout = sys.stderr = Output()
        sys.stdin = Input()
        loader.prepare(main, root)

    def take(self, line: str) -> None:
        request = json.loads(line)
        if "start" in request:
            self.failure = self.guard(lambda: self.start(request["start"]))
            self.reply({"ready": True})
        elif "observe" in request:
            self.reply(self.failure or self.guard(lambda: self.act(request["observe"])) or {})
        elif "call" in request:
            self.call(request["call"])
        else:
            self.reply(self.guard(lambda: self.end(request["end"]["score"])) or {"ready": True})

    def remark(self, frame: FrameType | None) -> None:
        """Says where a slow request is, and what it has printed. `frame` is the one that runs."""
        since = self.busy_since
        if since is not None and time.monotonic() - since >= REMARK_SECONDS:
            while frame and not self.is_own(frame.f_code.co_filename):
                frame = frame.f_back
            place = frame and self.place(frame.f_code.co_filename, frame.f_lineno)
            remark = {"remark": True, "place": place, "printed": self.output.take()}
            self.send(strict(json.dumps(remark)))

    def reply(self, reply: Json) -> None:
        printed = self.output.take()
        self.output.room = MAX_PRINTED
        try:
            line = json.dumps({**reply, "printed": printed}, default=functions.plain)
        except Exception as error:  # noqa: BLE001 - the answer is the student's own object
            line = json.dumps({**self.describe(error), "printed": printed})
        self.send(strict(line))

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

    def is_own(self, file: str) -> bool:
        return file.startswith(self.root + os.sep)

    def place(self, file: str, line: int | None) -> Json:
        return {"file": file[len(self.root) + 1 :].replace(os.sep, "/"), "line": line or 0}

    def describe(self, error: BaseException) -> Json:
        """With the lines of the traceback that are the student's own."""
        frames = [
            frame
            for frame in traceback.extract_tb(error.__traceback__)
            if self.is_own(frame.filename)
        ]
        place = self.place(frames[-1].filename, frames[-1].lineno) if frames else None
        text = str(error)
        if isinstance(error, SyntaxError) and self.is_own(error.filename or ""):
            place, text = self.place(error.filename or "", error.lineno), error.msg
        failure: Json = {"text": f"{type(error).__name__}: {text}", **(place or {})}
        last = traceback.format_exception_only(type(error), error)
        if isinstance(error, Refusal):
            failure, last = {"kind": error.kind, "text": error.text}, []
        elif isinstance(error, ModuleNotFoundError) and sys.platform == "emscripten":
            failure = {"kind": "package", "text": error.name or ""}
        steps = traceback.StackSummary.from_list(frames).format()
        trace = "".join(["Traceback (most recent call last):\n", *steps, *last] if steps else last)
        return {"error": failure, "place": place, "trace": trace.replace(self.root + os.sep, "")}

    def load(self, seed: int | None) -> ModuleType:
        if not self.module:
            random.seed(0)
            self.module = loader.load(self.main, self.note_cell_error)
        for name in ("random", "numpy.random"):
            if seed is not None and name in sys.modules:
                sys.modules[name].seed(seed)
        return self.module

    def note_cell_error(self, error: BaseException) -> None:
        self.cell_error = self.cell_error or error
        self.output.room = MAX_PRINTED
        self.output.unsent.append(self.describe(error)["trace"])

    def start(self, start: Json) -> None:
        is_again = "try" in start and self.agent is not None
        module = self.load(None if is_again else start["random"])
        if not is_again:
            previous, self.agent = self.agent, None
            if isinstance(previous, courses.PyAgent):
                previous.call("Destructor")
            self.agent = courses.build(module, start["options"])
        if self.agent is None:
            raise self.cell_error or Refusal("no-agent")
        if isinstance(self.agent, courses.Holder):
            self.agent.call("Initialize")
        for past in start.get("history", []):
            self.recall(past["observation"], past["action"])

    def recall(self, observation: Json, action: str) -> None:
        with contextlib.redirect_stdout(io.StringIO()):
            if hasattr(self.agent, "recall"):
                self.agent.recall(observation, action)
            elif str(self.act(observation)["action"]).strip().lower() != action:
                raise Refusal("takeover")

    def act(self, observation: Json) -> Json:
        answer = self.agent.act(observation)
        if not isinstance(answer, dict):
            return {"action": answer}
        return {key: answer.get(key) for key in ("action", "reason", "marks")}

    def end(self, score: int) -> None:
        if hasattr(self.agent, "end"):
            self.agent.end(score)

    def call(self, call: Json) -> None:
        name, work = call["function"], list[int]()
        arguments = [functions.argument(each, work) for each in call["arguments"]]

        def find() -> None:
            if not callable(getattr(self.load(0), name, None)):
                raise self.cell_error or Refusal("no-function", name)

        def run() -> Json:
            value = getattr(self.module, name)(*arguments)
            return {"value": value, "work": len(work), "touched": sorted(set(work))}

        failure = self.guard(find)
        self.reply({"ready": True})
        self.reply(failure or self.guard(run) or {})
