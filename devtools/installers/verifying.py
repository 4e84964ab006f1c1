"""Installing what was built, self-testing it and removing it again."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from devtools import debian
from devtools.environment import ROOT, Environment
from devtools.installers import linux, macos, windows
from devtools.installers.project import (
    COMMAND,
    LICENCES,
    NAME,
    TITLE,
    VERSION,
    WINDOWED_PROGRAM,
)
from devtools.installers.trial import Trial
from devtools.processes import SetupError, announce, run_step

_UNINSTALL_SECONDS = 120


def verify_installers(tools: Environment) -> None:
    if not LICENCES.exists():
        raise SetupError("Nothing is built yet. Run: python3 dev.py package")
    of_system: dict[str, list[Callable[[Trial], None]]] = {
        "linux": [_try_deb, _try_archive, _validate_desktop_files, _compile_for_windows],
        "win32": [_try_setup],
        "darwin": [_try_image],
    }
    for check in (*of_system[sys.platform], _try_wheel):
        with TemporaryDirectory(prefix="stillpoint-") as folder:
            check(Trial(Path(folder)))
    schema = [str(tools.program("check-jsonschema")), "--builtin-schema=vendor.github-workflows"]
    run_step("validate the workflows", [*schema, *ROOT.glob(".github/workflows/*.yml")])


def _try_deb(trial: Trial) -> None:
    if not shutil.which("dpkg-deb"):
        return
    if not debian.is_root() or NAME in debian.installed_packages():
        announce("The .deb is only unpacked: installing needs root, and no copy in the way.")
        trial.run("unpack the .deb", "dpkg-deb", "--extract", linux.deb_path(), "root")
        trial.self_test(trial.folder / "root/usr/bin" / COMMAND)
        return
    program = Path("/usr/bin") / COMMAND
    apt = ["apt-get", "-y", "-qq", "--no-install-recommends"]
    env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    run_step("install the .deb", [*apt, "install", linux.deb_path()], env)
    try:
        trial.start_library(program)
        run_step("install the .deb over itself", ["dpkg", "--install", linux.deb_path()])
        trial.self_test(program)
    finally:
        run_step("purge the .deb", ["dpkg", "--purge", NAME])
    _expect_gone(program, Path("/usr/lib") / NAME, Path("/") / linux.DESKTOP_ENTRY)
    trial.check_library()


def _try_archive(trial: Trial) -> None:
    trial.run("unpack the archive", "tar", "-xf", linux.archive_path())
    trial.self_test(trial.folder / f"{NAME}-{VERSION}" / COMMAND)


def _validate_desktop_files(trial: Trial) -> None:
    for place, data in linux.desktop_files().items():
        (trial.folder / Path(place).name).write_bytes(data)
    trial.run("validate the desktop entry", "desktop-file-validate", Path(linux.DESKTOP_ENTRY).name)
    options = ["--no-net"]
    # From version 1 it asks for a homepage, which the project does not have.
    if ": 0." not in subprocess.check_output(["appstreamcli", "--version"], text=True):
        options.append("--override=url-homepage-missing=info")
    appstream = Path(linux.APPSTREAM).name
    trial.run("validate the AppStream data", "appstreamcli", "validate", *options, appstream)


def _compile_for_windows(trial: Trial) -> None:
    announce("Compiling the Windows installer around empty programs")
    (app := trial.folder / "app").mkdir()
    for program in (COMMAND, WINDOWED_PROGRAM):
        (app / f"{program}.exe").touch()
    windows.compile_installer(app, trial.folder / windows.setup_path().name)


def _try_setup(trial: Trial) -> None:
    app = Path(os.environ["LOCALAPPDATA"]) / "Programs" / TITLE
    shortcut = Path(os.environ["APPDATA"]) / f"Microsoft/Windows/Start Menu/Programs/{TITLE}.lnk"
    if app.exists():
        raise SetupError(f"Uninstall {TITLE} first: this check installs and removes it.")
    trial.run("install", windows.setup_path(), "/S")
    trial.start_library(app / f"{COMMAND}.exe")
    trial.run("install over itself", windows.setup_path(), "/S")
    if not shortcut.exists():
        raise SetupError("The Start menu has no entry.")
    trial.self_test(app / f"{COMMAND}.exe")
    trial.run("self-test the app with no console", app / f"{WINDOWED_PROGRAM}.exe", "selftest")
    trial.run("uninstall", app / "Uninstall.exe", "/S")
    # An uninstaller ends at once, and leaves the work to a copy of itself.
    deadline = time.monotonic() + _UNINSTALL_SECONDS
    while (app.exists() or shortcut.exists()) and time.monotonic() < deadline:
        time.sleep(0.5)
    _expect_gone(app, shortcut)
    trial.check_library()


def _try_image(trial: Trial) -> None:
    volume, app = trial.folder / "volume", trial.folder / macos.BUNDLE
    attach = ["hdiutil", "attach", "-nobrowse", "-readonly", "-mountpoint"]
    run_step("open the disk image", [*attach, volume, macos.image_path()])
    try:
        run_step("copy the app", ["ditto", volume / macos.BUNDLE, app])
    finally:
        run_step("eject the disk image", ["hdiutil", "detach", "-force", volume])
    run_step("check the app’s seal", ["codesign", "--verify", "--deep", "--strict", app])
    trial.self_test(app / "Contents/MacOS" / COMMAND)


def _try_wheel(trial: Trial) -> None:
    shutil.rmtree(ROOT / "build/lib", ignore_errors=True)  # setuptools would pack what is stale
    environment = Environment(folder=trial.folder / "environment")
    environment.create()
    pip = [str(environment.program("python")), "-m", "pip", "--disable-pip-version-check"]
    run_step("build the wheel", [*pip, "wheel", "-q", "--no-deps", "-w", trial.folder, ROOT])
    (wheel,) = trial.folder.glob("*.whl")
    environment.install(str(wheel))
    trial.self_test(environment.program(COMMAND))


def _expect_gone(*paths: Path) -> None:
    if left := [str(path) for path in paths if os.path.lexists(path)]:
        raise SetupError(f"Uninstalling left {', '.join(left)}.")
