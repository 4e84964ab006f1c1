"""What a Calling and a level give: features, magic and Grit."""

from collections.abc import Iterator
from math import ceil

from stillpoint_desktop.base.names import folded
from stillpoint_desktop.dice.rolling import bounds
from stillpoint_desktop.games.stillpoint.character import HeldFeature, StillpointCharacter
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.callings import Calling, Feature
from stillpoint_desktop.games.stillpoint.terms import entry_path, rule_term
from stillpoint_desktop.rules.explained import Term
from stillpoint_desktop.rules.schema import constructed

_NO_CALLING = constructed(Calling, {"name": "No Calling", "hit_die": "0"})


def calling_of(character: StillpointCharacter, rules: StillpointRules) -> Calling:
    """The character's Calling. Until one is chosen, one with no id that gives nothing."""
    return character.calling.resolve(rules.callings) if character.calling else _NO_CALLING


def features_of(rules: StillpointRules, calling: Calling, level: int) -> list[Feature]:
    """Those that a Calling has by a level, earliest first."""
    own = (each for each in rules.features.values() if each.calling == calling.id)
    return sorted((each for each in own if each.level <= level), key=lambda each: each.level)


def features_lacked(character: StillpointCharacter, rules: StillpointRules) -> list[Feature]:
    """Those that their Calling has by their level, and they have not, even typed in by name."""
    if not character.calling:
        return []
    entries = {held.entry for held in character.features}
    names = {folded(held.resolve(rules.features).name) for held in character.features}
    due = features_of(rules, calling_of(character, rules), character.level)
    return [each for each in due if each.id not in entries and folded(each.name) not in names]


def at_level(
    character: StillpointCharacter, rules: StillpointRules, level: int
) -> StillpointCharacter:
    """A new character started at a level, with that level's Grains and features."""
    features = features_of(rules, calling_of(character, rules), level)
    return character.but(
        level=level,
        grains=rules.level_row(level).grains,
        features=tuple(HeldFeature.of(feature) for feature in features),
    )


def magic_known(rules: StillpointRules, level: int) -> int:
    return rules.magic.known_at_first + rules.magic.learned_per_level * (level - 1)


def highest_tier(rules: StillpointRules, level: int) -> int:
    return min(rules.casting.highest_tier, ceil(level / rules.casting.levels_per_tier))


def rolled_levels(rules: StillpointRules, level: int) -> range:
    """The levels up to this one at which a hit die is rolled."""
    return range(2, min(level + 1, rules.grit.flat_from_level))


def grit_terms(
    character: StillpointCharacter, rules: StillpointRules, vigor: Term
) -> Iterator[Term]:
    """Grit level by level. A level whose die is not known takes the middle of the die."""
    calling, grit = calling_of(character, rules), rules.grit
    lowest, highest = bounds(calling.hit_die)
    die_source, path = calling.source_of("hit_die"), entry_path("callings", calling)

    def gain(die: Term, modifier: Term, floor: str, where: str) -> Iterator[Term]:
        yield from (die, modifier)
        least = getattr(grit, floor)
        if (short := least - die.amount - modifier.amount) > 0:
            yield Term(f"Minimum of {least}{where}", short, grit.source_of(floor), "grit")

    yield from gain(Term("Hit die", highest, die_source, path), vigor, "first_minimum", "")
    for level in rolled_levels(rules, character.level):
        where = f" at level {level}"
        if level in character.hit_dice:
            die = Term(f"Hit die{where}", character.hit_dice[level], die_source, path)
        else:
            die = Term(f"Average hit die{where}", ceil((lowest + highest) / 2), "stand-in", path)
        modifier = Term(vigor.label + where, vigor.amount, vigor.source, vigor.entry)
        yield from gain(die, modifier, "gain_minimum", where)
    for level in range(grit.flat_from_level, character.level + 1):
        yield rule_term(f"Level {level}", grit, "flat_gain")
