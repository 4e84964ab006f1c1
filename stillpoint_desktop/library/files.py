"""One document as one file."""

import json
import os
import re
from pathlib import Path

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.model import new_id
from stillpoint_desktop.games.documents import FORMAT, Document, Draft, HouseRules
from stillpoint_desktop.games.registry import game_named

SUFFIX = ".spchar"
SUFFIXES = {"character": SUFFIX, "draft": SUFFIX, "rules": ".sprules"}
_STEM_LENGTH = 40
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com.|lpt.")


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise UserError(f"Cannot read {path.name or path}: {error.strerror}.") from error
    if len(data) > limit:
        raise UserError(f"{path.name} is larger than the limit of {limit // limits.MEGABYTE} MB.")
    return data


def read_document(path: Path) -> Document:
    data = read_bytes(path)
    try:
        return parse_document(data)
    except UserError as error:
        raise UserError(f"Cannot open {path.name}: {error}") from error


def parse_document(data: bytes) -> Document:
    raw = _parse_json(data)
    if not isinstance(raw, dict) or type(raw.get("format")) is not int:
        raise UserError("it is not a character file, as it has no format number.")
    if raw["format"] > FORMAT:
        raise UserError(f"it has format {raw['format']}, from a newer version. Update the app.")
    if raw["format"] < 1:
        raise UserError(f"there is no format {raw['format']}.")
    game = game_named(str(raw.get("game", "")))
    kinds: dict[str, type[Document]] = {"draft": Draft, "rules": HouseRules}
    kind = kinds.get(str(raw.get("kind")), game.character_type)
    return kind.checked({**raw, "game": game.id})


def _parse_json(data: bytes) -> object:
    if not data.strip():
        raise UserError("the file is empty.")
    try:
        return json.loads(data, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise UserError(f"it is not valid JSON ({error.msg}, line {error.lineno}).") from error
    except UnicodeDecodeError as error:
        raise UserError("it is not UTF-8 text.") from error
    except RecursionError as error:
        raise UserError("it is nested too deeply.") from error
    except ValueError as error:
        raise UserError("a number in it is too long.") from error


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise UserError(f"the key “{key}” stands twice in one place.")
        found[key] = value
    return found


def document_bytes(document: Document) -> bytes:
    data = f"{document.model_dump_json(indent=1)}\n".encode()
    if len(data) > limits.FILE_BYTES:
        megabytes = limits.FILE_BYTES // limits.MEGABYTE
        raise UserError(f"{document.title} would be larger than the limit of {megabytes} MB.")
    return data


def write_document(path: Path, document: Document) -> None:
    write_atomically(path, document_bytes(document))


def write_atomically(path: Path, data: bytes) -> None:
    """Whenever the process dies, the file is wholly old or wholly new."""
    temporary = path.parent / f".{new_id()}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with temporary.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}.") from error


def safe_stem(text: str) -> str:
    """Letters and digits of any script, fit for a file name on every system."""
    stem = "-".join(re.findall(r"[^\W_]+", text.lower()))[:_STEM_LENGTH].strip("-")
    return f"{stem}-sheet" if _WINDOWS_DEVICES.fullmatch(stem) else stem or "character"


def file_name_for(document: Document) -> str:
    return (
        f"{safe_stem(document.name or document.game)}-{document.id[:12]}{SUFFIXES[document.kind]}"
    )
