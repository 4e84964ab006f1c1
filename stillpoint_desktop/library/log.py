"""The log of play: append-only, outside documents and undo, one JSON object a line.

Each computer writes its own file for each day, so that a synced folder never has to merge one.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import cached_property
from itertools import groupby
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from pydantic import ValidationError
from pydantic_core import from_json

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.model import Frozen, new_id
from stillpoint_desktop.library.files import write_atomically
from stillpoint_desktop.rules.events import Event

KEPT_RECORDS = 10_000  # in memory; the files keep all


class Record(Frozen):
    """A step's events, or a marker that the step was undone or done again."""

    step: str
    at: datetime
    events: tuple[Event, ...] = ()
    undone: bool = False


class _Entry(NamedTuple):
    """A record as it is stored, a tenth the size of the parsed one, and its words to search."""

    line: bytes
    words: bytes


class _Recent:
    def __init__(self) -> None:
        self.entries: deque[_Entry] = deque(maxlen=KEPT_RECORDS)
        self.undone: set[str] = set()

    def take(self, row: "_Row") -> None:
        if row.entry:
            self.entries.append(row.entry)
        elif row.undone:
            self.undone.add(row.step)
        else:
            self.undone.discard(row.step)


class _Row(NamedTuple):
    at: float
    step: str
    undone: bool
    entry: _Entry | None


class Log:
    """`write` puts new records on the disk, and may run on another thread."""

    def __init__(self, folder: Path, local: Path, check_reachable: Callable[[], None]) -> None:
        self.listeners: list[Callable[[Record], None]] = []
        self._folder, self._local, self._check_reachable = folder, local, check_reachable
        self._unwritten: deque[bytes] = deque()
        self._files = Lock()

    @property
    def records(self) -> Sequence[Record]:
        """The recent steps that had events, oldest first. `newest` costs less for a few."""
        return list(self.newest())[::-1]

    def newest(self, containing: str = "") -> Iterator[Record]:
        """The recent steps that had events with all these words, parsed only as they are taken."""
        entries = list(reversed(self._recent.entries))
        for word in containing.casefold().encode(errors="replace").split():
            entries = [entry for entry in entries if word in entry.words]
        for entry in entries:
            try:
                record = Record.model_validate_json(entry.line)
            except ValidationError:
                continue
            yield record

    def is_undone(self, step: str) -> bool:
        return step in self._recent.undone

    def add(self, step: str, events: Sequence[Event]) -> None:
        self._append(Record(step=step, at=datetime.now().astimezone(), events=tuple(events)))

    def mark(self, step: str, *, undone: bool) -> None:
        self._append(Record(step=step, at=datetime.now().astimezone(), undone=undone))

    def write(self) -> None:
        with self._files, suppress(OSError, UserError):  # it goes out with the next try
            if lines := list(self._unwritten):
                self._check_reachable()
                self._folder.mkdir(parents=True, exist_ok=True)
                name = f"{datetime.now(UTC):%Y-%m-%d}-{self._computer}.jsonl"
                with (self._folder / name).open("ab") as file:
                    # The line break leads, so that a cut-off line never swallows the next one.
                    file.write(b"\n" + b"\n".join(lines))
                for _ in lines:
                    self._unwritten.popleft()

    @cached_property
    def _computer(self) -> str:
        path = self._local / "computer.txt"
        if not path.exists():
            write_atomically(path, new_id()[:8].encode())
        return "".join(filter(str.isalnum, path.read_text("ascii", "ignore")))

    @cached_property
    def _recent(self) -> _Recent:
        recent = _Recent()
        with self._files:
            lines = dict.fromkeys([*self._stored_lines(), *self._unwritten])
        for row in sorted(_rows(lines), key=lambda row: row.at):
            recent.take(row)
        return recent

    def _stored_lines(self) -> list[bytes]:
        """Whole days, back from the last, until there are enough."""
        lines: list[bytes] = []
        with suppress(OSError):
            paths = sorted(self._folder.glob("[0-9]*.jsonl"), reverse=True)
            for _, day in groupby(paths, key=lambda path: path.name[:10]):
                for path in day:
                    with suppress(OSError), path.open("rb") as file:
                        lines[:0] = deque(map(bytes.strip, file), maxlen=2 * KEPT_RECORDS)
                if len(lines) >= KEPT_RECORDS:
                    break
        return lines

    def _append(self, record: Record) -> None:
        recent, line = self._recent, record.model_dump_json(exclude_defaults=True).encode()
        self._unwritten.append(line)
        for row in _rows([line]):
            recent.take(row)
        for listener in self.listeners:
            listener(record)


def _rows(lines: Iterable[bytes]) -> Iterator[_Row]:
    for line in lines:
        try:
            raw = from_json(line)
            words = " ".join(
                f"{event.get('who', '')} {event['text']} {event.get('detail', '')}"
                for event in raw.get("events", ())
            )
            entry = _Entry(line, words.casefold().encode()) if words else None
            at = datetime.fromisoformat(raw["at"]).timestamp()
            row = _Row(at, str(raw["step"]), bool(raw.get("undone")), entry)
        except (ValueError, LookupError, TypeError, AttributeError):  # a crash cut it short
            continue
        yield row
