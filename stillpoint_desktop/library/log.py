"""The log of play: append-only, outside documents and undo, one JSON object a line."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from pathlib import Path

from pydantic import ValidationError

from stillpoint_desktop.base.model import Frozen
from stillpoint_desktop.rules.events import Event


class Record(Frozen):
    """A step's events, or a marker that the step was undone or done again."""

    step: str
    at: datetime
    events: tuple[Event, ...] = ()
    undone: bool = False


class Log:
    def __init__(self, path: Path) -> None:
        self.listeners: list[Callable[[Record], None]] = []
        self._path = path
        self._unwritten = ""

    @cached_property
    def _state(self) -> tuple[list[Record], dict[str, bool]]:
        records: list[Record] = []
        with suppress(OSError), self._path.open("rb") as lines:
            for line in lines:
                with suppress(ValidationError):  # a line that a crash cut short
                    records.append(Record.model_validate_json(line))
        return [r for r in records if r.events], {r.step: r.undone for r in records}

    @property
    def records(self) -> Sequence[Record]:
        """The steps that had events, oldest first."""
        return self._state[0]

    def is_undone(self, step: str) -> bool:
        return self._state[1].get(step, False)

    def add(self, step: str, events: Sequence[Event]) -> None:
        if events:
            self._append(Record(step=step, at=datetime.now().astimezone(), events=tuple(events)))

    def mark(self, step: str, *, undone: bool) -> None:
        if step in self._state[1]:
            self._append(Record(step=step, at=datetime.now().astimezone(), undone=undone))

    def _append(self, record: Record) -> None:
        records, undone = self._state
        if record.events:
            records.append(record)
        undone[record.step] = record.undone
        # The line break leads, so that a cut-off line never swallows the next one.
        self._unwritten += "\n" + record.model_dump_json(exclude_defaults=True)
        with suppress(OSError):  # it goes out with the next record
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("ab") as file:
                file.write(self._unwritten.encode())
            self._unwritten = ""
        for listener in self.listeners:
            listener(record)
