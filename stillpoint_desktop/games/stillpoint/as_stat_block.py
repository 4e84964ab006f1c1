"""A full character, cut down to a stat block."""

from stillpoint_desktop.games.stillpoint.attacks import all_attacks
from stillpoint_desktop.games.stillpoint.callings import calling_of
from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.stat_block import StatBlock
from stillpoint_desktop.games.stillpoint.values import derive_values


def as_stat_block(character: StillpointCharacter, rules: StillpointRules) -> StatBlock:
    """The numbers leave out what features add, since the features come along."""
    bare = character.but(features=())
    values = derive_values(bare, rules)
    attacks = {
        f"own_{nth}": {
            "name": each.name,
            "attack_value": max(0, each.target.value),
            "damage": each.damage,
            "kind": each.kind,
        }
        for nth, each in enumerate(all_attacks(bare, rules, values), 1)
    }
    tendings = values.get("tendings_max")
    return StatBlock.checked(
        {
            "name": character.name,
            **{key: values[key].value for key in (*character.scores, "guard", "save_bonus")},
            **{key: values[f"{key}_max"].value for key in ("grit", "quick")},
            **{
                key: [held.entry for held in getattr(character, key) if held.entry]
                for key in ("workings", "tendings", "features")
            },
            "attacks": attacks,
            "strong_saves": calling_of(character, rules).strong_saves,
            "hit_die": calling_of(character, rules).hit_die,
            "tendings_per_rest": tendings.value if tendings else 1,
            "is_quick": True,
        }
    )
