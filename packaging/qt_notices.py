"""Writing the notices of the work that Qt takes in, since its wheels hold none.

python qt_notices.py QTBASE QTSVG QTWAYLAND PYSIDE, with the folders of their source code
"""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

_TARGET = Path(__file__).parent.parent / "resources" / "licences" / "Qt-third-party.txt"
_NOT_IN_THE_APP = {"android", "cmake", "examples", "gradle", "testlib", "tests", "wasm"}
# Debian's copy of the source leaves out this part of the Windows plugin.
_WINTAB = "LicenseRef-Lcs-Telegraphics"


def _listed(value: str | list[str]) -> list[str]:
    return [value] if isinstance(value, str) else value


def _parts(source: Path, general: Path) -> Iterator[tuple[str, list[Path]]]:
    """The credit of each part, and its licence's files."""
    for listing in sorted(source.rglob("qt_attribution*.json")):
        if _NOT_IN_THE_APP & set(listing.relative_to(source).parts):
            continue
        found = json.loads(listing.read_text("utf-8"), strict=False)
        for part in found if isinstance(found, list) else [found]:
            own = _listed(part.get("LicenseFiles") or part.get("LicenseFile", []))
            files = [listing.parent / name for name in own]
            holders = _listed(part.get("Copyright", []))
            if "CopyrightFile" in part:
                holders = [(listing.parent / part["CopyrightFile"]).read_text("utf-8").strip()]
            credit = "\n".join([f"{part['Name']} ({part['License']})", *holders])
            yield credit, files or [general / f"{part['LicenseId']}.txt"]


def write_notices(sources: list[Path]) -> None:
    general = sources[0] / "LICENSES"
    parts = [part for source in sources for part in _parts(source, general)]
    credits = defaultdict(list)
    for credit, files in (*parts, ("Wintab API", [general / f"{_WINTAB}.txt"])):
        text = "\n\n".join(file.read_text("utf-8").strip() for file in files)
        credits[text.partition("*/")[0] if files[0].suffix == ".h" else text].append(credit)
    settings = (sources[0] / ".cmake.conf").read_text("utf-8")
    (series,) = re.findall(r'QT_REPO_MODULE_VERSION "(\d+\.\d+)', settings)
    heading = f"Work by others in Qt {series}, as its source code lists it. No system uses it all."
    blocks = ("\n\n".join([*credited, text]) for text, credited in credits.items())
    _TARGET.write_text(f"\n\n{'-' * 78}\n\n".join([heading, *blocks]) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    write_notices([Path(folder) for folder in sys.argv[1:]])
