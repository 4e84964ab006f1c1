"""What STILLPOINT's effects can be about."""

from collections.abc import Mapping

from stillpoint_desktop.games.stillpoint.schema.fields import ATTRIBUTES
from stillpoint_desktop.games.stillpoint.schema.gear import WEAPON_ATTRIBUTES
from stillpoint_desktop.rules.effect_choices import ANY_ROLL, ATTACKED, Vocabulary
from stillpoint_desktop.rules.entries import Entry

# The numbers that one word stands for.
GROUPS = {
    "attacks": tuple(f"attack_{kind}" for kind in WEAPON_ATTRIBUTES),
    "saves": tuple(f"{key}_save" for key in ATTRIBUTES),
}
GROUPS[ANY_ROLL] = (ANY_ROLL, *GROUPS["attacks"], *GROUPS["saves"], "pluck")
PLUCK_KINDS = ("checks", "finesse_check", "pluck")  # the book makes it a FINESSE check
GROUPS |= {kind: (kind, "pluck") for kind in PLUCK_KINDS[:-1]}


def vocabulary_of(
    attributes: Mapping[str, Entry], conditions: Mapping[str, Entry], tempos: Mapping[str, Entry]
) -> Vocabulary:
    names = {key: entry.name for key, entry in attributes.items()}
    targets = {
        "attacks": "attacks",
        **{f"attack_{kind}": f"{kind} attacks" for kind in WEAPON_ATTRIBUTES},
        "saves": "saves",
        **{f"{key}_save": f"{name} saves" for key, name in names.items()},
        "pluck": "the Pluck",
    }
    return Vocabulary(
        numbers={
            **targets,
            "guard": "Guard",
            "damage": "damage",
            "grit_max": "Grit maximum",
            "quick_max": "Quick maximum",
            "hush_max": "Hush limit",
            "slots_max": "slots",
            "prowess": "Prowess",
            **names,
        },
        rolls={
            ANY_ROLL: "any roll",
            **targets,
            "checks": "checks",
            **{f"{key}_check": f"{name} checks" for key, name in names.items()},
            ATTACKED: "incoming attacks",
            "backlash": "the Backlash die",
        },
        pools={"grit": "Grit", "quick": "Quick", "hush": "Hush"},
        vital=("grit",),
        harmful=("hush",),
        cost_pool="quick",
        damage={"hurt": "Hurt", "chill": "Chill"},
        saves=names,
        conditions={key: entry.name for key, entry in conditions.items()},
        tempos={key: entry.name for key, entry in tempos.items()},
    )
