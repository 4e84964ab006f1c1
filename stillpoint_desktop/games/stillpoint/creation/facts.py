"""What creation's pages show about the character so far."""

from stillpoint_desktop.base.wording import counted, signed
from stillpoint_desktop.games.stillpoint.callings import calling_of
from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.details import feature_facts
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.fields import ATTRIBUTES
from stillpoint_desktop.games.stillpoint.values import derive_values, is_slowed
from stillpoint_desktop.games.trackers import trackers_of
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.explained import Explained, Values
from stillpoint_desktop.rules.questions import Fact
from stillpoint_desktop.rules.sources import marked

SAVES = tuple(f"{key}_save" for key in ATTRIBUTES)
TRAINING = ("prowess", *SAVES, "attack_melee", "attack_finesse", "attack_ranged")
QUICK_AND_HUSH = ("quick_max", "hush")
LOAD = ("guard", "slots_used", "slots_max", *trackers_of(StillpointCharacter, "supply"))


def _numbers(values: Values, *keys: str) -> list[Fact]:
    return [Fact(values[key].label, number=values[key]) for key in keys]


def _working_out(explained: Explained) -> Fact:
    terms = (marked(f"{t.label} {signed(t.amount)}", t.source) for t in explained.terms)
    return Fact("How the maximum is reached", ", ".join(terms))


def _rule(entry: Entry) -> Fact:
    return Fact(entry.name, entry.text, entry.source)


def scores_brief(character: StillpointCharacter, _rules: StillpointRules) -> str:
    return " · ".join(str(character.scores[key]) for key in ATTRIBUTES if key in character.scores)


def calling_brief(character: StillpointCharacter, rules: StillpointRules) -> str:
    return calling_of(character, rules).name


def training(character: StillpointCharacter, rules: StillpointRules) -> list[Fact]:
    return _numbers(derive_values(character, rules), *TRAINING) + feature_facts(character, rules)


def training_brief(character: StillpointCharacter, _rules: StillpointRules) -> str:
    return f"Level {character.level}, {counted(len(character.features), 'feature')}"


def grit(character: StillpointCharacter, rules: StillpointRules) -> list[Fact]:
    values = derive_values(character, rules)
    return [*_numbers(values, "grit_max"), _working_out(values["grit_max"]), _rule(rules.down)]


def grit_brief(character: StillpointCharacter, rules: StillpointRules) -> str:
    return f"{derive_values(character, rules)['grit_max'].text} Grit"


def quick(character: StillpointCharacter, rules: StillpointRules) -> list[Fact]:
    values = derive_values(character, rules)
    meanings = map(_rule, (rules.out_of_tick, rules.quicken, rules.dropglasses, rules.still))
    return [*_numbers(values, *QUICK_AND_HUSH), _working_out(values["quick_max"]), *meanings]


def quick_brief(character: StillpointCharacter, rules: StillpointRules) -> str:
    values = derive_values(character, rules)
    return f"{values['quick_max'].text} Quick, {values['hush'].text} Hush"


def load(character: StillpointCharacter, rules: StillpointRules) -> list[Fact]:
    values, slowed = derive_values(character, rules), rules.slowed
    warning = (
        [Fact(slowed.name, slowed.text, slowed.source, tone="bad")] if is_slowed(values) else []
    )
    return [*warning, *_numbers(values, "coin", "guard", "slots_used", "slots_max")]


def load_brief(character: StillpointCharacter, rules: StillpointRules) -> str:
    values = derive_values(character, rules)
    slots = f"{values['slots_used'].text} of {values['slots_max'].text} slots"
    return f"{slots}, {rules.slowed.name}" if is_slowed(values) else slots


def quickening_brief(character: StillpointCharacter, _rules: StillpointRules) -> str:
    return "Kept secret" if character.quickening else "None yet"


def name_brief(character: StillpointCharacter, _rules: StillpointRules) -> str:
    return character.title
