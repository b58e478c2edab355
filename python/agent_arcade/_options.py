"""Keyword arguments, as the text that the engine reads everywhere."""

from __future__ import annotations

from collections.abc import Mapping


def written(options: Mapping[str, object]) -> list[tuple[str, str]]:
    """A size may be a pair, and None leaves an option at its default."""
    return [
        (name, "x".join(map(str, value)) if isinstance(value, (tuple, list)) else str(value))
        for name, value in options.items()
        if value is not None
    ]
