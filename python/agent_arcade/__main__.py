"""The command line."""

import os
import sys

from . import _native


def main() -> int:
    package = os.path.dirname(os.path.abspath(__file__))
    return _native.command_line(["arcade", *sys.argv[1:]], sys.executable, package)


if __name__ == "__main__":
    sys.exit(main())
