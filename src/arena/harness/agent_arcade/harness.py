"""Turns lines of the agent protocol into calls on a student's class, and back."""

from __future__ import annotations

import contextlib
import importlib.machinery
import importlib.util
import io
import json
import os
import random
import sys
import traceback
from collections.abc import Callable
from types import CodeType, ModuleType
from typing import Any

from . import courses, othello

MAX_PRINTED = 100_000
Json = dict[str, Any]


class Refusal(BaseException):
    """Not an Exception, so that an agent's own handlers do not swallow it."""


class Printed(io.StringIO):
    def write(self, text: str) -> int:
        room = MAX_PRINTED - self.tell()
        super().write(text[:room])
        if len(text) > room:
            raise Refusal("flood")
        return len(text)

    def reconfigure(self, **_: object) -> None:
        """Students call this on sys.stdout so that Windows prints Chinese."""

    def take(self) -> str:
        text = self.getvalue()
        self.seek(0)
        self.truncate()
        return text


def compile_source(_loader: object, data: bytes, path: str, *_: object, **__: object) -> CodeType:
    """Python refuses a file with comments in GBK, as Windows in China saves them."""
    try:
        text = importlib.util.decode_source(data)
    except (SyntaxError, UnicodeDecodeError):
        text = data.decode("gb18030", "replace")
    return compile(text, path, "exec", dont_inherit=True)


class Harness:
    """Answers `start` with {"ready": true}, and `observe` with an action or an error."""

    def __init__(self, main: str, send: Callable[[str], object]) -> None:
        self.main, self.folder, self.send = main, os.path.dirname(main), send
        self.module: ModuleType | None = None
        self.agent: Any = None
        self.failure: Json | None = None
        self.printed = sys.stdout = sys.stderr = Printed()
        os.chdir(self.folder)
        sys.path.insert(0, self.folder)
        vars(importlib.machinery)["SourceFileLoader"].source_to_code = compile_source
        for name, module in {"othello": othello, **courses.modules()}.items():
            own = f"{name}.py"
            if own not in os.listdir() or own == os.path.basename(main):
                sys.modules[name] = module

    def take(self, line: str) -> None:
        request = json.loads(line)
        if "start" in request:
            self.failure = self.guard(self.start, request["start"])
            self.send('{"ready":true}')
        elif "observe" in request:
            self.answer(self.failure or self.guard(self.act, request["observe"]) or {})
        else:
            self.guard(self.end, request["end"]["score"])

    def answer(self, reply: Json) -> None:
        printed = self.printed.take()
        try:
            line = json.dumps({**reply, "printed": printed}, default=str, allow_nan=False)
        except (TypeError, ValueError, RecursionError) as error:
            line = json.dumps({"error": self.describe(error), "printed": printed})
        self.send(line)

    def guard(self, call: Callable[[Any], Json | None], argument: object) -> Json | None:
        try:
            return call(argument)
        except Refusal as refusal:
            return {"error": {"kind": str(refusal)}}
        except BaseException as error:  # noqa: BLE001 - even exit() only forfeits a game
            return {"error": self.describe(error)}

    def describe(self, error: BaseException) -> Json:
        """With the deepest line that is the student's own."""
        frames = traceback.extract_tb(error.__traceback__)
        places = [(frame.filename, frame.lineno) for frame in frames]
        text = str(error)
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno))
            text = error.msg
        failure: Json = {"text": f"{type(error).__name__}: {text}"}
        for file, line in places:
            if file.startswith(self.folder + os.sep):
                failure.update(file=os.path.relpath(file, self.folder), line=line or 0)
        return failure

    def load(self) -> ModuleType:
        loader = importlib.machinery.SourceFileLoader("submission", self.main)
        module = sys.modules[loader.name] = ModuleType(loader.name)
        module.__file__ = self.main
        loader.exec_module(module)
        return module

    def start(self, start: Json) -> None:
        random.seed(0)
        self.module = self.module or self.load()
        random.seed(start["seed"])
        self.agent = courses.build(self.module, start["options"])
        if self.agent is None:
            raise Refusal("no-agent")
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
