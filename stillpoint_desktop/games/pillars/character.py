"""What is stored for a Pillars character: outcomes and trackers, never derived numbers."""

from typing import Annotated, Literal, Self

from pydantic import Field

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.merging import Merging, Prose, Stock, Wear
from stillpoint_desktop.base.model import Count, Frozen, Number, Rows, Text
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.pillars.schema.gear import Gear, Mishap
from stillpoint_desktop.games.pillars.schema.magic import SpellRule
from stillpoint_desktop.games.pillars.schema.stat_block import StatBlock
from stillpoint_desktop.games.possessions import Possession
from stillpoint_desktop.games.trackers import Tracker
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.rule_refs import Edit, EntryRef, RuleRef, SheetRows
from stillpoint_desktop.rules.sources import Source

Use = Literal["", "hit", "parry"]
Level = Annotated[int, Field(ge=1, le=limits.NUMBER)]


NO_ENTRY = EntryRef.called("")


def named(entry: Entry) -> EntryRef:
    return EntryRef.called(entry.name, entry.id)


class ScoreGrant(Frozen):
    score: Text
    amount: Number
    reason: Text
    source: Source = "house"
    entry: Text = ""

    @property
    def key(self) -> str:
        return self.score


class Pool(Frozen):
    """`offset` is what a paper sheet's maximum had beyond the formula, its die included."""

    die: Number = 0
    offset: Number = 0
    damage: Wear = 0


class Skill(RuleRef[Entry]):
    use: Use = ""
    points: Stock = 1

    @property
    def title(self) -> str:
        return f"{self.name} {self.use}".strip()

    @property
    def key(self) -> str:
        """What tells it from the character's other skills, and names it in an adjustment."""
        return "_".join(["skill", *(self.entry or self.name).casefold().split(), *self.use.split()])


class Spell(RuleRef[SpellRule]):
    school: EntryRef = NO_ENTRY
    mastery: Level = 1
    is_counter: bool = False

    @property
    def level(self) -> int:
        """Its place in the school's list."""
        return int(self.edits.get("level", self.fallback.level))

    @property
    def must_hit(self) -> bool:
        return bool(self.edits.get("must_hit", self.fallback.must_hit))

    @property
    def cast_with(self) -> str:
        """Blank while it follows the rules."""
        return str(self.edits.get("cast_with", ""))

    def with_edit(self, field: str, value: Edit) -> Self:
        """A blank, or the value that it has from the rules, follows the rules again."""
        edits = {key: each for key, each in self.edits.items() if key != field}
        follows = value == "" or (field != "cast_with" and value == getattr(self.fallback, field))
        return self.but(edits=edits if follows else {**edits, field: value})

    @property
    def short_title(self) -> str:
        return f"Counter to {self.name}" if self.is_counter else self.name

    @property
    def title(self) -> str:
        return f"{self.short_title} ({self.school.name})" if self.school.name else self.short_title

    @property
    def key(self) -> str:
        """What tells it from the character's other spells, and names its cost in an adjustment."""
        names = f"{self.school.entry or self.school.name} {self.entry or self.name}"
        return "_".join(["counter" if self.is_counter else "spell", *names.casefold().split()])


class Item(Possession[Gear]):
    notes: Prose = ""
    mishap: Mishap = ""

    @property
    def is_at_hand(self) -> bool:
        return super().is_at_hand and not self.mishap


class GmQuestion(Frozen):
    """Something that the book leaves to the GM. `settles` is what the answer changes."""

    id: Text
    text: Text
    settles: Literal["nothing", "coin", "location"] = "nothing"
    is_answered: bool = False
    answer: Text = ""
    coin: Count = 0


class Year(Frozen):
    """`age` is at its start. `survival` includes modifiers, and had to beat `target`."""

    age: Count
    track: EntryRef
    refused_by: Rows[Text] = ()
    survival: Number | None = None
    target: Number | None = None
    survived: bool = True
    gains: Rows[Text] = ()
    pay: Number = 0
    gm_pays: bool = False

    @property
    def name(self) -> str:
        return f"Age {self.age}"


class StepBack(Frozen):
    """A death in creation that the player took back."""

    year: Count
    track: Text


class PillarsCharacter(Character):
    """`scores` are as rolled. If typed in, they already include aging up to `entered_at_age`.

    A foe or a paper player has a `stat_block` in place of scores and a history.
    """

    game: Literal["pillars"] = "pillars"
    score_origin: Literal["rolled", "points", "manual_entry"] = "rolled"
    entered_at_age: Count | None = None
    starting_str: Number = 0
    con_bonus: Number = 0
    score_grants: Rows[ScoreGrant] = ()
    stat_block: StatBlock | None = None
    fatigue: Annotated[Pool, Tracker("Fatigue", "vital", colour="hush")] = Pool()
    body: Annotated[Pool, Tracker("Body", "vital", shape="blocks", colour="wounds")] = Pool()

    age: Count = 16
    alive: bool = True
    epitaph: Text = ""
    appearance: EntryRef = NO_ENTRY
    height_hands: Count = 0
    base_stone: Count = 0
    entered_weight_lb: Count = 0

    social_class: EntryRef = NO_ENTRY
    sub_class: EntryRef = NO_ENTRY
    location: EntryRef = NO_ENTRY
    wealth: EntryRef = NO_ENTRY
    backstory: Prose = ""
    backstory_approved: bool = False

    skills: Rows[Skill] = ()
    unspent_points: Annotated[Stock, Tracker("Skill points", key="points")] = 0
    schools: Rows[EntryRef] = ()
    spells: Rows[Spell] = ()
    craft: Text = ""
    rank: Count = 0
    career: Annotated[tuple[Year, ...], Merging.WHOLE] = Field((), max_length=limits.CAREER_YEARS)
    step_backs: Rows[StepBack] = ()

    coin: Annotated[
        Number,
        Merging.STOCK,
        Tracker("Coin", "supply", rule="wealth", also=("gold", "gold coin", "gold piece", "gp")),
    ] = 0
    gear: SheetRows[Item] = ()
    attack_mishaps: dict[Text, Mishap] = Field(default_factory=dict)  # of a stat block's attacks
    questions: Rows[GmQuestion] = ()

    @property
    def emblem(self) -> str:
        """A mage's school, or else the longest-served track."""
        refs = self.schools or [year.track for year in self.career]
        ways = [each.entry for each in refs]
        return max(ways, key=ways.count, default="")
