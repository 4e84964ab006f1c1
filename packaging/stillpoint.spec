"""A one-folder build: pyinstaller packaging/stillpoint.spec"""

from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.utils.hooks import copy_metadata

ROOT = Path(SPECPATH).parent  # noqa: F821 (PyInstaller defines it)
PACKAGE = ROOT / "stillpoint_desktop"
RESOURCES = ROOT / "resources"

# Commands, games, sheets and views are imported by name, which the analysis cannot see.
modules = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in PACKAGE.rglob("*.py")
    if path.stem != "__main__"
]

# The resources lie outside the package in a checkout, so they are put in their place as files.
resources = [
    (str(path), str(Path(PACKAGE.name) / path.parent.relative_to(ROOT)))
    for path in RESOURCES.rglob("*")
    if path.is_file() and path.suffix != ".pyc"
]

analysis = Analysis(
    [str(PACKAGE / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=modules,
    datas=[*resources, *copy_metadata("stillpoint-desktop")],
    # Optional imports of our libraries would pull in development tools.
    excludes=["hypothesis", "mypy", "pydantic.mypy", "pytest", "rich", "setuptools", "tkinter"],
)
program = EXE(PYZ(analysis.pure), analysis.scripts, name="stillpoint", exclude_binaries=True)
COLLECT(program, analysis.binaries, analysis.datas, name="stillpoint")
