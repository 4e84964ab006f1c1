"""Paper players and foes: a few typed numbers, made into a sheet."""

from stillpoint_desktop.games.pillars.character import Item, PillarsCharacter, Skill
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.table.party import Written
from stillpoint_desktop.games.table.seating import pinned
from stillpoint_desktop.games.table.table import Stat

_WEAPON = "Weapon"


def stats(rules: PillarsRules, *, is_foe: bool) -> list[Stat]:
    return [
        Stat("fatigue", rules.fatigue.name, 30, low=1),
        Stat("body", rules.body.name, 20, low=1),
        Stat("dex", rules.scores[rules.attacks.score].name, 10, low=1),
        Stat("con", rules.scores[rules.wounds.save_score].name, 10, low=1),
        Stat("hit", "Hit skill", 0),
        Stat("parry", "Parry skill", 0),
        Stat("damage", "Damage", "d6"),
        Stat("stops", "Armour stops", 0),
    ]


def write_sheet(sheet: PillarsCharacter, rules: PillarsRules, written: Written) -> PillarsCharacter:
    hit, parry = Skill(name=_WEAPON, use="hit"), Skill(name=_WEAPON, use="parry")
    weapon = {"name": _WEAPON, "skill": _WEAPON, "damage": written["damage"], "equipped": True}
    return sheet.but(
        score_origin="written",
        written_at_age=sheet.age,
        scores={
            rules.wounds.save_score: written["con"],
            rules.turn_order.score: written["dex"],
            rules.attacks.score: written["dex"],
        },
        skills=(hit, parry),
        gear=(Item.checked(weapon),),
        adjustments=pinned(
            fatigue_max=written["fatigue"],
            body_max=written["body"],
            armour=written["stops"],
            **{hit.key: written["hit"], parry.key: written["parry"]},
        ),
    )
