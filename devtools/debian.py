"""System packages on Debian and its relatives."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from importlib.util import find_spec

from devtools.processes import SetupError, announce, run_step

WINDOW_PACKAGES = (
    "libcups2",
    "libdbus-1-3",
    "libegl1",
    "libfontconfig1",
    "libgl1",
    "libglib2.0-0",
    "libgssapi-krb5-2",
    "libice6",
    "libsm6",
    "libxcb-cursor0",
    "libxcb-icccm4",
    "libxcb-image0",
    "libxcb-keysyms1",
    "libxcb-render-util0",
    "libxcb-shape0",
    "libxkbcommon-x11-0",
    "libxkbcommon0",
)
TEST_PACKAGES = (
    *WINDOW_PACKAGES,
    "fonts-noto-core",
    "fonts-wqy-microhei",
    "poppler-utils",
    "x11-xkb-utils",
    "xauth",
    "xdotool",
    "xvfb",
)
# PyInstaller needs Python as a library, which Debian's own Python has in a package apart.
_SHARED_PYTHON = (f"libpython3.{sys.version_info.minor}",) if sys.base_prefix == "/usr" else ()
# Depends is read from the libraries that the app links to, so they must all be here.
BUILD_PACKAGES = (
    *WINDOW_PACKAGES,
    "binutils",
    "dpkg-dev",
    "libwayland-client0",
    "libwayland-cursor0",
    "patchelf",
    "xz-utils",
    *_SHARED_PYTHON,
)
VERIFY_PACKAGES = (*BUILD_PACKAGES, "appstream", "desktop-file-utils", "nsis", "xauth", "xvfb")
_VENV_PACKAGE = "python3-venv"
_LISTING = "${db:Status-Status},${Package},${Provides}\n"


def ensure_packages(packages: Sequence[str]) -> None:
    """Install what is missing when root. Anyone else is offered the command."""
    if not (shutil.which("dpkg-query") and shutil.which("apt-get")):
        return
    installed = installed_packages()
    missing = [package for package in packages if package not in installed]
    if find_spec("ensurepip") is None:
        missing.append(_VENV_PACKAGE)
    if not missing:
        return
    if is_root():
        _install(missing)
    else:
        _offer(missing)


def installed_packages() -> set[str]:
    """With the names that they provide, as newer releases rename some libraries."""
    listing = subprocess.check_output(["dpkg-query", "--show", "-f", _LISTING], text=True)
    rows = (line.split(",") for line in listing.splitlines())
    return {
        name.split()[0]
        for status, *names in rows
        if status == "installed"
        for name in names
        if name
    }


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def _install(packages: Sequence[str], *as_root: str) -> None:
    announce(f"Installing system packages: {' '.join(packages)}")
    # One unreachable source fails the update, though the others may hold all that is needed.
    subprocess.call([*as_root, "apt-get", "update", "-qq"], stdout=sys.stderr)
    run_step(
        "install the system packages",
        [*as_root, "apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages],
        env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"},
    )


def _offer(packages: Sequence[str]) -> None:
    announce(
        "Some system packages are missing. This installs them:\n\n"
        f"    sudo apt-get update && sudo apt-get install {' '.join(packages)}\n"
    )
    if sys.stdin.isatty() and shutil.which("sudo") and _agrees("Run it now? [y/N]"):
        _install(packages, "sudo")
    elif _VENV_PACKAGE in packages:
        raise SetupError("Run that command, then try again.")
    else:
        announce("Going on without them.")


def _agrees(question: str) -> bool:
    announce(question)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
