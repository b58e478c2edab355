"""Turns requests of the agent protocol into calls on a student's code, and back."""

from __future__ import annotations

import abc
import contextlib
import io
import json
import os
import random
import sys
import traceback
from collections.abc import Callable
from typing import Any

from . import courses, functions
from .console import Refusal

Json = dict[str, Any]
ENCODER = json.JSONEncoder(default=functions.plain)


def strict(line: str) -> str:
    """Python writes what JSON lacks. Infinity goes as text, and half of a surrogate pair as ?."""
    if "Infinity" not in line and "NaN" not in line and "\\ud" not in line:
        return line
    text = json.dumps(json.loads(line, parse_constant=str), ensure_ascii=False)
    return json.dumps(json.loads(text.encode(errors="replace")))


class Driver(abc.ABC):
    """Says {"ready": true} once the code is loaded for `start` or `call`, and after `end`."""

    def __init__(self, root: str, send: Callable[[str], object]) -> None:
        """`root` is the folder of the student's files."""
        self.root, self.send = root, send
        self.agent: Any = None
        self.failure: Json | None = None
        self.cell_error: BaseException | None = None

    @abc.abstractmethod
    def module(self) -> Any:
        """What has the agent and the functions."""

    @abc.abstractmethod
    def guard(self, work: Callable[[], Json | None]) -> Json | None:
        """Does the student's part of a request, and may give a failure in place of its reply."""

    def asides(self) -> Json:
        """What goes with each reply."""
        return {}

    def answer(self, request: Json) -> None:
        if "start" in request:
            self.failure = self.guard(lambda: self.start(request["start"]))
            self.reply({"ready": True})
        elif "observe" in request:
            self.reply(self.failure or self.guard(lambda: self.act(request["observe"])) or {})
        elif "call" in request:
            self.call(request["call"])
        else:
            self.reply(self.guard(lambda: self.end(request["end"]["score"])) or {"ready": True})

    def reply(self, reply: Json) -> None:
        asides = self.asides()
        whole = {**reply, **asides}
        # An action may stand alone, which is much quicker to write and to read.
        is_bare = len(whole) == 1 and isinstance(whole.get("action"), str)
        try:
            line = ENCODER.encode(whole["action"] if is_bare else whole)
        except Exception as error:  # noqa: BLE001 - the answer is the student's own object
            line = json.dumps({**self.describe(error), **asides})
        self.send(strict(line))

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

    def load(self, seed: int | None) -> Any:
        module = self.module()
        for generator in (random, sys.modules.get("numpy.random")):
            if seed is not None and generator:
                generator.seed(seed)
        return module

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
        """Without arguments it only loads the code, and looks for the function if one is named."""
        name = call["function"]

        def find() -> None:
            module = self.load(0)
            if name and not callable(getattr(module, name, None)):
                raise self.cell_error or Refusal("no-function", name)

        def run() -> Json:
            if "arguments" not in call:
                return {}
            return functions.call(getattr(self.module(), name), call["arguments"])

        failure = self.guard(find)
        self.reply({"ready": True})
        self.reply(failure or self.guard(run) or {})
