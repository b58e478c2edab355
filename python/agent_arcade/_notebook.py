"""A game as the site's own self-contained page."""

from __future__ import annotations

import html
import json
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

BOARDS = Path(__file__).parent / "boards"
# Its hidden parts would lead away from the game, or need the site.
IN_NOTEBOOK = {"embed": "1", "theme": "light", "hide": "new,settings,share,edit,files"}


def page(game: str, replay: str, reasons: list[Any], settings: dict[str, str] | None = None) -> str:
    played = json.loads(replay).get("agents") or [[0, 0, "mine"]]
    agent = {} if played[0][2] == "mine" else {"agent": played[0][2]}
    baked = urlencode({"game": game, "load": replay, "resume": "0", **agent, **(settings or {})})
    told = f' data-reasons="{html.escape(json.dumps(reasons))}"' if reasons else ""
    return (
        (BOARDS / f"{game}.html")
        .read_text(encoding="utf-8")
        .replace(
            f'<body data-settings="game={game}"',
            f'<body data-settings="{html.escape(baked)}"{told}',
            1,
        )
    )


def frame(game: str, replay: str, reasons: list[Any], summary: str) -> str:
    """The summary is all that shows in a notebook that is not trusted."""
    source = page(game, replay, reasons, IN_NOTEBOOK).replace("&", "&amp;").replace('"', "&quot;")
    return (
        f'<iframe title="Agent Arcade" srcdoc="{source.replace("<", "&lt;")}" '
        'style="width:100%;max-width:760px;height:540px;border:0"></iframe>'
        f"<pre>{html.escape(summary)}</pre>"
    )
