"""One action of the log in words: what finally happened, and then the steps that led there."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import groupby

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.wording import capitalized, listed
from stillpoint_desktop.dice.rolling import Roll
from stillpoint_desktop.games.play.state import FALLS
from stillpoint_desktop.library.log import Record
from stillpoint_desktop.rules.events import Event, headline_of, headline_parts
from stillpoint_desktop.rules.questions import Tone
from stillpoint_desktop.ui.widgets.dice import faces_in_words
from stillpoint_desktop.ui.widgets.text import isolated

_MOST_NAMES = 4


@frozen
class Step:
    """`against` is a roll's comparison with its target. One that `is_routine` can fold away."""

    text: str
    against: str = ""
    detail: str = ""
    roll: Roll | None = None
    tone: Tone = "plain"
    is_routine: bool = False

    @property
    def line(self) -> str:
        dice = _dice(self)
        return f"{self.text} ({dice})" if dice and dice not in self.text else self.text


@frozen
class Result:
    """`lead` has the whole headline. A card sets it as `verdict`, `aftermath` and `attempt`:
    "Hit for 6", "Wolf is Down" and "Sword on Wolf". Without a verdict, all of it is the attempt.

    `own_roll` is the lead's, where no step has it. `round` names the round that it opened.
    """

    lead: Event
    verdict: str
    aftermath: str
    attempt: str
    own_roll: Step | None
    steps: tuple[Step, ...]
    when: str
    is_undone: bool
    round: str

    @property
    def notes(self) -> list[str]:
        return [*["Undone"] * self.is_undone, *["Private"] * self.lead.private, self.when]

    @property
    def dice(self) -> str:
        return _dice(self.lead)

    @property
    def in_words(self) -> str:
        """All of it, for a screen reader."""
        lead = self.lead
        about = filter(None, [isolated(lead.who), self.dice, lead.detail, *self.notes])
        return "\n".join([lead.text, " · ".join(about), *(step.line for step in self.steps)])


def result_of(record: Record, *, is_undone: bool) -> Result:
    lead, others = headline_of(record.events), list(record.events)
    alike = (e for e in others if (e.kind, e.subject) == (lead.kind, lead.subject))
    others.remove(next(e for e in alike if lead.text.startswith(e.text)))
    verdict, aftermath, attempt = headline_parts(lead)
    own_roll = None
    if lead.roll and all(event.roll != lead.roll for event in others):
        against = lead.against * (lead.against != verdict)
        own_roll = Step(
            "", against, lead.detail * (lead.detail not in lead.text), lead.roll, lead.tone
        )
    when = f"{record.at:%H:%M}" if record.at.date() == date.today() else f"{record.at:%d %b}"
    in_full = {e.subject for e in others if e.kind == "condition" and e.text != FALLS}
    others = [e for e in others if e.text != FALLS or e.subject not in in_full]
    told = (e for e in others if (e.kind, e.subject) == ("condition", lead.subject))
    repeats = [e for e in told if f". {e.text}" in lead.text and not e.detail]
    others = [e for e in others if e not in repeats]
    opened = (e.text for e in others if e.kind == "round" and lead.text.startswith(f"{e.text}: "))
    new_round = next(opened, "")
    steps = tuple(_steps([e for e in others if e.kind != "round" or e.text != new_round], lead))
    return Result(lead, verdict, aftermath, attempt, own_roll, steps, when, is_undone, new_round)


def _dice(rolled: Event | Step) -> str:
    return rolled.against or (faces_in_words(rolled.roll) if rolled.roll else "")


def _steps(events: Sequence[Event], lead: Event) -> Iterator[Step]:
    """What befell several in a row is one step. None repeats the headline's name or opening."""
    opening = lead.text.partition(": ")[0] + ": "
    for _, alike in groupby(events, lambda e: e.text if e.who and not e.roll else id(e)):
        same = list(alike)
        names = dict.fromkeys(event.who for event in same)
        if len(names) == len(same) > 1:
            few = listed(map(isolated, names)) if len(names) <= _MOST_NAMES else ""
            yield Step(f"{few or f'{len(names)} at the table'}: {same[0].text}")
            continue
        for event in same:
            text = event.text.removeprefix(opening) if event.against else event.text
            is_named = event.who == lead.who or event.who in text
            text = capitalized(text) if is_named else f"{isolated(event.who)}: {text}"
            is_told = bool(event.against) and (event.roll, event.against) == (
                lead.roll,
                lead.against,
            )
            is_turn_order = event.kind == "turn" and event.private and not event.who
            is_routine = is_told or is_turn_order
            yield Step(text, event.against, event.detail, event.roll, event.tone, is_routine)
