"""Where the library is, and where this computer keeps what it does not share."""

import os
from hashlib import sha256
from pathlib import Path

from platformdirs import user_data_path

from stillpoint_desktop.base.errors import UserError

CHARACTERS, TRASH, HISTORY, LOG = "characters", "trash", "history", "log"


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


def check_reachable(library: Path, home: Path) -> None:
    """A chosen folder is never made anew: its drive may only be unplugged."""
    if library != home and not os.path.isdir(library):  # noqa: PTH112 (Path.is_dir can raise)
        raise UserError(f"The library’s folder {library} cannot be found.")


def library_folder() -> Path:
    home = home_folder()
    library = chosen_library(home)
    check_reachable(library, home)
    return library


def local_folder(library: Path, home: Path) -> Path:
    """This computer's index, journal and lock for a library. They must never be synced."""
    name = "home" if library == home else sha256(os.fsencode(library)).hexdigest()[:16]
    return home / "local" / name


def characters_folder(library: Path | None = None) -> Path:
    return (library or library_folder()) / CHARACTERS


def trash_folder(library: Path) -> Path:
    return library / TRASH
