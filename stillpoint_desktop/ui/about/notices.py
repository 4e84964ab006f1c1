"""The licences of the app and of all that it is made from.

An installer carries a list made from what it holds. Otherwise the installed packages are asked.
"""

import json
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, PackageNotFoundError, PackagePath, distribution
from pathlib import Path

from stillpoint_desktop.base.assets import asset
from stillpoint_desktop.base.frozen import frozen

PROJECT = "stillpoint-desktop"
BUNDLED = ("licences", "bundled.json")

_QT_PACKAGES = ("pyside6_essentials", "shiboken6")
_LICENCE_FILE = re.compile(r"\.dist-info/(licenses/|(licen[cs]e|copying|notice)[^/]*$)", re.I)


@frozen
class Notice:
    title: str
    terms: str
    text: str


def all_notices() -> list[Notice]:
    if getattr(sys, "frozen", False):
        return [Notice(**each) for each in json.loads(asset(*BUNDLED).read_bytes())]
    return gather_notices(_requirements())


def gather_notices(packages: Iterable[Distribution]) -> list[Notice]:
    named = {_key(package.name): package for package in packages}
    others = (named[key] for key in sorted(named.keys() - {_key(PROJECT), *_QT_PACKAGES}))
    return [_own(), _pillars(), _python(), *_qt(), *_artwork(), *map(_of_package, others)]


def _key(name: str) -> str:
    return re.sub(r"[-.]", "_", name).lower()


def _requirements() -> Iterator[Distribution]:
    waiting, seen = [PROJECT], set()
    while waiting:
        if (key := _key(waiting.pop())) in seen:
            continue
        seen.add(key)
        try:
            package = distribution(key)
        except PackageNotFoundError:  # it is needed only on another system
            continue
        yield package
        needed = (each for each in package.requires or () if not re.search(r"extra\s*==", each))
        waiting += [re.split(r"[^\w.-]", each)[0] for each in needed]


def _own() -> Notice:
    package = distribution(PROJECT)
    return Notice(f"Stillpoint {package.version}", _terms(package), _licence("Stillpoint"))


def _pillars() -> Notice:
    return Notice("Pillars, by Spencer Marks", "MIT", _licence("Pillars"))


def _python() -> Notice:
    """Python's own file lacks most of what it takes in, and on Windows adds Microsoft's terms."""
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    files = [file for folder in folders for file in Path(folder).glob("LICENSE.txt")]
    texts = [*(file.read_text("utf-8") for file in files[:1]), _licence("Python")]
    return Notice(f"Python {sys.version.split()[0]}", "PSF-2.0 and others", "\n\n".join(texts))


def _qt() -> Iterator[Notice]:
    """Qt's packages hold no licence files."""
    version = ".".join(distribution(_QT_PACKAGES[0]).version.split(".")[:3])
    texts = [
        _licence("Qt").format(version=version, series=version.rpartition(".")[0]),
        _licence("LGPL-3.0"),
        _licence("GPL-3.0"),
    ]
    yield Notice(f"Qt and PySide {version}", "LGPL-3.0-only", "\n\n".join(texts))
    yield Notice("Work by others in Qt", "Various", _licence("Qt-third-party"))
    if sys.platform == "linux":  # elsewhere Qt uses the system's
        yield Notice("ICU", "Unicode licence", _licence("ICU"))


def _licence(name: str) -> str:
    return asset("licences", f"{name}.txt").read_text("utf-8")


def _artwork() -> Iterator[Notice]:
    for folder, noun, terms in (("fonts", "font", "OFL-1.1"), ("icons", "icons", "ISC and MIT")):
        for file in sorted(asset(folder).glob("*-LICENSE.txt")):
            yield Notice(f"{file.name.split('-')[0]} {noun}", terms, file.read_text("utf-8"))


def _of_package(package: Distribution) -> Notice:
    files = sorted(package.files or ())
    licences = [file for file in files if _LICENCE_FILE.search(file.as_posix())]
    texts = [f"{file.name}\n\n{_read(file)}" if licences[1:] else _read(file) for file in licences]
    texts += [_components(file) for file in files if file.match("sboms/*.json")]
    if asset("licences", f"{_key(package.name)}.txt").is_file():  # what its wheel leaves out
        texts.append(_licence(_key(package.name)))
    text = "\n\n".join(filter(None, texts))
    return Notice(f"{package.name} {package.version}", _terms(package), text)


def _components(bill: PackagePath) -> str:
    """What is compiled into a package, from its CycloneDX bill of materials."""
    lines = [
        f"{part['name']}: {', '.join(map(_named_licence, part['licenses']))}"
        for part in json.loads(_read(bill)).get("components", ())
        if part.get("licenses")
    ]
    return "\n".join(["Built with:", "", *sorted(set(lines))]) if lines else ""


def _named_licence(choice: dict[str, dict[str, str]]) -> str:
    licence = choice.get("license", {})
    return str(choice.get("expression") or licence.get("id") or licence.get("name"))


def _terms(package: Distribution) -> str:
    fields = package.metadata
    classified = [
        each.rpartition(":: ")[2]
        for each in fields.get_all("Classifier", ())
        if each.startswith("License")
    ]
    stated = fields.get_all("License-Expression") or fields.get_all("License") or classified
    return str(stated[0]).partition("\n")[0] if stated else "See its text"


def _read(file: PackagePath) -> str:
    return Path(file.locate()).read_text("utf-8", errors="replace")
