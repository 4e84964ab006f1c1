"""Paper players and foes: a few typed numbers, made into a sheet."""

from stillpoint_desktop.games.stillpoint.character import HeldFeature, Item, StillpointCharacter
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.callings import Feature
from stillpoint_desktop.games.stillpoint.schema.gear import Gear
from stillpoint_desktop.games.table.party import Written
from stillpoint_desktop.games.table.seating import pinned
from stillpoint_desktop.games.table.table import Stat


def stats(rules: StillpointRules, *, is_foe: bool) -> list[Stat]:
    shared = [
        Stat("grit", "Grit", 4 if is_foe else 6, low=1),
        Stat("guard", "Guard", 1, low=-99),
        Stat("attack_value", "Attack Value", 10 if is_foe else rules.attack.base),
        Stat("damage", "Damage", "d4" if is_foe else "d6"),
        Stat("finesse", rules.attributes["finesse"].name, rules.stutter.foe_finesse),
    ]
    if is_foe:
        own = [Stat("chills", "Deals Chill", False), Stat("is_quick", "One of the Quick", False)]
    else:
        own = [
            Stat("quick", "Quick", rules.quick.base),
            Stat("blur", "Has Blur", False),
            Stat("slowed", rules.slowed.name, False),
        ]
    return [*shared, *own, Stat("is_regulator", "Regulator", False)]


def write_sheet(
    sheet: StillpointCharacter, _rules: StillpointRules, written: Written
) -> StillpointCharacter:
    # A ranged weapon adds no modifier, so the typed dice are the whole damage.
    weapon = {"name": "Attack", "kind": "ranged", "slots": 0, "damage": written["damage"]}
    blur = HeldFeature.of(Feature(name="Blur", acts_first=True))
    return sheet.but(
        scores={"finesse": written["finesse"]},
        items=(Item.of(Gear.checked(weapon)).but(equipped=True),),
        features=(blur,) if written.get("blur") else (),
        is_regulator=written["is_regulator"],
        adjustments=pinned(
            grit_max=written["grit"],
            quick_max=written.get("quick", 0),
            guard=written["guard"],
            attack_ranged=written["attack_value"],
            slots_max=0,  # Slowed is a load over the limit
            slots_used=int(bool(written.get("slowed"))),
        ),
    )
