"""A character's Calling, gear, features, magic and Quickening, in words."""

from collections.abc import Iterable

from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.games.carriers import condition_facts
from stillpoint_desktop.games.possessions import left_behind_facts
from stillpoint_desktop.games.stillpoint.attacks import UNARMED, all_attacks
from stillpoint_desktop.games.stillpoint.callings import calling_of
from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.gear import carried, describe_load
from stillpoint_desktop.games.stillpoint.held import features_held, tendings_held, workings_held
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.callings import Calling
from stillpoint_desktop.games.stillpoint.schema.magic import Tending, Working
from stillpoint_desktop.games.stillpoint.schema.numbers import HushStage
from stillpoint_desktop.games.stillpoint.values import derive_values, is_down, is_slowed, is_still
from stillpoint_desktop.rules.effect_wording import described, effects_in_words
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.explained import Values
from stillpoint_desktop.rules.questions import Fact


def describe(character: StillpointCharacter, rules: StillpointRules) -> dict[str, list[Fact]]:
    values = derive_values(character, rules)
    workings, tendings = workings_held(character, rules), tendings_held(character, rules)
    sections = {
        "Calling": calling_facts(calling_of(character, rules), rules) if character.calling else [],
        "Conditions": _state_facts(character, rules, values),
        "Attacks": attack_facts(character, rules, values),
        "Gear": gear_facts(character, rules),
        "Left behind": left_behind_facts(character.items),
        "Features": feature_facts(character, rules),
        "Workings": _magic_facts((held.resolve(rules.workings) for held in workings), rules),
        "Tendings": _magic_facts((held.resolve(rules.tendings) for held in tendings), rules),
        "Quickening": quickening_facts(character),
    }
    return {heading: facts for heading, facts in sections.items() if facts}


def calling_facts(calling: Calling, rules: StillpointRules) -> list[Fact]:
    def names(keys: Iterable[str]) -> str:
        return listed(rules.attributes[key].name for key in keys if key in rules.attributes)

    return [
        Fact("Hit die", calling.hit_die, calling.source_of("hit_die")),
        Fact("Prime Attribute", names([calling.prime]) or "None", calling.source_of("prime")),
        Fact(
            "Strong save", names(calling.strong_saves) or "None", calling.source_of("strong_saves")
        ),
    ]


def states_of(rules: StillpointRules, values: Values) -> dict[str, Entry]:
    """The states that follow from the numbers, by the path of their rule."""
    states: dict[str, Entry] = {"down": rules.down} if is_down(values) else {}
    if is_still(values):
        states["still"] = rules.still
    elif stage := hush_stage(rules, values):
        states[f"hush_stages.{stage.id}"] = stage
    if is_slowed(values):
        states["slowed"] = rules.slowed
    return states


def hush_stage(rules: StillpointRules, values: Values) -> HushStage | None:
    reached = (each for each in rules.hush_stages.values() if each.hush <= values["hush"].value)
    return max(reached, key=lambda stage: stage.hush, default=None)


def _state_facts(
    character: StillpointCharacter, rules: StillpointRules, values: Values
) -> list[Fact]:
    """The states that follow from the numbers, then the conditions that were given."""
    words, states = rules.vocabulary(), states_of(rules, values).values()
    facts = [Fact(each.name, described(each, words), each.source, tone="bad") for each in states]
    return facts + condition_facts(character, rules.conditions, words)


def attack_facts(
    character: StillpointCharacter, rules: StillpointRules, values: Values
) -> list[Fact]:
    return [
        Fact(
            attack.name,
            f"Attack Value {attack.target.text}, damage {attack.damage}"
            + " Chill" * (attack.damage_kind == "chill"),
            attack.target.as_term(source=attack.source).source,
        )
        for attack in all_attacks(character, rules, values)
        if attack.id != UNARMED
    ]


def gear_facts(character: StillpointCharacter, rules: StillpointRules) -> list[Fact]:
    facts = []
    for item, gear in carried(character, rules):
        text = describe_load(gear, item.quantity) + (", equipped" if item.equipped else "")
        text = ". ".join([text, *effects_in_words(gear, rules.vocabulary())])
        facts.append(Fact(gear.so_many(item.quantity), text, gear.source_of("slots")))
    return facts


def feature_facts(character: StillpointCharacter, rules: StillpointRules) -> list[Fact]:
    features = (held.resolve(rules.features) for held in features_held(character, rules))
    return [Fact(each.name, described(each, rules.vocabulary()), each.source) for each in features]


def quickening_facts(character: StillpointCharacter) -> list[Fact]:
    if secret := character.quickening:
        return [Fact(secret.name, secret.text, secret.source)]
    is_withheld = character.quickening_withheld and character.stat_block is None
    return [Fact("Withheld", "It is kept secret.")] if is_withheld else []


def describe_cost(magic: Working | Tending) -> str:
    if isinstance(magic, Tending):
        return f"{magic.cost} Quick"
    timing = ", can be cast Out of Tick" if magic.out_of_tick else ""
    return f"Tier {magic.tier}, {magic.cost} Quick{timing}"


def magic_effects(magic: Working | Tending, rules: StillpointRules) -> list[Fact]:
    """Its cost, then its effects."""
    effects = effects_in_words(magic, rules.vocabulary())
    return [Fact("Cost", describe_cost(magic)), *(Fact("Effect", each) for each in effects)]


def describe_magic(magic: Working | Tending, rules: StillpointRules) -> str:
    return f"{describe_cost(magic)}. {described(magic, rules.vocabulary())}".strip()


def _magic_facts(known: Iterable[Working | Tending], rules: StillpointRules) -> list[Fact]:
    return [Fact(magic.name, describe_magic(magic, rules), magic.source) for magic in known]
