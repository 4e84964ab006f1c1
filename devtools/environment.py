"""The project's virtual environment, kept in step with the pins."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

from devtools.processes import announce, run_step

ROOT = Path(__file__).resolve().parent.parent


class Environment:
    def __init__(self, root: Path = ROOT, folder: Path | None = None) -> None:
        self._root = root
        self._folder = folder or root / ".venv"

    def program(self, name: str) -> Path:
        if os.name == "nt":
            return self._folder / "Scripts" / f"{name}.exe"
        return self._folder / "bin" / name

    def prepare(self, *, with_tools: bool) -> None:
        """Do only what is not done yet. Marks are written last, so a broken-off run is redone."""
        if not (self._is_marked("made", str(self._root)) and self._starts()):
            self.create()
            self._mark("made", str(self._root))
        pins = self._fingerprint()
        if self._is_marked("tools", pins) or (not with_tools and self._is_marked("app", pins)):
            return
        self._mark("tools", "")
        self._mark("app", "")
        self.install("--editable", f"{self._root}[dev]" if with_tools else str(self._root))
        self._mark("tools" if with_tools else "app", pins)

    def create(self) -> None:
        announce(f"Creating {self._folder}")
        run_step("create an environment", [sys.executable, "-m", "venv", "--clear", self._folder])

    def install(self, *what: str) -> None:
        announce("Installing the pinned dependencies")
        pip: list[str | Path] = [self.program("python"), "-m", "pip", "install", "--quiet"]
        pins = ["--disable-pip-version-check", "--constraint", str(self._root / "constraints.txt")]
        run_step("install the dependencies", [*pip, *pins, *what])

    def _starts(self) -> bool:
        """It stops doing so when the Python that made it is removed or replaced."""
        probe = "import importlib.util as u, sys; sys.exit(not u.find_spec('pip'))"
        python = self.program("python")
        return python.exists() and subprocess.call([python, "-c", probe]) == 0

    def _fingerprint(self) -> str:
        files = (self._root / name for name in ("constraints.txt", "pyproject.toml"))
        return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()

    def _is_marked(self, name: str, text: str) -> bool:
        mark = self._folder / f"{name}.stamp"
        return mark.exists() and mark.read_text(encoding="utf-8") == text

    def _mark(self, name: str, text: str) -> None:
        (self._folder / f"{name}.stamp").write_text(text, encoding="utf-8")
