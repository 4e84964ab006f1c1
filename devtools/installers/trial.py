"""A stand-in user, with a home folder outside the checkout."""

import os
import subprocess
import sys
from pathlib import Path

from devtools.processes import SetupError, announce, run_step

_PLATFORMS = {"linux": "xcb", "win32": "windows", "darwin": "cocoa"}
_NOT_INHERITED = ("PYTHON", "QT_", "STILLPOINT_", "WAYLAND_", "XDG_")


class Trial:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._home = folder / "home"
        self._home.mkdir()
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(_NOT_INHERITED)}
        self._env = {**inherited, "HOME": str(self._home)}
        if sys.platform == "win32":  # where the usual library does not follow HOME
            self._env["STILLPOINT_HOME"] = str(self._home)
        self._library: dict[Path, bytes] = {}

    def self_test(self, program: Path) -> None:
        announce(f"Self-testing {program}")
        display = ["xvfb-run", "-a"] if sys.platform == "linux" else []
        done = subprocess.run(
            [*display, str(program), "selftest"],
            cwd=self.folder,
            env=self._env,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            check=False,
        )
        announce(done.stdout)
        if done.returncode:
            raise SetupError(f"The self-test of {program} failed.")
        if f"Platform: {_PLATFORMS[sys.platform]}" not in done.stdout.splitlines():
            raise SetupError(f"The self-test of {program} opened no real window.")

    def run(self, purpose: str, *command: str | Path) -> None:
        run_step(purpose, command, self._env, self.folder)

    def start_library(self, program: Path) -> None:
        self.run("save a character", program, "new", "stillpoint")
        self._library = {path: path.read_bytes() for path in self._home.rglob("*.spchar")}
        if not self._library:
            raise SetupError("No character was saved in the library.")

    def check_library(self) -> None:
        for path, data in self._library.items():
            if not path.is_file() or path.read_bytes() != data:
                raise SetupError(f"The library’s {path.name} was changed or removed.")
        announce("The library is as it was.")
