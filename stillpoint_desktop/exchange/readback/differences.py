"""One edit made on a sheet, and the means of making it to a character."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.games.documents import Character


class Stage(IntEnum):
    """The order of work: whatever a number rests on is settled before the number."""

    FACTS = 0
    ROWS = 1
    NUMBERS = 2
    LAST = 3


@frozen
class Unread:
    """Something typed that could not be taken as it stands."""

    label: str
    text: str
    cause: str

    @property
    def line(self) -> str:
        said = f"“{self.text}”" if self.text else "left empty"
        return f"{self.label}: {said} ({self.cause})"


@dataclass
class EditedCopy:
    """A character while edits are made to it."""

    character: Any
    unread: list[Unread] = field(default_factory=list)

    def attempt(self, label: str, text: str, change: Callable[[Any], Character]) -> bool:
        try:
            self.character = change(self.character)
        except UserError as error:
            cause = re.sub(f"^(It|“{re.escape(text)}”) ", "it ", str(error).rstrip("."))
            self.unread.append(Unread(label, text, cause))
            return False
        return True


Step = tuple[Stage, Callable[[EditedCopy], object]]


@dataclass(frozen=True, eq=False)
class Difference:
    """What a box or row had when exported, and what the sheet says."""

    label: str
    exported: str
    typed: str
    steps: tuple[Step, ...]
    effect: str = ""
