"""What Pillars' effects can be about."""

from collections.abc import Mapping

from stillpoint_desktop.rules.effect_choices import (
    ANY_ROLL,
    ATTACKED,
    ATTACKED_BY_WEAPON,
    Vocabulary,
)
from stillpoint_desktop.rules.entries import Entry

OWN_ELEMENT = "element"  # the kind of damage that a spell takes from its school or its caster


def vocabulary_of(
    scores: Mapping[str, Entry],
    pools: Mapping[str, Entry],
    conditions: Mapping[str, Entry],
    elements: Mapping[str, Entry],
) -> Vocabulary:
    names = {key: entry.name for key, entry in scores.items()}
    return Vocabulary(
        numbers={
            "armour": "armour",
            "damage": "damage",
            "initiative": "initiative",
            **{f"{key}_max": f"{pool.name} maximum" for key, pool in pools.items()},
            **names,
        },
        rolls={
            ANY_ROLL: "any roll",
            "attacks": "attacks",
            "parries": "parries",
            "casting": "casting",
            "checks": "checks",
            **{f"{key}_check": f"{name} checks" for key, name in names.items()},
            "saves": "saves",
            "death_save": "death saves",
            ATTACKED: "incoming attacks",
            ATTACKED_BY_WEAPON: "incoming blows and shots",
        },
        pools={key: pool.name for key, pool in pools.items()},
        vital=tuple(pools),
        cost_pool="fatigue",
        damage={
            "hit": "damage",
            "piercing": "damage past armour",
            OWN_ELEMENT: "damage of the spell’s element",
            **{key: f"{each.name.lower()} damage" for key, each in elements.items()},
        },
        saves=names,
        conditions={key: entry.name for key, entry in conditions.items()},
        lacks=("backlash", "watch", "tempo"),
    )
