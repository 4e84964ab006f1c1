"""Running the checks in turn, and missing no fault on the way."""

import sys
import threading
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import qVersion

from stillpoint_desktop.ui.application import Application
from stillpoint_desktop.ui.display import check_platform
from stillpoint_desktop.ui.selftest.checks import CHECKS
from stillpoint_desktop.ui.selftest.trial import CheckError, Trial


def run_checks(folder: Path, report: Callable[[str], None]) -> None:
    """Raises at the first check that fails."""
    app = Application()
    check_platform(app.platformName())
    report(f"Python {sys.version.split()[0]}, Qt {qVersion()}")
    report(f"Platform: {app.platformName()}")
    trial = Trial(folder)
    # Qt goes on after an exception in a slot, and Python after one in a thread.
    sys.excepthook = lambda _kind, error, _trace: trial.faults.append(error)
    threading.excepthook = lambda thrown: trial.faults.append(thrown.exc_value or SystemExit())
    try:
        for title, check in CHECKS.items():
            try:
                check(trial)
                trial.settle()
            except Exception as error:
                raise CheckError(f"{title}: {error}") from error
            report(f"ok  {title}")
    finally:
        trial.close()
        sys.excepthook, threading.excepthook = sys.__excepthook__, threading.__excepthook__
