"""Starting gear: the Calling's kit and everyone's supplies, then the market."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from random import Random

from stillpoint_desktop.base.wording import counted, listed
from stillpoint_desktop.games.stillpoint.callings import calling_of
from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.creation.market import visit_market
from stillpoint_desktop.games.stillpoint.gear import add_item, describe_load, in_the_way
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.callings import KitChoice, KitOption
from stillpoint_desktop.games.stillpoint.values import derive_values
from stillpoint_desktop.rules.asker import Asker, option_for
from stillpoint_desktop.rules.questions import (
    ChoiceQuestion,
    Fact,
    FlagQuestion,
    Option,
    RollQuestion,
)


def outfit(
    character: StillpointCharacter, rules: StillpointRules, ask: Asker
) -> StillpointCharacter:
    character = _take_supplies(take_kit(character, rules, ask), rules, ask)
    with ask.allow_unanswered():
        character = _take_coin(character, rules, ask)
        character = visit_market(character, rules, ask)
    return character  # noqa: RET504 (the market may be left unanswered)


def take_kit(
    character: StillpointCharacter, rules: StillpointRules, ask: Asker
) -> StillpointCharacter:
    calling = calling_of(character, rules)
    character = _with_gear(character, rules, calling.kit)
    character = character.but(dropglasses=calling.dropglasses, salt=calling.salt)
    keys = {choice: f"kit.{calling.id}.{choice}" for choice in calling.kit_choices}
    chosen = [  # the player may have made a later choice first
        gear
        for choice in calling.kit_choices.values()
        for option in choice.options.values()
        if (answer := ask.answers.get(keys[choice.id])) and answer.value == option.id
        for gear in option.gear
    ]
    for choice in calling.kit_choices.values():
        question = ChoiceQuestion(
            key=keys[choice.id],
            label=choice.name,
            hint=choice.text,
            source=choice.source,
            options=tuple(_describe(character, rules, each) for each in choice.options.values()),
            suggest=partial(_usable_option, _with_gear(character, rules, chosen), rules, choice),
        )
        with ask.allow_unanswered():
            character = _with_gear(character, rules, choice.options[ask.choose(question)].gear)
    return character


def _with_gear(
    character: StillpointCharacter, rules: StillpointRules, keys: Iterable[str]
) -> StillpointCharacter:
    for key in filter(None, keys):
        character = add_item(character, rules, rules.gear[key])
    return character


def _usable_option(
    character: StillpointCharacter, rules: StillpointRules, choice: KitChoice, rng: Random
) -> str:
    """The app never pairs a shield with a two-handed weapon, if it can help it."""
    usable = [
        key
        for key, option in choice.options.items()
        if not any(in_the_way(character, rules, rules.gear[each]) for each in option.gear if each)
    ]
    return rng.choice(usable or list(choice.options))


def _describe(character: StillpointCharacter, rules: StillpointRules, option: KitOption) -> Option:
    goods = [rules.gear[key] for key in option.gear if key]
    counts = Counter(filter(None, option.gear))
    facts = []
    for key, count in counts.items():
        gear = rules.gear[key]
        label = gear.so_many(count) if len(counts) > 1 else "Gear"
        facts.append(Fact(label, describe_load(gear, count), gear.source_of("slots")))
    values = derive_values(_with_gear(character, rules, option.gear), rules)
    if any(gear.is_protection for gear in goods):
        facts.append(Fact("Your Guard", number=values["guard"]))
    facts += [
        Fact("Your Attack Value", number=values[f"attack_{gear.kind}"])
        for gear in goods[:1]
        if gear.is_weapon
    ]
    if clashes := [other.name for gear in goods for _, other in in_the_way(character, rules, gear)]:
        facts.append(Fact("Starts stowed", f"Not used with {listed(clashes)}", "ruling"))
    return option_for(option, facts)


def _take_supplies(
    character: StillpointCharacter, rules: StillpointRules, ask: Asker
) -> StillpointCharacter:
    start = rules.start
    for field, goods, hint in (
        (
            "dropglasses",
            counted(start.dropglasses, "more dropglass", "more dropglasses"),
            rules.dropglasses.text,
        ),
        ("salt", f"{counted(start.salt, 'dose')} of salt", rules.salt.text),
    ):
        question = FlagQuestion(
            key=f"supplies.{field}",
            label=f"Take {goods}",
            hint=hint,
            source=start.source_of(field),
            default=True,
        )
        if ask.flag(question):
            character = character.with_fields(
                {field: getattr(character, field) + getattr(start, field)}
            )
    return character


def _take_coin(
    character: StillpointCharacter, rules: StillpointRules, ask: Asker
) -> StillpointCharacter:
    dice, source = rules.start.coin, rules.start.source_of("coin")
    wanted = FlagQuestion(
        key="supplies.coin", label=f"Take {dice} Still-coin", source=source, default=True
    )
    if not ask.flag(wanted):
        return character
    coin = ask.roll(RollQuestion(key="coin", label="Still-coin", source=source, dice=dice)).total
    return character.but(coin=max(0, coin))
