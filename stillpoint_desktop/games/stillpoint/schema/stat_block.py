"""The numbers of a foe or a paper player, which stand in place of a Calling and levels."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from stillpoint_desktop.base.model import Rows, Text
from stillpoint_desktop.dice.notation import OptionalDice
from stillpoint_desktop.games.stillpoint.schema.callings import Feature
from stillpoint_desktop.games.stillpoint.schema.fields import amount, modifier, section
from stillpoint_desktop.rules.entries import Entry, Inline, Ref, Unused

DamageKind = Literal["hurt", "chill"]
_MOST = 9_999


class ListedAttack(Entry):
    name: Text = Field("Attack", title="Name")
    attack_value: int = amount("Attack Value", 10, high=_MOST)
    damage: OptionalDice = Field("d4", title="Damage")
    damage_kind: DamageKind = Field("hurt", title="Kind of damage")
    kind: Literal["melee", "finesse", "ranged"] = Field("melee", title="Kind of attack")


class StatBlock(Entry):
    text: Text = Field("", title="Notes")
    grit: int = amount("Grit", 4, low=1, high=_MOST)
    guard: int = amount("Guard", 1, low=-_MOST, high=_MOST)
    quick: int = amount("Quick", 0, high=_MOST)
    attacks: Annotated[dict[str, ListedAttack], Inline()] = section("Attacks")
    vigor: int = amount("VIGOR", 10, high=_MOST)
    finesse: int = amount("FINESSE", 10, high=_MOST)
    wits: int = amount("WITS", 10, high=_MOST)
    will: int = amount("WILL", 10, high=_MOST)
    strong_saves: Annotated[Rows[str], Ref("attributes")] = Field((), title="Strong saves")
    save_bonus: int = modifier("Save Bonus", 0)
    hit_die: OptionalDice = Field("", title="Hit die")
    is_quick: bool = Field(False, title="One of the Quick")
    is_regulator: bool = Field(False, title="Regulator")
    is_slowed: bool = Field(False, title="Slowed")
    workings: Annotated[Rows[str], Ref("workings")] = Field((), title="Workings")
    tendings: Annotated[Rows[str], Ref("tendings")] = Field((), title="Tendings")
    tendings_per_rest: int = amount("Tendings per rest", 1)
    features: Annotated[Rows[str], Ref("features")] = Field((), title="Features from the rules")
    own_features: Annotated[dict[str, Feature], Unused(("calling", "level"))] = section(
        "Features of its own"
    )

    headings: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "Saves and traits": (
            "strong_saves",
            "save_bonus",
            "hit_die",
            "is_quick",
            "is_regulator",
            "is_slowed",
        ),
        "Magic": ("workings", "tendings", "tendings_per_rest"),
        "Features": ("features", "own_features"),
    }

    @classmethod
    def moot_fields(cls, values: Mapping[str, Any]) -> Iterator[str]:
        if not values["tendings"]:
            yield "tendings_per_rest"
