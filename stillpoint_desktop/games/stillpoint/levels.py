"""What the next level takes, and what each one brings."""

from stillpoint_desktop.base.wording import counted, signed
from stillpoint_desktop.games.stillpoint.callings import (
    calling_of,
    features_of,
    highest_tier,
    rolled_levels,
)
from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.callings import Feature
from stillpoint_desktop.games.stillpoint.values import derive_values
from stillpoint_desktop.rules.sources import marked


def grains_short(character: StillpointCharacter, rules: StillpointRules) -> int | None:
    """How many more the next level takes, or None at the top."""
    if character.level >= rules.top_level:
        return None
    banked = derive_values(character, rules)["grains"].value
    return max(0, rules.level_row(character.level + 1).grains - banked)


def level_brings(character: StillpointCharacter, rules: StillpointRules, level: int) -> list[str]:
    """What a level gives this Calling, besides the totals in its row of the ladder."""
    calling = calling_of(character, rules)
    if level == 1:
        brings = [marked(f"Full {calling.hit_die} Grit", calling.source_of("hit_die"))]
    elif level in rolled_levels(rules, level):
        brings = [marked(f"+{calling.hit_die} Grit", calling.source_of("hit_die"))]
    else:
        brings = [f"{signed(rules.grit.flat_gain)} Grit"]
    brings += [
        marked(feature.name, feature.source) for feature in features_at(character, rules, level)
    ]
    field = "learned_per_level" if level > 1 else "known_at_first"
    count = getattr(rules.magic, field)
    if calling.magic != "none" and count:
        learned = counted(count, calling.magic.capitalize().removesuffix("s"))
        brings.append(marked(learned, rules.magic.source_of(field)))
    if calling.magic == "workings" and highest_tier(rules, level) > highest_tier(rules, level - 1):
        brings.append(f"Tier {highest_tier(rules, level)}")
    return brings


def features_at(
    character: StillpointCharacter, rules: StillpointRules, level: int
) -> list[Feature]:
    features = features_of(rules, calling_of(character, rules), level)
    return [feature for feature in features if feature.level == level]
