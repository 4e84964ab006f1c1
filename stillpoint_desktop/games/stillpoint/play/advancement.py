"""Banking Grains and climbing the ladder of levels."""

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import counted, signed
from stillpoint_desktop.games.actions import Result
from stillpoint_desktop.games.stillpoint.callings import (
    calling_of,
    features_of,
    highest_tier,
    rolled_levels,
)
from stillpoint_desktop.games.stillpoint.character import (
    HeldFeature,
    StillpointCharacter,
)
from stillpoint_desktop.games.stillpoint.play import kinds
from stillpoint_desktop.games.stillpoint.play.learning import learn_one
from stillpoint_desktop.games.stillpoint.play.results import Played, followed_by, noted
from stillpoint_desktop.games.stillpoint.play.trackers import change_tracker
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.callings import Feature
from stillpoint_desktop.games.stillpoint.values import derive_values
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import (
    RollQuestion,
)
from stillpoint_desktop.rules.sources import marked

_GROWING = ("grit_max", "quick_max", "prowess", "save_bonus", "tier_max", "tendings_max")


def award_grains(
    character: StillpointCharacter, rules: StillpointRules, amount: int, reason: str = ""
) -> Played:
    banked = change_tracker(character, rules, "grains", amount, reason)
    if grains_short(character, rules) and grains_short(banked.character, rules) == 0:
        ready = f"Ready for level {character.level + 1}"
        return followed_by(banked, lambda c: noted(c, kinds.LEVEL, ready))
    return banked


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
        marked(feature.name, feature.source) for feature in _features_at(character, rules, level)
    ]
    field = "learned_per_level" if level > 1 else "known_at_first"
    count = getattr(rules.magic, field)
    if calling.magic != "none" and count:
        learned = counted(count, calling.magic.capitalize().removesuffix("s"))
        brings.append(marked(learned, rules.magic.source_of(field)))
    if calling.magic == "workings" and highest_tier(rules, level) > highest_tier(rules, level - 1):
        brings.append(f"Tier {highest_tier(rules, level)}")
    return brings


def gain_level(character: StillpointCharacter, rules: StillpointRules, ask: Asker) -> Played:
    level, short = character.level + 1, grains_short(character, rules)
    if short is None:
        raise UserError(f"Level {rules.top_level} is the top of the ladder.")
    if short:
        ask.insist("grains", f"Level {level} takes {counted(short, 'more Grain')}.")
    rolled, hit_dice = None, character.hit_dice
    if level in rolled_levels(rules, level):
        die = calling_of(character, rules).hit_die
        rolled = ask.roll(RollQuestion(key="hit_die", label="Hit die", dice=die))
        hit_dice = {**hit_dice, level: rolled.total}
    held = {each.entry for each in character.features}
    features = [each for each in _features_at(character, rules, level) if each.id not in held]
    grown = character.but(
        level=level,
        hit_dice=hit_dice,
        features=(*character.features, *map(HeldFeature.of, features)),
    )
    gains = _differences(character, grown, rules)
    events = [
        Event(kind=kinds.LEVEL, text=f"New feature: {f.name}", detail=f.text) for f in features
    ]
    learned = Result(grown)
    for place in range(rules.magic.learned_per_level):
        step = learn_one(learned.character, rules, ask, f"magic.{place}")
        learned = Result(step.character, learned.events + step.events)
    events += learned.events
    ask.confirm("level", f"Become level {level}", "\n".join([*gains, *(e.text for e in events)]))
    reached = Event(
        kind=kinds.LEVEL,
        text=f"Reaches level {level}",
        detail=", ".join(gains),
        roll=rolled,
        verdict=f"Level {level}",
        tone="good",
    )
    return Result(learned.character, (reached, *events))


def lose_level(character: StillpointCharacter, rules: StillpointRules, _ask: Asker) -> Played:
    """For a level gained by mistake. Its hit die and features go; magic is the player's to drop."""
    level = character.level
    if level == 1:
        raise UserError("Level 1 is the foot of the ladder.")
    gone = {feature.id for feature in _features_at(character, rules, level)}
    lowered = character.but(
        level=level - 1,
        hit_dice={at: face for at, face in character.hit_dice.items() if at < level},
        features=tuple(held for held in character.features if held.entry not in gone),
    )
    detail = ", ".join(_differences(character, lowered, rules))
    return noted(lowered, kinds.LEVEL, f"Back to level {level - 1}", detail)


def _features_at(
    character: StillpointCharacter, rules: StillpointRules, level: int
) -> list[Feature]:
    features = features_of(rules, calling_of(character, rules), level)
    return [feature for feature in features if feature.level == level]


def _differences(
    old: StillpointCharacter, new: StillpointCharacter, rules: StillpointRules
) -> list[str]:
    before, after = derive_values(old, rules), derive_values(new, rules)
    return [
        f"{after[key].label} {before[key].text} → {after[key].text}"
        for key in _GROWING
        if key in after and before[key].value != after[key].value
    ]
