"""Manual entry of a character that already exists."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from stillpoint_desktop.base import limits
from stillpoint_desktop.dice.rolling import roll
from stillpoint_desktop.games.stillpoint.callings import calling_of
from stillpoint_desktop.games.stillpoint.character import (
    HeldTending,
    HeldWorking,
    StillpointCharacter,
)
from stillpoint_desktop.games.stillpoint.creation import facts, identity, steps
from stillpoint_desktop.games.stillpoint.creation.calling import choose_level, type_features
from stillpoint_desktop.games.stillpoint.creation.kit import take_kit
from stillpoint_desktop.games.stillpoint.creation.magic import magic_options
from stillpoint_desktop.games.stillpoint.creation.market import take_goods
from stillpoint_desktop.games.stillpoint.creation.scores import score_key, tell_modifier
from stillpoint_desktop.games.stillpoint.details import quickening_facts
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.fields import ATTRIBUTES, HIGHEST_SCORE
from stillpoint_desktop.games.stillpoint.schema.magic import Tending, Working
from stillpoint_desktop.games.stillpoint.values import derive_values
from stillpoint_desktop.games.trackers import trackers_of
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.entries import find_named
from stillpoint_desktop.rules.explained import Adjustment
from stillpoint_desktop.rules.questions import BasketQuestion, FlagQuestion, NumberQuestion

_MagicT = TypeVar("_MagicT", Working, Tending)


def _copy_scores(
    character: StillpointCharacter, rules: StillpointRules, ask: Asker
) -> StillpointCharacter:
    scores = {}
    for key in ATTRIBUTES:
        question = NumberQuestion(
            key=score_key(key),
            label=rules.attributes[key].name,
            hint=rules.attributes[key].text,
            low=1,
            high=HIGHEST_SCORE,
            suggest=lambda rng: min(HIGHEST_SCORE, max(1, roll(rules.scores.dice, rng).total)),
        )
        with ask.allow_unanswered():
            scores[key] = ask.number(question)
            tell_modifier(scores[key], rules, ask)
    return character.but(scores=scores)


def _copy_training(
    character: StillpointCharacter, rules: StillpointRules, ask: Asker
) -> StillpointCharacter:
    character = choose_level(character, rules, ask, "As written on your sheet.")
    grains = ask.number(NumberQuestion(key="grains", label="Grains", default=character.grains))
    character = type_features(character.but(grains=grains), rules, ask)
    kind = calling_of(character, rules).magic
    if kind == "workings":
        workings = _copy_magic(kind, Working, rules.workings, rules, ask)
        return character.but(workings=tuple(map(HeldWorking.of, workings)))
    if kind == "tendings":
        tendings = _copy_magic(kind, Tending, rules.tendings, rules, ask)
        return character.but(tendings=tuple(map(HeldTending.of, tendings)))
    return character


def _copy_magic(
    kind: str, own: type[_MagicT], listed: Mapping[str, _MagicT], rules: StillpointRules, ask: Asker
) -> list[_MagicT]:
    question = BasketQuestion(
        key=kind,
        label=kind.capitalize(),
        hint="Add those on your sheet, and type any that are not listed.",
        options=magic_options(listed.values(), rules),
        amount_label="Known",
        most=1,
        takes_own=True,
        default={},
    )
    names = filter(None, (name.strip() for name in ask.amounts(question)))
    known = (listed.get(name) or find_named(listed, name) or own(name=name) for name in names)
    return list({(magic.id, magic.name): magic for magic in known}.values())


def _copy_grit(
    character: StillpointCharacter, rules: StillpointRules, ask: Asker
) -> StillpointCharacter:
    """The difference is added, not set, so that later levels still raise it."""
    expected = derive_values(character, rules)["grit_max"].value
    question = NumberQuestion(
        key="grit_max",
        label="Grit maximum",
        hint=f"{'Average dice' if character.level > 1 else 'The rules'} would give {expected}.",
        low=1,
        high=limits.NUMBER // 2,
        default=expected,
    )
    if difference := ask.number(question) - expected:
        offset = Adjustment(key="grit_max", amount=difference, reason="as written on paper")
        return character.but(adjustments=(offset,))
    return character


def _copy_gear(
    character: StillpointCharacter, rules: StillpointRules, ask: Asker
) -> StillpointCharacter:
    kit = FlagQuestion(key="kit", label="Take my Calling’s kit", default=False)
    if ask.flag(kit):
        character = take_kit(character, rules, ask)
    purse = {
        supply.field: ask.number(
            NumberQuestion(key=key, label=supply.label, default=getattr(character, supply.field))
        )
        for key, supply in trackers_of(StillpointCharacter, "supply").items()
    }
    return take_goods(character.with_fields(purse), rules, "Gear", "gear", ask)


STEPS = (
    replace(steps.NAME, intro="Who is on the sheet?", run=identity.type_name),
    replace(steps.SCORES, intro="Copy the four scores. Modifiers follow.", run=_copy_scores),
    replace(steps.CALLING, intro="Choose the Calling on your sheet."),
    replace(
        steps.TRAINING,
        title="Level and features",
        intro="Copy your level and magic. Prowess, saves and Quick follow.",
        run=_copy_training,
        settles=("prowess", *facts.SAVES, *facts.QUICK_AND_HUSH),
    ),
    replace(steps.GRIT, intro="Copy your Grit maximum. It is kept as written.", run=_copy_grit),
    replace(steps.GEAR, intro="Copy what you carry. Nothing is charged for.", run=_copy_gear),
    replace(
        steps.QUICKENING,
        run=identity.type_quickening,
        facts=lambda character, _rules: quickening_facts(character),
    ),
)
