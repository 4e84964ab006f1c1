"""Checking that a window can open on Linux, where Qt would otherwise abort or stay invisible."""

import ctypes
import os
import sys

from stillpoint_desktop.base.errors import UserError

_ALWAYS = {
    "libGL.so.1": "libgl1",
    "libEGL.so.1": "libegl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_FOR_X11 = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libSM.so.6": "libsm6",
    "libICE.so.6": "libice6",
}


def has_display() -> bool:
    names = ("QT_QPA_PLATFORM", "WAYLAND_DISPLAY", "DISPLAY")
    return sys.platform != "linux" or any(os.environ.get(name) for name in names)


def check_display() -> None:
    if sys.platform != "linux":
        return
    chosen = os.environ.get("QT_QPA_PLATFORM", "")
    has_wayland = bool(os.environ.get("WAYLAND_DISPLAY"))
    if not has_display():
        raise UserError("There is no display for the window. `stillpoint --help` works without.")
    uses_x11 = chosen == "xcb" or not (chosen or has_wayland)
    _require({**_ALWAYS, **_FOR_X11} if uses_x11 else _ALWAYS)


def check_platform(name: str) -> None:
    """Qt can fall back to drawing off screen, and would then run with no window."""
    if name in ("offscreen", "minimal") and not os.environ.get("QT_QPA_PLATFORM"):
        _require(_FOR_X11)
        raise UserError("Qt cannot reach the display, so no window can open.")


def _require(packages: dict[str, str]) -> None:
    if missing := [package for library, package in packages.items() if not _loads(library)]:
        raise UserError(
            "The window needs system libraries that are missing. On Debian or Ubuntu, run:\n"
            f"sudo apt-get install {' '.join(missing)}"
        )


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
