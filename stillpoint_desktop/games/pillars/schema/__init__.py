"""The shape of the Pillars rules, and what can be wrong between them."""

from collections.abc import Iterator

from pydantic import Field

from stillpoint_desktop.dice.rolling import bounds
from stillpoint_desktop.games.pillars.schema.background import (
    ClassRow,
    Literacy,
    LocationRow,
    Names,
    SubClasses,
    WealthRow,
)
from stillpoint_desktop.games.pillars.schema.body import (
    Aging,
    AppearanceRow,
    Height,
    Method,
    Modifiers,
    PoolRule,
    Score,
    Scoring,
    Weight,
)
from stillpoint_desktop.games.pillars.schema.career import (
    Career,
    Cell,
    CraftRow,
    SkillLevels,
    SkillRule,
    Track,
    TrackRow,
)
from stillpoint_desktop.games.pillars.schema.gear import BareHandsRow, Gear
from stillpoint_desktop.games.pillars.schema.magic import (
    Casting,
    DemonDie,
    Learning,
    MasteryRow,
    Push,
    SchoolGroup,
    SpellRule,
)
from stillpoint_desktop.games.pillars.schema.play import Attacks, Checks, TurnOrder, Wounds
from stillpoint_desktop.games.pillars.schema.stat_block import StatBlock
from stillpoint_desktop.games.pillars.schema.vocabulary import vocabulary_of
from stillpoint_desktop.rules.effect_choices import Vocabulary
from stillpoint_desktop.rules.effects import ConditionRule
from stillpoint_desktop.rules.entries import Entry, RollTable, Table
from stillpoint_desktop.rules.layers import Rules

_RANDOM = None  # among the tables that lead to one another, the Random result
_LONGEST_RUN = 20


class PillarsRules(Rules):
    scores: dict[str, Score] = Field(
        min_length=1,
        title="Attributes",
        description="The scores that everyone has, in rolling order.",
    )
    methods: dict[str, Method] = Field(
        min_length=1, title="Ways to make scores", description="The first is the usual one."
    )
    scoring: Scoring = Field(
        title="Starting scores", description="Their limits, and the bonus to CON."
    )
    modifiers: Modifiers = Field(title="Modifiers", description="What each score adds to a roll.")
    appearance: RollTable[AppearanceRow] = Field(
        title="Appearance", description="How a character looks."
    )
    height: Height = Field(title="Height", description="How tall, in hands.")
    weight: Weight = Field(title="Weight", description="Base weight, and what STR adds.")
    fatigue: PoolRule = Field(title="Fatigue", description="The pool that hits and spells drain.")
    body: PoolRule = Field(title="Body", description="The pool that critical hits drain.")
    aging: Aging = Field(title="Aging", description="What the years take from the scores.")
    classes: RollTable[ClassRow] = Field(
        title="Social class", description="The station that one is born to."
    )
    sub_classes: dict[str, SubClasses] = Field(
        default_factory=dict, title="Places within a class", description="Each class’s own table."
    )
    locations: RollTable[LocationRow] = Field(
        title="Location", description="Where one grew up, and what it taught."
    )
    literacy: Literacy = Field(title="Literacy", description="The roll to start out able to read.")
    wealth: RollTable[WealthRow] = Field(title="Wealth", description="Starting coin and standing.")
    names: Names = Field(title="Names", description="What the app draws on to suggest a name.")
    skills: dict[str, SkillRule] = Field(
        min_length=1, title="Skills", description="What the tables teach. Players can name others."
    )
    skill_levels: SkillLevels = Field(
        title="Skill levels", description="How points turn into levels."
    )
    career: Career = Field(
        title="Prior experience", description="How a year before play is served."
    )
    tracks: dict[str, Track] = Field(
        min_length=1, title="Tracks", description="The ways to spend a year, with their tables."
    )
    track_die: RollTable[TrackRow] = Field(
        title="Random track", description="Which track chance points to."
    )
    crafts: dict[str, RollTable[CraftRow]] = Field(
        default_factory=dict, title="Crafts", description="The trades that an apprentice can learn."
    )
    schools: dict[str, Entry] = Field(
        title="Schools of magic", description="The families of spells."
    )
    school_groups: RollTable[SchoolGroup] = Field(
        title="Finding a school", description="Which school takes a new caster."
    )
    spells: dict[str, SpellRule] = Field(
        title="Spells", description="Every spell, with its level and schools."
    )
    elements: dict[str, Entry] = Field(
        default_factory=dict,
        title="Elements",
        description="Kinds of damage. A school of the same name casts with its own.",
    )
    summoned: dict[str, StatBlock] = Field(
        default_factory=dict, title="Summoned creatures", description="Those that a spell can call."
    )
    concentration: Entry = Field(title="Concentration", description="Keeping a spell going.")
    learning: Learning = Field(
        title="Learning spells", description="What spells and mastery cost in points."
    )
    casting: Casting = Field(title="Casting", description="The roll, and its cost in Fatigue.")
    mastery: Table[MasteryRow] = Field(
        title="Mastery", description="What practice with one spell brings."
    )
    push: Push = Field(title="Push", description="The risk of forcing more into a spell.")
    demon_die: DemonDie = Field(
        title="Demon die", description="What a failed push does to the caster."
    )
    checks: Checks = Field(title="Checks", description="Rolling under a score.")
    attacks: Attacks = Field(title="Attacks and parries", description="Hitting, and not being hit.")
    bare_hands: Table[BareHandsRow] = Field(
        title="Bare hands", description="The damage of an unarmed blow, by STR."
    )
    gear: dict[str, Gear] = Field(
        default_factory=dict, title="Equipment", description="Weapons, armour, goods and services."
    )
    turn_order: TurnOrder = Field(title="Turn order", description="Who acts first.")
    wounds: Wounds = Field(title="Wounds", description="What low Fatigue or Body does.")
    conditions: dict[str, ConditionRule] = Field(
        default_factory=dict, title="Conditions", description="States that anyone can be in."
    )
    foes: dict[str, StatBlock] = Field(
        default_factory=dict, title="Foes", description="Your own opponents. The book lists none."
    )

    def vocabulary(self) -> Vocabulary:
        return vocabulary_of(
            self.scores,
            {"fatigue": self.fatigue, "body": self.body},
            self.conditions,
            self.elements,
        )

    def faults(self) -> Iterator[str]:
        yield from self._impossible_methods()
        yield from self._endless_tracks()
        yield from self._endless_crafts()
        if not 0 <= self.demon_die.span()[1] <= _LONGEST_RUN:
            yield f"demon_die: its last row must end between 0 and {_LONGEST_RUN}"
        for spell in self.spells.values():
            yield from (f"spells.{spell.id}.{fault}" for fault in spell.faults())
        for school in self.schools:
            if not any(spell.level == 1 for spell in self.spells_of(school)):
                yield f"schools.{school}: it has no level-1 spell to start with"

    def spells_of(self, school: str) -> list[SpellRule]:
        return [s for s in self.spells.values() if school in s.schools or not s.schools]

    def _impossible_methods(self) -> Iterator[str]:
        least, most = (len(self.scores) * end for end in (self.scoring.least, self.scoring.most))
        for method in self.methods.values():
            if not method.dice and not least <= method.points <= most:
                yield f"methods.{method.id}.points: the scores can take from {least} to {most}"

    def _endless_tracks(self) -> Iterator[str]:
        columns = [self.tracks[row.track] for row in self.track_die.rows.values()]
        if all(track.borrows_target for track in columns):
            yield "track_die: every track on it borrows its survival target, with no way out"
        cells: dict[str | None, list[Cell]] = {
            track.id: track.table.in_order for track in self.tracks.values()
        }
        low, high = bounds(self.career.random_row_dice)
        cells[_RANDOM] = [
            cell
            for track in columns
            for cell in track.table.in_order
            if track.table.row_for(low).low <= cell.low <= track.table.row_for(high).low
        ]
        leads = {table: [_onward(cell) for cell in rows] for table, rows in cells.items()}
        for table in _trapped(leads):
            path = "track_die" if table is _RANDOM else f"tracks.{table}.table"
            yield f"{path}: every result leads to another roll, with no way out"

    def _endless_crafts(self) -> Iterator[str]:
        leads: dict[str | None, list[set[str | None]]] = {
            table.id: [{row.sub_table} if row.sub_table else set() for row in table.rows.values()]
            for table in self.crafts.values()
        }
        for table in _trapped(leads):
            yield f"crafts.{table}: every result leads to another roll, with no way out"


def _onward(cell: Cell) -> set[str | None]:
    if cell.roll_on:
        return {cell.roll_on}
    return {_RANDOM} if cell.special == "random" else set()


def _trapped(leads: dict[str | None, list[set[str | None]]]) -> list[str | None]:
    """The tables from which no run of results ends. `leads` has each row's next table, if any."""
    ending: set[str | None] = set()
    for _ in leads:
        ending |= {table for table, rows in leads.items() if any(row <= ending for row in rows)}
    return [table for table in leads if table not in ending]
