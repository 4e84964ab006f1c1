"""What is stored for a character of any game, finished or not."""

from base64 import b64decode
from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Literal, Self, TypeVar

from pydantic import AfterValidator, Field

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.merging import Merging, Prose
from stillpoint_desktop.base.model import Count, Frozen, Number, Rows, Text, new_id
from stillpoint_desktop.base.wording import counted, hours_or_minutes
from stillpoint_desktop.dice.notation import AnyRoll
from stillpoint_desktop.rules.effects import Break, ConditionRule, HeldWithEffects, Until
from stillpoint_desktop.rules.explained import Adjustment
from stillpoint_desktop.rules.layers import RuleSet
from stillpoint_desktop.rules.questions import Answer
from stillpoint_desktop.rules.rule_refs import SheetRows, with_row

FORMAT = 2


@lru_cache(maxsize=16)  # every change to a character validates its portrait again
def _checked_picture(text: str) -> str:
    try:
        size = len(b64decode(text, validate=True))
    except ValueError as error:
        raise ValueError("not a picture in base64") from error
    if size > limits.PORTRAIT_BYTES:
        raise ValueError(f"larger than the limit of {limits.PORTRAIT_BYTES // 1000} KB")
    return text


DocumentId = Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]
MomentId = Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]
Base64Picture = Annotated[str, AfterValidator(_checked_picture)]
Mode = Literal["build", "manual_entry"]
Secret = Literal["quickening", "notes", "foes", "scenes"]


class Document(Frozen):
    """`withheld` names the secrets that an exported draft, party or rule set was not given."""

    format: int = FORMAT
    kind: str
    game: str
    id: DocumentId = Field(default_factory=new_id)
    name: Text = ""
    rule_set: Annotated[RuleSet, Merging.WHOLE] = Field(default_factory=RuleSet, title="Rules")
    withheld: Rows[Secret] = ()

    @property
    def title(self) -> str:
        """The name on one line, or a word for its absence."""
        return " ".join(self.name.split()) or "Unnamed"


class SavedRoll(Frozen):
    name: Text
    dice: AnyRoll


CONCENTRATION = "concentration"  # the path of its rule
TIME_LEFT: dict[Until, str] = {
    "ended": "",
    "roll": "next roll",
    "giver_turn": "until the giver’s turn",
    "fight": "this fight",
    "scene": "this scene",
    "watch": "this watch",
    "rest": "until a rest",
    "day": "today",
}


class Condition(HeldWithEffects[ConditionRule]):
    """Anything that lasts on someone: one of the rules' conditions, or an effect's mark.

    It ends at `until`, or once `rounds` more rounds have ended, or with the last of `turns` more
    turns of its bearer's. `given_by` is a seat's id, and `rule` is the path of what left the mark.

    A spell's may last `minutes`, or end early on one of `ends_on` or on a `save` at its bearer's
    turn. Its time stands still while its giver has the row `held_by`, which is their concentration.
    `times` counts castings of a spell that weakens with each.
    """

    until: Until = "ended"
    rounds: Annotated[Number, Field(ge=1)] | None = None
    turns: Count | None = None
    given_by: Text = ""
    giver_name: Text = ""  # only where the time left needs it, and never a foe’s
    rule: Text = ""
    is_ignored: bool = False
    minutes: Count = 0
    ends_on: Rows[Break] = ()
    save: Text = ""
    held_by: Text = ""
    times: Count = 0

    def rule_path(self, known: Mapping[str, ConditionRule]) -> str:
        """Where to read about it: its entry among the `known`, or else what left the mark."""
        return f"conditions.{self.entry}" if self.entry in known else self.rule

    @property
    def is_concentration(self) -> bool:
        return self.rule == CONCENTRATION

    @property
    def is_counted(self) -> bool:
        """In rounds or turns."""
        return self.rounds is not None or self.turns is not None

    @property
    def time_left(self) -> str:
        """Such as "3 rounds" or "this scene". Blank if it lasts until ended."""
        if self.held_by:
            after = self.but(held_by="").time_left
            return "until concentration ends" + f", then {after}" * bool(after)
        if self.minutes:
            return hours_or_minutes(self.minutes)
        if self.until == "giver_turn" and self.giver_name:
            return f"until {self.giver_name}’s turn"
        if self.turns is not None:
            return counted(self.turns, "turn") if self.turns else "this turn"
        return counted(self.rounds, "round") if self.rounds else TIME_LEFT[self.until]

    @property
    def duration(self) -> str:
        """The time left, as it reads in a sentence."""
        left = self.time_left
        if not left or left.startswith("until"):
            return left
        return f"for the {left}" if left == TIME_LEFT["roll"] else f"for {left}"

    def with_time_left(self, text: str) -> str:
        is_counted = (self.rounds or self.turns or self.minutes) and not self.held_by
        left = f"{self.time_left} left." if is_counted else f"Lasts {self.duration}."
        return " ".join(filter(None, ["Ignored." * self.is_ignored, self.time_left and left, text]))


def timeless(sheet: "Character") -> dict[str, object]:
    """Its fields, without the time that its conditions have left."""
    rows = [{**vars(row), "rounds": None, "turns": None} for row in sheet.conditions]
    return {**vars(sheet), "conditions": rows}


def differ_only_in_time_left(one: "Character", other: "Character") -> bool:
    """No number depends on that, so a new round need not work everyone's out again."""
    return one.id == other.id and timeless(one) == timeless(other)


class Character(Document):
    """Facts only: every other number is derived. `portrait` is a JPEG in base64.

    `uses_spent` goes by the id of a feature's row.
    `moments` name the states, sent from one library to another, that this one has grown from.
    """

    kind: Literal["character"] = "character"
    scores: dict[str, Number] = Field(default_factory=dict)
    adjustments: Annotated[Rows[Adjustment], Merging.WHOLE] = ()
    conditions: SheetRows[Condition] = ()
    uses_spent: Annotated[dict[Text, Count], Merging.WEAR] = Field(default_factory=dict)
    saved_rolls: Rows[SavedRoll] = ()
    notes: Prose = ""
    portrait: Base64Picture = ""
    moments: Rows[MomentId] = ()

    def with_condition(self, row: Condition) -> Self:
        """It takes the place of one with its id."""
        return self.but(conditions=with_row(self.conditions, row))

    @property
    def emblem(self) -> str:
        """The id of the entry whose line art stands for it, if any does."""
        return ""


class Draft(Document):
    """A character in the making: the answers so far, built by the rules or by manual entry."""

    kind: Literal["draft"] = "draft"
    mode: Mode = "build"
    answers: dict[str, Answer] = Field(default_factory=dict)


class HouseRules(Document):
    """A named set of house rules. Its `rule_set` has this document's id and name.

    `pending` has edits that do not apply yet, and may be faulty.
    """

    kind: Literal["rules"] = "rules"
    pending: RuleSet | None = None
    for_new_characters: bool = False


DocumentT = TypeVar("DocumentT", bound=Document)
CharacterT = TypeVar("CharacterT", bound=Character)
