"""Where -o may write: never over something that cannot be made again."""

from pathlib import Path

from stillpoint_desktop.base.errors import UserError


def writable_target(path: Path, *, replaces_pdf: bool = False) -> Path:
    """The real place of `path`, if it is free, an empty file or, where allowed, a PDF."""
    if path.is_dir():
        raise UserError(f"{path} is a folder. Give -o the name of a file.")
    if path.exists() and not path.is_file():
        raise UserError(f"{path} is not an ordinary file. Give -o the name of one.")
    if path.exists() and path.stat().st_size:
        if not replaces_pdf:
            raise UserError(f"{path} exists already. Give -o another name.")
        if not _is_pdf(path):
            raise UserError(f"{path} exists already and is not a PDF. Give -o another name.")
    return path.resolve() if path.is_symlink() and path.exists() else path


def _is_pdf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(5) == b"%PDF-"
