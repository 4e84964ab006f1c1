"""The library's list, and the disposable file that lets it show before any document is read."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from uuid import NAMESPACE_URL, uuid5

from pydantic import TypeAdapter, ValidationError

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.documents import Document, Draft, HouseRules
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library.files import SUFFIXES, read_document, write_atomically

Stamp = tuple[int, int]

DAMAGED = "damaged"


class Listing(NamedTuple):
    """For a damaged file, `summary` says what is wrong."""

    id: str
    file: str
    kind: str
    game: str
    title: str
    summary: str
    rule_set: str = ""


def listing_of(document: Document, file: str) -> Listing:
    return Listing(
        document.id,
        file,
        document.kind,
        document.game,
        document.title,
        _summary(document),
        document.rule_set.id,
    )


def _summary(document: Document) -> str:
    game = game_named(document.game)
    if isinstance(document, Draft):
        return f"{game.title} draft"
    if isinstance(document, HouseRules):
        return f"{game.title} house rules"
    return game.summary(document, game.rules(document.rule_set))


def read_listing(path: Path) -> Listing:
    try:
        return listing_of(read_document(path), path.name)
    except UserError as error:
        return Listing(id_for_file(path.name), path.name, DAMAGED, "", path.stem, str(error))


def id_for_file(file: str) -> str:
    """An id for a file that has none of its own, or has another file's."""
    return uuid5(NAMESPACE_URL, ascii(file)).hex


def stamp_of(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return status.st_mtime_ns, status.st_size


def stamps_in(folder: Path) -> dict[str, Stamp]:
    stamps, suffixes = {}, tuple(SUFFIXES.values())
    with suppress(FileNotFoundError, NotADirectoryError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.endswith(suffixes) and not entry.name.startswith("."):
                with suppress(FileNotFoundError):
                    status = entry.stat()
                    stamps[entry.name] = (status.st_mtime_ns, status.st_size)
    return stamps


def read_index(path: Path) -> list[tuple[Listing, Stamp]]:
    try:
        return TypeAdapter(list[tuple[Listing, Stamp]]).validate_json(path.read_bytes())
    except (OSError, ValidationError):
        return []


def write_index(path: Path, rows: Iterable[tuple[Listing, Stamp]]) -> None:
    with suppress(UserError):  # the next start reads the folder instead
        write_atomically(path, json.dumps(list(rows)).encode())
