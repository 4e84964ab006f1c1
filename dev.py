#!/usr/bin/env python3
"""Set up, run, test, lint and package the project. Old Pythons must be able to parse this file."""

import sys

OLDEST_PYTHON = (3, 11)

if __name__ == "__main__":
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            "Stillpoint Desktop needs Python 3.11 or newer, and this is Python "
            + sys.version.split()[0]
            + ". Run dev.py with a newer one."
        )

    from devtools.commands import main

    sys.exit(main(sys.argv[1:]))
