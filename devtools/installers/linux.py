"""The Debian package and the portable archive."""

import gzip
import os
import shutil
import subprocess
import tarfile
import textwrap
import time
from email.utils import formatdate
from hashlib import md5
from html import escape
from pathlib import Path

from devtools.installers.project import (
    APP_ID,
    COMMAND,
    DETAILS,
    FROZEN,
    ICONS,
    LICENCES,
    MEDIA_TYPE,
    NAME,
    VERSION,
    WORK,
    check_size,
    filled,
    installer_path,
)
from devtools.processes import SetupError, announce, run_step

APP = FROZEN / COMMAND
DESKTOP_ENTRY = f"usr/share/applications/{COMMAND}.desktop"
APPSTREAM = f"usr/share/metainfo/{APP_ID}.metainfo.xml"


def archive_path() -> Path:
    return installer_path("linux", ".tar.xz")


def deb_path() -> Path:
    return installer_path("linux", ".deb")


def make() -> list[Path]:
    os.umask(0o022)
    _slim(APP)
    if not shutil.which("dpkg-deb"):
        announce("This system has no dpkg, so only the portable archive is made.")
        return [_make_archive()]
    return [_make_deb(), _make_archive()]


def _slim(app: Path) -> None:
    """Wheels' libraries are left alone: stripping breaks some of them."""
    pythons = [*app.rglob("libpython*"), *app.rglob("lib-dynload/*.so")]
    run_step("strip Python", ["strip", "--strip-unneeded", *pythons])
    run_step("remove the build machine’s library path", ["patchelf", "--remove-rpath", *pythons])
    for path in (app, *app.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == app / COMMAND else 0o644)


def _make_archive() -> Path:
    def disown(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = "root"
        return member

    readme = WORK / "README.txt"
    readme.write_text(filled("linux/README.txt"), "utf-8")
    top = f"{NAME}-{VERSION}"
    with tarfile.open(archive_path(), "w:xz", preset=3) as archive:
        archive.add(APP, top, filter=disown)
        for extra in (readme, LICENCES, ICONS / f"{COMMAND}.svg"):
            archive.add(extra, f"{top}/{extra.name}", filter=disown)
    return archive_path()


def _make_deb() -> Path:
    root = WORK / "debian" / NAME
    shutil.copytree(APP, root / "usr/lib" / NAME, symlinks=True)
    (root / "usr/bin").mkdir()
    (root / "usr/bin" / COMMAND).symlink_to(f"../lib/{NAME}/{COMMAND}")
    for place, data in (desktop_files() | _icons() | _documents()).items():
        (root / place).parent.mkdir(parents=True, exist_ok=True)
        (root / place).write_bytes(data)
    _write_control(root)
    run_step("build the .deb", ["dpkg-deb", "--root-owner-group", "-Zxz", "-b", root, deb_path()])
    check_size(deb_path())
    return deb_path()


def desktop_files() -> dict[str, bytes]:
    today = time.strftime("%Y-%m-%d")
    return {
        DESKTOP_ENTRY: filled("linux/app.desktop").encode(),
        APPSTREAM: filled("linux/metainfo.xml", escape, date=today).encode(),
        f"usr/share/mime/packages/{NAME}.xml": filled("linux/mime.xml", escape).encode(),
    }


def _icons() -> dict[str, bytes]:
    sizes = {f"{icon.stem}x{icon.stem}": icon for icon in ICONS.glob("*.png")}
    return {
        f"usr/share/icons/hicolor/{size}/{use}{icon.suffix}": icon.read_bytes()
        for size, icon in (sizes | {"scalable": ICONS / f"{COMMAND}.svg"}).items()
        for use in (f"apps/{COMMAND}", f"mimetypes/{MEDIA_TYPE.replace('/', '-')}")
    }


def _documents() -> dict[str, bytes]:
    changes = filled("linux/changelog", date=formatdate(localtime=True))
    return {
        f"usr/share/doc/{NAME}/copyright": LICENCES.read_bytes(),
        f"usr/share/doc/{NAME}/changelog.gz": gzip.compress(changes.encode(), mtime=0),
    }


def _write_control(root: Path) -> None:
    """There are no maintainer scripts: dpkg's triggers renew the menus and file types."""
    files = sorted(path for path in root.rglob("*") if path.is_file() and not path.is_symlink())
    (root / "DEBIAN").mkdir()
    control = filled(
        "linux/control",
        architecture=subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip(),
        depends=_depends(root, files),
        details="\n ".join(textwrap.wrap(DETAILS, 76)),
        size=str(sum(path.stat().st_size // 1024 + 1 for path in files)),
    )
    sums = (f"{md5(path.read_bytes()).hexdigest()}  {path.relative_to(root)}\n" for path in files)
    (root / "DEBIAN/control").write_text(control, "utf-8")
    (root / "DEBIAN/md5sums").write_text("".join(sums), "utf-8")


def _depends(root: Path, files: list[Path]) -> str:
    binaries = [path for path in files if path.read_bytes().startswith(b"\x7fELF")]
    own_folders = sorted({f"-l{path.parent}" for path in binaries})
    (root.parent / "control").write_text(f"Source: {NAME}\n", "utf-8")  # it will not run without
    command = ["dpkg-shlibdeps", "-O", "--warnings=0", *own_folders, *map(str, binaries)]
    done = subprocess.run(command, cwd=WORK, capture_output=True, text=True, check=False)
    if done.returncode:
        raise SetupError(f"{done.stderr}\nCould not work out what the .deb depends on.")
    return done.stdout.strip().removeprefix("shlibs:Depends=")
