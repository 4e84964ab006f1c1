"""One document as one file. An exported party's file has its members too."""

import json
import math
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.games.documents import Character, Document
from stillpoint_desktop.games.play.bestiary import BestiaryEntry
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library import count_changes
from stillpoint_desktop.library.disk import Unavailable, patiently, replacing, writing_to
from stillpoint_desktop.library.kinds import KINDS, check_derivable
from stillpoint_desktop.library.kinds import SUFFIX as SUFFIX
from stillpoint_desktop.library.migrations import upgraded

SUFFIXES = {name: kind.suffix for name, kind in KINDS.items()}
ID_IN_NAME = 12
NESTING = 64
_TOO_DEEP = f"it is nested more deeply than the limit of {NESTING} levels."
_MEMBERS = "members"
_STEM_LENGTH = 40
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com.|lpt.")
_USUAL_BYTES = 65_536


def read_bytes(path: Path, limit: int = limits.FILE_BYTES, *, waits: bool = True) -> bytes:
    def read() -> bytes:
        with path.open("rb") as file:
            # In two reads, since Python allocates all that a read asks for.
            start = file.read(min(limit + 1, _USUAL_BYTES))
            return start + file.read(limit + 1 - len(start)) if file.peek(1) else start

    try:
        data = patiently(read, None if waits else 0)
    except OSError as error:
        raise Unavailable(f"Cannot read {path.name or path}: {error.strerror}.") from error
    if len(data) > limit:
        raise UserError(f"{path.name} is larger than the limit of {limit // limits.MEGABYTE} MB.")
    return data


@contextmanager
def opening(name: str) -> Iterator[None]:
    """Name the file in a refusal."""
    try:
        yield
    except UserError as error:
        raise UserError(printable(f"Cannot open {name}: {error}")) from error


def printable(text: str) -> str:
    """File names and JSON escapes can hold halves of characters, which nothing can show."""
    return text.encode(errors="replace").decode()


def read_document(path: Path) -> Document:
    data = read_bytes(path)
    with opening(path.name):
        return parse_document(data)


def read_documents(path: Path) -> list[Document]:
    """All that a file from outside brings: its document, and then a party's members."""
    data = read_bytes(path)
    with opening(path.name):
        stored = _parse_json(data)
        members = []
        if isinstance(stored, dict) and stored.get("kind") == "party":
            members = stored.pop(_MEMBERS, [])
        if not isinstance(members, list):
            raise UserError("its members are not a list.")
        first, *others = found = [_checked(each)[0] for each in (stored, *members)]
        kinds = (Character, BestiaryEntry)
        if not all(isinstance(each, kinds) and each.game == first.game for each in others):
            raise UserError("one of its members is not a character of its game.")
        if len({each.id for each in found}) < len(found):
            raise UserError("it has the same member twice.")
        for document in found:
            check_derivable(document)
        return found


def parse_document(data: bytes) -> Document:
    document, _ = parse_stored(data)
    check_derivable(document)
    return document


def parse_stored(data: bytes) -> tuple[Document, int]:
    """The document, with nothing derived yet, and the format that it was stored in."""
    return _checked(_parse_json(data))


def _checked(stored: object) -> tuple[Document, int]:
    if not isinstance(stored, dict) or "format" not in stored:
        raise UserError("it is not a character file, as it has no format number.")
    if type(version := stored["format"]) is not int:
        raise UserError("its format must be a plain whole number, such as 1.")
    if _MEMBERS in stored and stored.get("kind") == "party":
        raise UserError("it is an exported party with its members. Use File › Open on it.")
    _check_savable(stored)
    stored.pop(count_changes.KEY, None)
    raw = upgraded(stored)
    game = game_named(str(raw.get("game", "")))
    kind = str(raw.get("kind", "character"))
    if kind not in KINDS:
        raise UserError(f"its kind is “{kind}”, which is not {listed(KINDS, 'or')}.")
    return KINDS[kind].model(game).checked({**raw, "game": game.id}), version


def _check_savable(data: object) -> None:
    """Refuse what JSON allows but could not be written back as it is."""
    level = [data]
    for _ in range(NESTING):
        below: list[object] = []
        for value in level:
            if isinstance(value, str):
                if not value.isascii() and printable(value) != value:
                    raise UserError("a text in it has half of a character (a lone \\u escape).")
            elif isinstance(value, dict):
                below += (*value, *value.values())
            elif isinstance(value, list):
                below += value
            elif isinstance(value, float) and not math.isfinite(value):
                raise UserError(f"it has {value} in place of a number.")
        if not (level := below):
            return
    raise UserError(_TOO_DEEP)


def _parse_json(data: bytes) -> object:
    if not data.strip():
        raise UserError("the file is empty.")
    try:
        return json.loads(data, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise UserError(f"it is not valid JSON (line {error.lineno}: {cause}).") from error
    except UnicodeDecodeError as error:
        raise UserError("it is not UTF-8 text.") from error
    except RecursionError as error:
        raise UserError(_TOO_DEEP) from error
    except ValueError as error:
        raise UserError("a number in it is too long.") from error


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise UserError(f"the key “{printable(key)}” stands twice in one place.")
        found[key] = value
    return found


def document_bytes(document: Document, changes: count_changes.Listed = ()) -> bytes:
    text = document.model_dump_json(indent=1)
    if changes:
        fields = text.removesuffix("\n}")
        text = f'{fields},\n "{count_changes.KEY}": {json.dumps(changes)}\n}}'
    data = f"{text}\n".encode()
    if len(data) > limits.FILE_BYTES:  # it may have come in a file with no indentation
        return compact_bytes(document)
    return data


def compact_bytes(document: Document) -> bytes:
    """Refuses a document that is too large to save."""
    return _within_limit(document.model_dump_json().encode(), document.title)


def _within_limit(data: bytes, name: str) -> bytes:
    if len(data) > limits.FILE_BYTES:
        megabytes = limits.FILE_BYTES // limits.MEGABYTE
        raise UserError(f"{name} would be larger than the limit of {megabytes} MB.")
    return data


def write_document(path: Path, document: Document) -> None:
    write_atomically(path, document_bytes(document))


def write_documents(path: Path, documents: Sequence[Document]) -> None:
    """The file that `read_documents` reads."""
    stored, *members = (each.model_dump(mode="json") for each in documents)
    stored |= {_MEMBERS: members} if members else {}
    data = f"{json.dumps(stored, indent=1, ensure_ascii=False)}\n".encode()
    write_atomically(path, _within_limit(data, path.name))


def write_atomically(path: Path, data: bytes) -> None:
    """Whenever the process dies, the file is wholly old or wholly new."""
    with writing_to(path), replacing(path) as file:
        file.write(data)


def safe_stem(text: str) -> str:
    """Letters and digits of any script, fit for a file name on every system."""
    stem = "-".join(re.findall(r"[^\W_]+", text.lower()))[:_STEM_LENGTH].strip("-")
    return f"{stem}-sheet" if _WINDOWS_DEVICES.fullmatch(stem) else stem or "character"


def file_name_for(document: Document) -> str:
    stem = f"{safe_stem(document.name or document.game)}-{document.id[:ID_IN_NAME]}"
    return stem + SUFFIXES[document.kind]
