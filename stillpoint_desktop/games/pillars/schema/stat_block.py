"""The numbers of a foe or a paper player, which stand in place of a life's history."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, ClassVar

from pydantic import Field

from stillpoint_desktop.base.model import Text
from stillpoint_desktop.dice.notation import OptionalDice
from stillpoint_desktop.games.pillars.schema.fields import Amount
from stillpoint_desktop.rules.effects import Usable
from stillpoint_desktop.rules.entries import Entry, Inline, Ref

_Figure = Annotated[int, Field(ge=1, le=9_999)]


class ListedAttack(Entry):
    name: Text = Field("Weapon", title="Name")
    hit: Amount = Field(0, title="Hit skill")
    parry: Amount = Field(0, title="Parry skill")
    damage: OptionalDice = Field("d6", title="Damage")
    is_natural: bool = Field(False, title="Natural", description="It never drops or breaks.")


class ListedSkill(Entry):
    level: Amount = Field(1, title="Level")


class StatBlock(Entry):
    """A score that is not listed is an ordinary one."""

    text: Text = Field("", title="Notes")
    fatigue: _Figure = Field(30, title="Fatigue")
    body: _Figure = Field(20, title="Body")
    stops: Amount = Field(0, title="Damage stopped")
    attacks: Annotated[dict[str, ListedAttack], Inline()] = Field(
        default_factory=dict, title="Attacks"
    )
    scores: Annotated[dict[str, _Figure], Ref("scores")] = Field(
        default_factory=dict, title="Attributes", json_schema_extra={"if_blank": "scoring.ordinary"}
    )
    skills: dict[str, ListedSkill] = Field(default_factory=dict, title="Skills")
    spells: Annotated[tuple[str, ...], Ref("spells")] = Field((), title="Spells")
    element: Annotated[str, Ref("elements")] = Field("", title="Element of its spells")
    mastery: _Figure = Field(1, title="Mastery of its spells")
    features: dict[str, Usable] = Field(default_factory=dict, title="Features")

    headings: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "Skills": ("skills",),
        "Magic": ("spells", "element", "mastery"),
        "Features": ("features",),
    }

    @classmethod
    def moot_fields(cls, values: Mapping[str, Any]) -> Iterator[str]:
        if not values["spells"]:
            yield from ("element", "mastery")
