"""The user's tags and archive. They are kept beside the documents, so they never travel."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from pydantic_core import SchemaValidator, ValidationError, core_schema

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.names import folded, sort_key
from stillpoint_desktop.library import disk
from stillpoint_desktop.library.files import read_bytes, write_atomically
from stillpoint_desktop.library.folder import FILING
from stillpoint_desktop.library.index import Stamp, stamp_of

MOST_TAGS, LONGEST_TAG = 20, 40


class Filed(NamedTuple):
    """Of two copies of the filing, the one with the higher `edition` of an entry counts."""

    tags: tuple[str, ...] = ()
    is_archived: bool = False
    edition: int = 0


UNFILED = Filed()


class Filing:
    """A synced folder or a restored backup can leave several files, and all are read.

    `trouble` names one that cannot be.
    """

    def __init__(self, library: Path) -> None:
        self._path = library / FILING / "filing.json"
        self._stamps: dict[Path, Stamp | None] = {}
        self._held: list[Path] = []  # by another program, when they were last read
        self.entries: dict[str, Filed] = {}
        self.trouble = ""

    def of(self, document_id: str) -> Filed:
        return self.entries.get(document_id, UNFILED)

    def refresh(self) -> bool:
        """Gives whether the files have changed."""
        stamps = self._stamps
        with suppress(OSError):
            stamps = {path: stamp_of(path) for path in sorted(self._path.parent.glob("*.json"))}
        if stamps == self._stamps and not any(map(disk.can_read, self._held)):
            return False
        self._stamps, self.entries, self.trouble = stamps, {}, ""
        self._held = []
        for path in stamps:
            try:
                found = _entries_in(read_bytes(path))
            except UserError as error:
                self._held += [path] * isinstance(error, disk.Unavailable)
                self.trouble = f"The tags and archive in {path} cannot be read: {error}"
                continue
            newer = (key for key in found if found[key].edition >= self.of(key).edition)
            self.entries |= {key: found[key] for key in newer}
        return True

    def tag(self, document_id: str, tags: Iterable[str]) -> None:
        """A tag that is in use keeps its spelling."""
        self.refresh()
        others = (key for key in self.entries if key != document_id)
        known = {folded(tag): tag for tag in self.tags_of(others)}
        typed = filter(None, (" ".join(tag.split()) for tag in tags))
        wanted = tuple(dict.fromkeys(known.setdefault(folded(tag), tag) for tag in typed))
        if len(wanted) > MOST_TAGS or any(len(tag) > LONGEST_TAG for tag in wanted):
            raise UserError(f"There can be {MOST_TAGS} tags, of up to {LONGEST_TAG} characters.")
        self._save({document_id: self.of(document_id)._replace(tags=wanted)})

    def archive(self, document_ids: Iterable[str], *, is_archived: bool) -> None:
        self.refresh()
        self._save({key: self.of(key)._replace(is_archived=is_archived) for key in document_ids})

    def tags_of(self, document_ids: Iterable[str]) -> list[str]:
        return sorted({tag for key in document_ids for tag in self.of(key).tags}, key=sort_key)

    def _save(self, changes: Mapping[str, Filed]) -> None:
        with disk.writing_to(self._path):
            old = disk.contents(self._path) or b"{}"
            try:
                stored = _entries_in(old)
            except UserError:
                stored = {}
                disk.move(self._path, disk.aside(self._path, old).with_suffix(".damaged"))
        stored |= self.entries
        stored |= {key: each._replace(edition=each.edition + 1) for key, each in changes.items()}
        write_atomically(self._path, json.dumps(stored).encode())
        self.entries = stored


def _entries_in(data: bytes) -> dict[str, Filed]:
    try:
        rows = _validator().validate_json(data.decode("utf-8-sig"))
    except (ValidationError, UnicodeError) as error:
        raise UserError("the file is damaged.") from error
    return {key: Filed._make(row) for key, row in rows.items()}


@lru_cache(maxsize=1)
def _validator() -> SchemaValidator:
    """Written out, like the index's, to keep the start fast."""
    text = core_schema.str_schema()
    tags = core_schema.tuple_schema([text], variadic_item_index=0)
    row = core_schema.tuple_schema([tags, core_schema.bool_schema(), core_schema.int_schema()])
    return SchemaValidator(core_schema.dict_schema(text, row))
