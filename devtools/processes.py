"""Running the programs that set-up needs."""

import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path


class SetupError(Exception):
    """Set-up cannot go on. The message says what to do."""


def announce(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def run_step(
    purpose: str,
    command: Sequence[str | Path],
    env: Mapping[str, str] | None = None,
    cwd: Path | None = None,
) -> None:
    """Its output goes to standard error, so that the app's own can be piped."""
    if not shutil.which(command[0]):
        raise SetupError(f"Could not {purpose}: {command[0]} is not installed.")
    if subprocess.call(command, stdout=sys.stderr, env=env, cwd=cwd):
        raise SetupError(f"Could not {purpose}. The cause is shown above.")
