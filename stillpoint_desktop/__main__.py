"""`python -m stillpoint_desktop`, and the start of the frozen app."""

import sys

from stillpoint_desktop.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
