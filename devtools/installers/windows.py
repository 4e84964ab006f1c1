"""The per-user installer for Windows."""

import os
import re
import shutil
from pathlib import Path

from devtools.installers import project
from devtools.processes import run_step

_USUAL_MAKENSIS = Path(os.environ.get("PROGRAMFILES(X86)", "")) / "NSIS" / "makensis.exe"


def setup_path() -> Path:
    return project.installer_path("windows", "-setup.exe")


def make() -> list[Path]:
    compile_installer(project.FROZEN / project.COMMAND, setup_path())
    return [setup_path()]


def version_numbers(version: str = project.VERSION) -> tuple[int, ...]:
    """Windows wants four numbers, and nothing such as `rc1`."""
    release = re.split(r"\.?[^\d.]", version)[0]
    return (*map(int, release.split(".")), 0, 0, 0)[:4]


def compile_installer(app: Path, target: Path) -> None:
    defines = {
        "APP_EXE": f"{project.WINDOWED_PROGRAM}.exe",
        "AUTHOR": project.AUTHOR,
        "COMMAND_EXE": f"{project.COMMAND}.exe",
        "DOCUMENT": project.DOCUMENT,
        "FILES": app / "*",
        "ICON": project.ICONS / f"{project.COMMAND}.ico",
        "LICENCES": project.LICENCES,
        "OLDEST_BUILD": project.OLDEST_WINDOWS_BUILD,
        "OLDEST_WINDOWS": project.OLDEST_WINDOWS,
        "SUMMARY": project.SUMMARY,
        "TARGET": target,
        "TITLE": project.TITLE,
        "VERSION": project.VERSION,
        "VERSION_NUMBERS": ".".join(map(str, version_numbers())),
    }
    options = ["-V2", "-WX", *(f"-D{name}={value}" for name, value in defines.items())]
    makensis = shutil.which("makensis") or _USUAL_MAKENSIS
    script = project.PACKAGING / "windows" / "installer.nsi"
    run_step("compile the installer with NSIS", [makensis, *options, script])
    project.check_size(target)
