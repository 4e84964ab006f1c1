"""The frozen app, for every system. `python3 dev.py package` builds it."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import copy_metadata

ROOT = Path(SPECPATH).parent  # noqa: F821 (PyInstaller defines it)
sys.path.append(str(ROOT))

from devtools.installers import contents, licences, macos, project, windows  # noqa: E402
from stillpoint_desktop.ui.about.notices import BUNDLED  # noqa: E402

PACKAGE = ROOT / "stillpoint_desktop"


def analyse():
    # Commands, games, sheets and features are imported by name, which the analysis cannot see.
    modules = [
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        for path in PACKAGE.rglob("*.py")
        if path.stem != "__main__"
    ]
    # The resources lie outside the package in a checkout, so they are put in their place as files.
    resources = [
        (str(path), str(Path(PACKAGE.name) / path.parent.relative_to(ROOT)))
        for path in (ROOT / "resources").rglob("*")
        if path.is_file() and path.suffix != ".pyc"
    ]
    return Analysis(
        [str(PACKAGE / "__main__.py")],
        pathex=[str(ROOT)],
        hiddenimports=modules,
        datas=[*resources, *copy_metadata(project.NAME)],
        hookspath=[str(project.PACKAGING / "hooks")],
        excludes=list(contents.LEFT_OUT_MODULES),
    )


def prune(analysis):
    if sys.platform == "linux":  # the system's own libraries suit its drivers, and get its updates
        analysis.exclude_system_libraries()
    analysis.binaries = [entry for entry in analysis.binaries if contents.is_used(entry[0])]
    analysis.datas = [entry for entry in analysis.datas if contents.is_used(entry[0])]
    if missing := contents.missing_parts((entry[0] for entry in analysis.binaries), sys.platform):
        sys.exit(f"The build lacks {', '.join(missing)}.")


def add_licences(analysis):
    entries = (*analysis.scripts, *analysis.pure, *analysis.binaries, *analysis.datas)
    # A namespace package has "-" for its file.
    sources = [source for _, source, kind in entries if kind != "SYMLINK" and source != "-"]
    listing = project.WORK / BUNDLED[-1]
    licences.write_notices(licences.notices_for(sources), listing, project.LICENCES)
    analysis.datas.append((str(Path(PACKAGE.name, "resources", *BUNDLED)), str(listing), "DATA"))


def version_resource():
    from PyInstaller.utils.win32 import versioninfo as info

    words = {
        "FileDescription": project.TITLE,
        "FileVersion": project.VERSION,
        "LegalCopyright": project.AUTHOR,
        "ProductName": project.TITLE,
        "ProductVersion": project.VERSION,
    }
    english = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in words.items()])
    languages = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    numbers = info.FixedFileInfo(windows.version_numbers(), windows.version_numbers())
    return info.VSVersionInfo(numbers, [info.StringFileInfo([english]), languages])


def program(name, **options):
    return EXE(modules, analysis.scripts, name=name, exclude_binaries=True, upx=False, **options)


analysis = analyse()
prune(analysis)
add_licences(analysis)
modules = PYZ(analysis.pure)
icon = project.ICONS / project.COMMAND

if sys.platform == "win32":
    looks = {"icon": f"{icon}.ico", "version": version_resource()}
    programs = [
        program(project.COMMAND, **looks),
        program(project.WINDOWED_PROGRAM, console=False, **looks),
    ]
else:
    programs = [program(project.COMMAND, console=sys.platform != "darwin")]

folder = COLLECT(*programs, analysis.binaries, analysis.datas, name=project.COMMAND, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=macos.BUNDLE,
        icon=f"{icon}.icns",
        bundle_identifier=project.APP_ID,
        info_plist=macos.bundle_info(),
    )
