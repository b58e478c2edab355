"""maturin, once the site has been built: a notebook shows the site's own board."""

from __future__ import annotations

import subprocess
from typing import Any

import maturin

get_requires_for_build_wheel = maturin.get_requires_for_build_wheel
prepare_metadata_for_build_wheel = maturin.prepare_metadata_for_build_wheel


def build_wheel(*arguments: Any, **named: Any) -> str:
    subprocess.run(["cargo", "xtask", "dist"], check=True)
    return str(maturin.build_wheel(*arguments, **named))


def build_editable(*arguments: Any, **named: Any) -> str:
    subprocess.run(["cargo", "xtask", "dist"], check=True)
    return str(maturin.build_editable(*arguments, **named))
