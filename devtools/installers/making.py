"""From a clean environment to the installers."""

import shutil
import sys
from hashlib import sha256
from pathlib import Path

from devtools.environment import ROOT, Environment
from devtools.installers import linux, macos, windows
from devtools.installers.project import DIST, FROZEN, ICONS, PACKAGING, WORK
from devtools.processes import SetupError, announce, run_step


def make_installers() -> list[Path]:
    if sys.version_info >= (3, 14):
        raise SetupError("The installers hold Qt 6.8, which needs Python 3.11 to 3.13.")
    if WORK.exists():
        shutil.rmtree(WORK)
    DIST.mkdir(exist_ok=True)
    _freeze()
    announce("Packing")
    systems = {"win32": windows.make, "darwin": macos.make}
    installers = systems.get(sys.platform, linux.make)()
    for installer in installers:
        line = f"{sha256(installer.read_bytes()).hexdigest()}  {installer.name}\n"
        Path(f"{installer}.sha256").write_bytes(line.encode())
    return installers


def _freeze() -> None:
    environment = Environment(folder=WORK / "environment")
    environment.create()
    environment.install("--editable", f"{ROOT}[package]")
    run_step("draw the icons", [environment.program("python"), PACKAGING / "icons.py", ICONS])
    announce("Freezing the app")
    folders: list[str | Path] = ["--distpath", FROZEN, "--workpath", WORK / "analysis"]
    spec = PACKAGING / "stillpoint.spec"
    command = [environment.program("pyinstaller"), "--log-level=WARN", *folders, spec]
    run_step("freeze the app", command)
