"""What Pillars' effects can be about."""

from collections.abc import Mapping

from stillpoint_desktop.rules.effect_choices import ANY_ROLL, ATTACKED, Vocabulary
from stillpoint_desktop.rules.entries import Entry


def vocabulary_of(
    scores: Mapping[str, Entry], pools: Mapping[str, Entry], conditions: Mapping[str, Entry]
) -> Vocabulary:
    names = {key: entry.name for key, entry in scores.items()}
    return Vocabulary(
        numbers={
            "armour": "armour",
            "damage": "damage",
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
        },
        pools={key: pool.name for key, pool in pools.items()},
        vital=tuple(pools),
        cost_pool="fatigue",
        damage={"hit": "damage", "piercing": "damage past armour"},
        saves=names,
        conditions={key: entry.name for key, entry in conditions.items()},
        lacks=("backlash", "watch", "tempo"),
    )
