"""The licences of what a build really holds. This runs inside the build's environment."""

import json
import re
import sys
from collections.abc import Iterable
from dataclasses import asdict
from importlib.metadata import Distribution, distributions
from pathlib import Path

from devtools.environment import ROOT
from devtools.processes import SetupError
from stillpoint_desktop.ui.about.notices import Notice, gather_notices

# Python's licence for Windows covers Microsoft's runtime, wherever that is found.
_MICROSOFT_RUNTIME = re.compile(r"(vcruntime|msvcp)\d+\w*\.dll", re.IGNORECASE)


def notices_for(sources: Iterable[str]) -> list[Notice]:
    """Stops the build at a file whose licence is not known."""
    owners = {
        Path(file.locate()).resolve(): package
        for package in distributions()
        for file in package.files or ()
    }
    packages: set[Distribution] = set()
    for path in {Path(source).resolve() for source in sources}:
        if path in owners:
            packages.add(owners[path])
        elif not _is_ours_or_pythons(path):
            raise SetupError(f"No licence is known for {path}. Build with python.org’s Python.")
    notices = gather_notices(packages)
    if textless := [notice.title for notice in notices if not notice.text]:
        raise SetupError(f"There is no licence text for {', '.join(textless)}.")
    return notices


def write_notices(notices: list[Notice], for_app: Path, for_people: Path) -> None:
    for_app.write_text(json.dumps([asdict(notice) for notice in notices]), "utf-8")
    rule = "=" * 78
    parts = (f"{rule}\n{each.title} ({each.terms})\n{rule}\n\n{each.text}" for each in notices)
    for_people.write_text("\n\n".join(parts), "utf-8")


def _is_ours_or_pythons(path: Path) -> bool:
    if "site-packages" in path.parts or "dist-packages" in path.parts:
        return False
    is_pythons = path.is_relative_to(Path(sys.base_prefix).resolve())
    return is_pythons or path.is_relative_to(ROOT) or bool(_MICROSOFT_RUNTIME.fullmatch(path.name))
