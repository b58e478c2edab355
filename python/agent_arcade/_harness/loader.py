"""Loads a student's file or notebook as a module."""

from __future__ import annotations

import codecs
import contextlib
import importlib.machinery
import importlib.util
import linecache
import os
import sys
from collections.abc import Callable
from types import CodeType, ModuleType

from . import courses, othello

# The grader turns a notebook into its code cells, with this line between them.
CELL_BREAK = "\n# %% cell\n"


def decode(data: bytes) -> str:
    """Python itself refuses UTF-16, and the GBK in which Windows in China saves comments."""
    if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return data.decode("utf-16", "replace")
    try:
        return importlib.util.decode_source(data)
    except (SyntaxError, UnicodeDecodeError):
        return data.decode("gb18030", "replace")


def compile_text(text: str, path: str) -> CodeType:
    # So that a traceback can quote it.
    linecache.cache[path] = (len(text), None, text.splitlines(keepends=True), path)
    return compile(text, path, "exec", dont_inherit=True)


def prepare(main: str, root: str) -> None:
    """Lets it import what lies beside it or above it in the submission, and our helpers."""
    folders = [os.path.dirname(main)]
    while len(folders[-1]) > len(root):
        folders.append(os.path.dirname(folders[-1]))
    # Where this fails, loading fails too, and that is reported as the student's.
    with contextlib.suppress(OSError):
        os.chdir(folders[0])
    # Only its own folder comes before the standard library, as when Python runs a script.
    sys.path[:] = [folders[0], *sys.path, *folders[1:]]
    builtin = vars(importlib.machinery)["SourceFileLoader"]
    compile_file = builtin.source_to_code

    def compile_source(
        loader: object, data: bytes, path: str, *more: object, **named: object
    ) -> object:
        if isinstance(data, bytes) and str(path).startswith(root):
            return compile_text(decode(data), path)
        return compile_file(loader, data, path, *more, **named)

    builtin.source_to_code = compile_source
    for name, module in {"othello": othello, **courses.modules()}.items():
        own = f"{name}.py"
        if own not in os.listdir() or own == os.path.basename(main):
            sys.modules[name] = module


def load(main: str, on_cell_error: Callable[[BaseException], None]) -> ModuleType:
    """A notebook's cell that fails, such as one that plots, does not stop those after it."""
    module = sys.modules["submission"] = ModuleType("submission")
    module.__file__ = main
    with open(main, "rb") as file:
        text = decode(file.read())
    if not main.lower().endswith(".ipynb"):
        exec(compile_text(text, main), vars(module))  # noqa: S102
        return module
    for number, cell in enumerate(text.split(CELL_BREAK), 1):
        try:
            exec(compile_text(cell, f"{main}, cell {number}"), vars(module))  # noqa: S102
        except BaseException as error:  # noqa: BLE001 - also exit() and input()
            on_cell_error(error)
    return module
