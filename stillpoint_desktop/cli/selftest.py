"""stillpoint selftest"""

import faulthandler
import os
import sys
import traceback
from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.cli import console
from stillpoint_desktop.cli.arguments import Parser
from stillpoint_desktop.ui.display import check_display, has_display

_MOST_SECONDS = 300


def configure(parser: Parser) -> None:
    """It has no options."""


def run(arguments: Namespace) -> None:
    if sys.stderr:
        faulthandler.dump_traceback_later(_MOST_SECONDS, exit=True)
    if not has_display():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    check_display()
    with TemporaryDirectory(prefix="stillpoint-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        os.environ["STILLPOINT_HOME"] = str(folder / "library")
        os.environ["CUPS_SERVER"] = str(folder / "no-printers")  # a real one can be slow to answer
        try:
            from stillpoint_desktop.ui.selftest.runner import run_checks

            run_checks(folder, _report)
        except Exception as error:  # caught here, or it would be logged in the user's library
            console.complain(traceback.format_exc())
            raise UserError(f"The self-test FAILED: {error}") from error
    console.say("The self-test passed.")


def _report(line: str) -> None:
    console.say(line)
    console.flush()
