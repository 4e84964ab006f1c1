"""What the installers say of the app, and where they are made."""

import platform
import tomllib
from collections.abc import Callable
from pathlib import Path
from string import Template

from devtools.environment import ROOT
from devtools.processes import SetupError

PACKAGING = ROOT / "packaging"
DIST = ROOT / "dist"
WORK = ROOT / "build" / "package"
ICONS = WORK / "icons"
FROZEN = WORK / "frozen"
LICENCES = WORK / "LICENCES.txt"

_FILE = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
_PROJECT, _INSTALLERS = _FILE["project"], _FILE["tool"]["installers"]

NAME: str = _PROJECT["name"]
VERSION: str = _PROJECT["version"]
SUMMARY: str = _PROJECT["description"]
AUTHOR: str = _PROJECT["authors"][0]["name"]
TITLE: str = _INSTALLERS["title"]
DETAILS: str = _INSTALLERS["details"]
APP_ID: str = _INSTALLERS["app-id"]
OLDEST_WINDOWS: str = _INSTALLERS["oldest-windows"]["name"]
OLDEST_WINDOWS_BUILD: int = _INSTALLERS["oldest-windows"]["build"]
(COMMAND,) = _PROJECT["scripts"]

MOST_BYTES = 50_000_000
MEDIA_TYPE = "application/x-stillpoint"
DOCUMENT = f"{TITLE} document"
# Windows ignores case, so the app cannot be Stillpoint.exe beside stillpoint.exe.
WINDOWED_PROGRAM = f"{TITLE} Desktop"

_FIELDS = {
    "app_id": APP_ID,
    "author": AUTHOR,
    "command": COMMAND,
    "details": DETAILS,
    "document": DOCUMENT,
    "email": _INSTALLERS["maintainer-email"],
    "licence": _PROJECT["license"],
    "media_type": MEDIA_TYPE,
    "name": NAME,
    "oldest_macos": _INSTALLERS["oldest-macos"],
    "summary": SUMMARY,
    "title": TITLE,
    "version": VERSION,
}


def filled(template: str, escape: Callable[[str], str] = str, **more: str) -> str:
    fields = {key: escape(value) for key, value in (_FIELDS | more).items()}
    return Template((PACKAGING / template).read_text("utf-8")).substitute(fields)


def installer_path(system: str, ending: str) -> Path:
    return DIST / f"{NAME}-{VERSION}-{system}-{platform.machine().lower()}{ending}"


def check_size(installer: Path) -> None:
    if (size := installer.stat().st_size) > MOST_BYTES:
        raise SetupError(f"{installer.name} has {size:,} bytes, and may have {MOST_BYTES:,}.")
