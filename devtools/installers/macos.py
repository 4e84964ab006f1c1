"""The app's bundle and disk image for macOS."""

import plistlib
from html import escape
from pathlib import Path
from typing import Any

from devtools.installers.project import FROZEN, LICENCES, TITLE, WORK, filled, installer_path
from devtools.processes import run_step

BUNDLE = f"{TITLE}.app"


def image_path() -> Path:
    return installer_path("macos", ".dmg")


def bundle_info() -> dict[str, Any]:
    return dict(plistlib.loads(filled("macos/Info.plist", escape).encode()))


def make() -> list[Path]:
    shown = WORK / "image"
    # ditto keeps the links and attributes that the bundle's signature covers.
    run_step("copy the app", ["ditto", FROZEN / BUNDLE, shown / BUNDLE])
    (shown / "Applications").symlink_to("/Applications")
    (shown / LICENCES.name).write_bytes(LICENCES.read_bytes())
    options = ["-volname", TITLE, "-fs", "HFS+", "-format", "ULFO", "-ov"]
    command: list[str | Path] = ["hdiutil", "create", *options, "-srcfolder", shown, image_path()]
    run_step("make the disk image", command)
    return [image_path()]
