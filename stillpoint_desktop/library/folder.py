"""Where the library is, and where this computer keeps what it does not share."""

import os
from hashlib import sha256
from pathlib import Path

from platformdirs import user_data_path

from stillpoint_desktop.library.disk import Unavailable

CHARACTERS, TRASH, HISTORY, LOG, FILING = "characters", "trash", "history", "log", "filing"
_LOCAL = "local"


def is_fixed() -> bool:
    """Whether the environment names the library, so that it cannot be chosen."""
    return bool(os.environ.get("STILLPOINT_HOME"))


def home_folder() -> Path:
    """The settings' folder. The library is here too, until another place is chosen."""
    if is_fixed():
        return Path(os.environ["STILLPOINT_HOME"]).expanduser().absolute()
    return user_data_path("Stillpoint", appauthor=False, roaming=True)


def choice_file(home: Path) -> Path:
    return home / "library-folder.txt"


def chosen_library(home: Path) -> Path:
    if is_fixed() or not choice_file(home).is_file():
        return home
    return home / choice_file(home).read_text("utf-8-sig", "surrogateescape").strip("\r\n")


def check_reachable(library: Path, home: Path, *, was_used: bool = False) -> None:
    """A library that has been used is never made anew: its drive may only be unplugged.

    That can leave an empty folder, where anything saved would be hidden on the drive's return.
    """
    is_folder = os.path.isdir  # Path.is_dir can raise
    parts = (CHARACTERS, TRASH, HISTORY, LOG, _LOCAL)
    if any(is_folder(library / part) for part in parts):
        return
    if not is_folder(library):
        if was_used or library != home:
            raise Unavailable(f"The library’s folder {library} cannot be found.")
    elif was_used or is_folder(last_seen_folder(library, home)):
        afresh = "" if is_fixed() else " To start afresh, choose it with File › Library folder…"
        raise Unavailable(f"The library is gone from {library}. Is its drive connected?{afresh}")


def establish(library: Path, home: Path) -> None:
    """Make a folder a library, and remember on this computer that it is one."""
    characters_folder(library).mkdir(parents=True, exist_ok=True)
    last_seen_folder(library, home).mkdir(parents=True, exist_ok=True)


def library_folder() -> Path:
    home = home_folder()
    library = chosen_library(home)
    check_reachable(library, home)
    return library


def local_folder(library: Path, home: Path) -> Path:
    """This computer's index, journal and lock for a library. They must never be synced."""
    name = "home" if library == home else sha256(os.fsencode(library)).hexdigest()[:16]
    return home / _LOCAL / name


def last_seen_folder(library: Path, home: Path) -> Path:
    return local_folder(library, home) / "last-seen"


def visit_file(library: Path, home: Path) -> Path:
    """A process that has changed the library rewrites this, and the window looks at once."""
    return local_folder(library, home) / "visit.txt"


def characters_folder(library: Path | None = None) -> Path:
    return (library or library_folder()) / CHARACTERS
