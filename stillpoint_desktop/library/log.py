"""The log of play: append-only, and outside documents and undo."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import NamedTuple, TypeVar

from pydantic_core import from_json

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.model import Frozen
from stillpoint_desktop.base.names import folded, search_words
from stillpoint_desktop.library import clock, disk
from stillpoint_desktop.library.log_files import LogFiles, Reading, joined, loose_name
from stillpoint_desktop.library.migrations.events import record_from_format_1
from stillpoint_desktop.rules.events import Event

KEPT_RECORDS = 10_000  # in memory; the files keep all

_CLOCK_READING = "clock"  # the step of a record that only tells the time

_Told = TypeVar("_Told")


class Record(Frozen):
    """A step's events, or a marker that the step was undone or done again."""

    step: str
    at: datetime
    events: tuple[Event, ...] = ()
    undone: bool = False


@lru_cache(maxsize=64)  # the tray lists the same few again after each action
def _parsed(line: bytes) -> Record:
    """A line names no format. One of format 1 that passes as it is means the same as it did."""
    try:
        return Record.model_validate_json(line)
    except ValueError:
        return Record.model_validate(record_from_format_1(from_json(line)))


def _words_of(event: Mapping[str, object]) -> str:
    return f"{event.get('who', '')} {event['text']} {event.get('detail', '')}"


class _Entry(NamedTuple):
    """A record as it is stored, a tenth the size of the parsed one, and its words to search."""

    at: float
    line: bytes
    words: bytes


class _Recent:
    """The last records of all computers, in the order of their corrected times."""

    def __init__(self, lines: Mapping[bytes, str], own: str) -> None:
        self.undone: set[str] = set()
        by_computer = defaultdict(list)
        for line, computer in lines.items():
            if entry := self.take(line):
                by_computer[computer].append(entry)
        series = list(by_computer.values())
        self.has_misdated = clock.has_run_ahead([entry.at for entry in by_computer[own]])
        corrected = clock.corrected(
            [[entry.at for entry in each] for each in series],
            [{place for place, entry in enumerate(each) if not entry.words} for each in series],
        )
        entries = (
            entry if at == entry.at else entry._replace(at=at)
            for each, times in zip(series, corrected, strict=True)
            for entry, at in zip(each, times, strict=True)
            if entry.words
        )
        self.entries = deque(sorted(entries, key=lambda entry: entry.at), maxlen=KEPT_RECORDS)

    def take(self, line: bytes) -> _Entry | None:
        """A marker is acted on, and gives no entry. A reading of the clock has no words."""
        try:
            raw = from_json(line)
            step, at = str(raw["step"]), datetime.fromisoformat(raw["at"]).timestamp()
            words = " ".join(map(_words_of, raw.get("events", ())))
        except (ValueError, LookupError, TypeError, AttributeError, OverflowError, OSError):
            return None  # a crash cut it short
        if words or step == _CLOCK_READING:
            return _Entry(at, line, folded(words).encode())
        (self.undone.add if raw.get("undone") else self.undone.discard)(step)
        return None

    def is_ahead_of_the_clock(self) -> bool:
        return bool(self.entries) and self.entries[-1].at > clock.horizon().timestamp()


class LogSurvey(NamedTuple):
    """The log as it was read, when this process had added `added` records to it."""

    recent: _Recent
    sizes: dict[str, int]
    unread: list[Path]
    added: int


class Viewpoint:
    """A reader who may see only a `part` of each record. Make a new one when that changes."""

    def __init__(self, part: Callable[[Record], Record]) -> None:
        self.part = part
        self.words: dict[bytes, str] = {}  # of each line's part, so that a search parses it once


class Log:
    """`listeners` hear this process's records, and `on_reread` that others' have come in.

    `write` and `survey` may run on other threads.
    """

    def __init__(self, folder: Path, local: Path, check_reachable: Callable[[], None]) -> None:
        self.listeners: list[Callable[[Record], None]] = []
        self.on_reread: list[Callable[[], None]] = []
        self._files, self._check_reachable = LogFiles(folder, local), check_reachable
        self._unwritten: deque[bytes] = deque()
        self._added = 0
        self._known: LogSurvey | None = None
        self._using_files = Lock()

    @property
    def has_unwritten(self) -> bool:
        return bool(self._unwritten)

    def newest(self, containing: str = "", viewpoint: Viewpoint | None = None) -> Iterator[Record]:
        """The recent steps that had events with all these words, parsed only as they are taken.

        Their times are in this computer's zone, and corrected where a clock was wrong.
        """
        entries = list(reversed(self._recent().entries))
        for word in (words := search_words(containing)):
            wanted = word.encode(errors="replace")
            entries = [entry for entry in entries if wanted in entry.words]
        known = viewpoint.words if viewpoint else {}

        def may_match(entry: _Entry) -> bool:
            said = known.get(entry.line)
            return said is None or (bool(said) and all(word in said for word in words))

        for entry in filter(may_match, entries):
            try:
                at = datetime.fromtimestamp(entry.at, UTC).astimezone()
                record = _parsed(entry.line)
            except (ValueError, OverflowError, OSError):
                continue
            if viewpoint and (part := viewpoint.part(record)) is not record:
                record = part
                known[entry.line] = folded(" ".join(map(_words_of, map(vars, part.events))))
            if may_match(entry):
                yield record.model_copy(update={"at": at})

    def standing(self) -> Iterator[Record]:
        """Newest first, without what was undone."""
        return (record for record in self.newest() if not self.is_undone(record.step))

    def latest_evening(
        self,
        concerns: Callable[[Event], bool],
        told: Callable[[Sequence[Event]], list[_Told]],
    ) -> list[tuple[Record, list[_Told]]]:
        """Oldest first: what is `told`, from a long pause to the last event that `concerns`."""
        evening: list[tuple[Record, list[_Told]]] = []
        has_begun = False
        for record in self.standing():
            if evening and evening[-1][0].at - record.at > clock.EVENING_GAP:
                break
            # Rolls in the tray on a later day do not make an evening of their own.
            has_begun = has_begun or any(map(concerns, record.events))
            if has_begun and (events := told(record.events)):
                evening.append((record, events))
        return evening[::-1]

    def is_undone(self, step: str) -> bool:
        return step in (self._known.recent if self._known else self._recent()).undone

    def add(self, step: str, events: Sequence[Event]) -> None:
        self._append(Record(step=step, at=clock.now().astimezone(), events=tuple(events)))

    def mark(self, step: str, *, undone: bool) -> None:
        self._append(Record(step=step, at=clock.now().astimezone(), undone=undone))

    def write(self) -> None:
        """The caller holds the library's lock. What fails goes out with the next try."""
        with self._using_files:
            if lines := list(self._unwritten):
                name, before, after = self._files.append(lines)
                if self._known and self._known.sizes.get(name, 0) == before:
                    self._known.sizes[name] = after
                for _ in lines:
                    self._unwritten.popleft()

    def unwritten_files(self) -> dict[str, bytes]:
        """By name: the records that could not be written, as a log file of their own."""
        lines = list(self._unwritten)
        return {loose_name(): joined(lines)} if lines else {}

    def survey(self) -> LogSurvey | None:
        """The log read again, if it is in use and another process has added to it."""
        with suppress(UserError, OSError):  # out of reach is not the same as empty
            if (known := self._known) is None:
                return None
            with self._using_files:
                is_same = self._files.sizes() == known.sizes
            if not is_same or any(map(disk.can_read, known.unread)):
                self._check_reachable()
                return self._read()
        return None

    def absorb(self, survey: LogSurvey | None) -> bool:
        """False if nothing was taken in. What a new record overtook, the next survey finds."""
        if survey is None or survey.added != self._added:
            return False
        self._known = survey
        for listener in self.on_reread:
            listener()
        return True

    def _recent(self) -> _Recent:
        if self._known is None or self._known.recent.is_ahead_of_the_clock():
            self._known = self._read()
            if self._known.recent.has_misdated:  # note the true time, to tell them by later
                reading = Record(step=_CLOCK_READING, at=clock.now().astimezone())
                self._unwritten.append(reading.model_dump_json(exclude_defaults=True).encode())
        return self._known.recent

    def _read(self) -> LogSurvey:
        reading, computer, added = Reading({}, {}, []), "", self._added
        with self._using_files:
            with suppress(OSError):
                reading = self._files.read(KEPT_RECORDS)
                computer = self._files.computer()
            reading.lines.update(dict.fromkeys(list(self._unwritten), computer))
        return LogSurvey(_Recent(reading.lines, computer), reading.sizes, reading.unread, added)

    def _append(self, record: Record) -> None:
        line = record.model_dump_json(exclude_defaults=True).encode()
        recent = self._known and self._recent()
        self._unwritten.append(line)
        self._added += 1
        if recent and (entry := recent.take(line)):
            recent.entries.append(entry)
        for listener in self.listeners:
            listener(record)
