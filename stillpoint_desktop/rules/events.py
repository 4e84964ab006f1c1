"""What happened in an action, as the log keeps it."""

import re
from collections.abc import Sequence
from typing import Literal

from stillpoint_desktop.base.model import Frozen
from stillpoint_desktop.base.wording import brief_number, capitalized
from stillpoint_desktop.dice.rolling import Roll
from stillpoint_desktop.rules.questions import Tone

EventKind = Literal[
    "outcome",  # sums up an action that took several steps
    "roll",  # in the tray, or for an amount
    "table_roll",  # on a table of the reference
    "check",
    "attack",
    "damage",
    "magic",
    "feature",
    "tracker",
    "condition",
    "gear",
    "advancement",
    "rest",
    "time",
    "scene",  # a new one begins
    "round",
    "turn",
    "fight_ends",
    "membership",
    "for_gm",  # something for the GM to decide, or that the GM decided
    "cancelled",
]


class TrackerChange(Frozen):
    key: str
    before: int
    after: int


class GoodsChange(Frozen):
    """Items gained or lost. `owner` is a member's id, or blank for the stash."""

    owner: str
    name: str
    change: int


class Event(Frozen):
    """`kind`, `changes`, `goods` and `is_notable` are for code, and the rest for people.

    `text` is the line in the log ("Longsword: hit"). With a roll against a target, `against` is the
    comparison ("7 ≤ 14") and `verdict` its outcome in a word or two. `detail` has the terms.
    `subject` and `who` are the id and name of whom it is about, and `party` is their party's id.

    Only the GM sees a `private` event. Where the words or the target would give a secret away,
    players see `players_text` and the bare dice instead.
    """

    kind: EventKind
    text: str
    detail: str = ""
    roll: Roll | None = None
    against: str = ""
    verdict: str = ""
    tone: Tone = "plain"
    changes: tuple[TrackerChange, ...] = ()
    goods: tuple[GoodsChange, ...] = ()
    is_notable: bool = False
    subject: str = ""
    who: str = ""
    party: str = ""
    private: bool = False
    players_text: str = ""

    @property
    def figure(self) -> str:
        """The comparison, or else the total rolled."""
        return self.against or (brief_number(self.roll.total) if self.roll else "")


def headline_of(events: Sequence[Event]) -> Event:
    """What finally happened in one action, with the dice that gave its verdict, or the first.

    Without an "outcome" event it is the leading one, and the states that it began or ended.
    """
    lead = next((event for event in events if event.roll), events[0])
    for event in reversed(events):
        if event.kind == "outcome":
            mark = (event.subject, event.verdict, lead.private)
            deciding = (
                e for e in events if e.against and (e.subject, e.verdict, e.private) == mark
            )
            lead = next(deciding, lead) if lead.subject == event.subject else lead
            is_own_roll = event.subject and lead.subject == event.subject
            shown = {"roll": lead.roll, "against": lead.against} if is_own_roll else {}
            return event.with_fields(shown)
    if lead.kind == "roll" and (result := next((e for e in events if e.kind != "roll"), None)):
        lead = result.but(roll=lead.roll)  # the dice only gave it an amount
    if lead.kind not in ("tracker", "gear", "magic"):
        return lead
    states = (
        event.text
        for event in events
        if (event.kind, event.subject, event.private) == ("condition", lead.subject, lead.private)
    )
    text = ". ".join([lead.text, *states])
    return lead if text == lead.text else lead.but(text=text)


def headline_parts(lead: Event) -> tuple[str, str, str]:
    """Its verdict, aftermath and attempt: "Hit for 6", "Wolf is Down" and "Sword on Wolf"."""
    if lead.kind == "roll":
        return lead.verdict or lead.figure, "", lead.text
    pattern = rf": (?:\w+; )?({re.escape(lead.verdict)}(?: for \d+)?(?:(?<=\d) \w+)?)(?:[,.;] |$)"
    if said := lead.verdict and re.search(pattern, lead.text, re.IGNORECASE):
        return capitalized(said[1]), capitalized(lead.text[said.end() :]), lead.text[: said.start()]
    return lead.verdict, "", lead.text
