"""The library's list, and the disposable file that lets it show before any document is read."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from uuid import NAMESPACE_URL, uuid5

from pydantic_core import SchemaValidator, ValidationError, core_schema

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.documents import Character, Document
from stillpoint_desktop.games.play.party import Party
from stillpoint_desktop.library.disk import Unavailable, digest_of
from stillpoint_desktop.library.files import (
    SUFFIXES,
    opening,
    parse_document,
    printable,
    read_bytes,
    write_atomically,
)
from stillpoint_desktop.library.kinds import summary_of

Stamp = tuple[int, int]

DAMAGED = "damaged"
UNREAD: Stamp = (-1, -1)  # no file has this stamp, so the next look tries again


class Listing(NamedTuple):
    """For a damaged file, `summary` says what is wrong.

    `duplicate_of` is the id in the file, where another file has that id too and keeps it.
    `members` are the ids of a party's, with spaces between.
    """

    id: str
    file: str
    kind: str
    game: str
    title: str
    summary: str
    rule_set: str = ""
    duplicate_of: str = ""
    members: str = ""
    emblem: str = ""


# Written out, as a TypeAdapter would take longer to build than the index takes to read.
_INDEX_ROWS = SchemaValidator(
    core_schema.list_schema(
        core_schema.tuple_schema(
            [
                core_schema.tuple_schema([core_schema.str_schema()] * len(Listing._fields)),
                core_schema.tuple_schema([core_schema.int_schema()] * 2),
            ]
        )
    )
)


def listing_of(document: Document, file: str) -> Listing:
    return Listing(
        document.id,
        file,
        document.kind,
        document.game,
        document.title,
        summary_of(document),
        document.rule_set.id,
        members=" ".join(document.member_ids) if isinstance(document, Party) else "",
        emblem=document.emblem if isinstance(document, Character) else "",
    )


def read_listing(path: Path) -> Listing:
    try:
        return inspect(path)[0]
    except Unavailable as error:
        return damaged_listing(path, error)


def damaged_listing(path: Path, error: UserError) -> Listing:
    title, cause = printable(path.stem), printable(str(error))
    return Listing(id_for_file(path.name), path.name, DAMAGED, "", title, cause)


def inspect(path: Path, *, waits: bool = True) -> tuple[Listing, str]:
    """A file's listing, and the digest of its content if it is sound. It may be `Unavailable`."""
    try:
        data = read_bytes(path, waits=waits)
        with opening(path.name):
            document = parse_document(data)
    except Unavailable:
        raise
    except UserError as error:
        return damaged_listing(path, error), ""
    key = document.id if "id" in document.model_fields_set else id_for_file(path.name)
    return listing_of(document, path.name)._replace(id=key), digest_of(data)


def id_for_file(file: str) -> str:
    """An id for a file that has none of its own, or has another file's."""
    return uuid5(NAMESPACE_URL, ascii(file)).hex


def is_id_for_file(key: str, file: str) -> bool:
    """The UUID's version digit rules out most ids, without hashing the file's name."""
    return key[12:13] == "5" and key == id_for_file(file)


def stamp_of(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def is_document_name(name: str) -> bool:
    return name.lower().endswith(tuple(SUFFIXES.values())) and not name.startswith(".")


def stamps_in(folder: Path) -> dict[str, Stamp]:
    stamps = {}
    with suppress(FileNotFoundError, NotADirectoryError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):  # it has just gone
                if is_document_name(entry.name) and entry.is_file():
                    status = entry.stat()
                    stamps[entry.name] = (status.st_mtime_ns, status.st_size)
    return stamps


def read_index(path: Path) -> list[tuple[Listing, Stamp]]:
    try:
        rows = _INDEX_ROWS.validate_json(path.read_bytes())
    except (OSError, ValidationError):
        return []
    return [(Listing._make(fields), stamp) for fields, stamp in rows]


def write_index(path: Path, rows: list[tuple[Listing, Stamp]]) -> None:
    """Damaged files are left out, so that each start tries them again."""
    kept = [row for row in rows if row[0].kind != DAMAGED and printable(row[0].file) == row[0].file]
    with suppress(UserError):  # the next start reads the folder instead
        write_atomically(path, json.dumps(kept).encode())
