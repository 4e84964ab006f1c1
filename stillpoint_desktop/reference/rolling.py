"""Rolling on a table of the reference."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from stillpoint_desktop.dice.rolling import Roll
from stillpoint_desktop.games.play.requests import Outcome
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import RollQuestion
from stillpoint_desktop.rules.sources import SOURCE_NAMES

if TYPE_CHECKING:  # the window imports this module at start
    from stillpoint_desktop.reference.pages import Listing, ListingRow


@dataclass
class TableRoll:
    """Once it is done, `line` is the row that came up."""

    listing: Listing
    is_private: bool = False
    line: ListingRow | None = None

    def __call__(self, ask: Asker) -> Outcome:
        listing = self.listing
        rolls = [self._roll(ask, 1)]
        total = rolls[0].total
        if listing.again_on is not None:
            while rolls[-1].total == listing.again_on and len(rolls) < listing.lines[-1].high:
                rolls.append(self._roll(ask, len(rolls) + 1))
            total = sum(roll.total == listing.again_on for roll in rolls)
        line = self.line = next((x for x in listing.lines if total <= x.high), listing.lines[-1])
        values = [f"{v.label}: {v.text}" for v in line.values if not v.is_blank]
        source = line.name.source or listing.source
        origin = f"Source: {SOURCE_NAMES[source]}" if source and source != "book" else ""
        event = Event(
            kind="table_roll",
            text=f"{listing.title}: {line.name.text}",
            detail="\n".join(filter(None, [line.text.text, *values, origin])),
            roll=rolls[0],
            private=self.is_private,
        )
        again = (event.but(text="Rolled again", detail="", roll=roll) for roll in rolls[1:])
        return Outcome(events=(event, *again))

    def _roll(self, ask: Asker, count: int) -> Roll:
        label = self.listing.title if count == 1 else "Roll again"
        return ask.roll(RollQuestion(key=f"roll.{count}", label=label, dice=self.listing.dice))
