"""What an effect can say in a game: its pickers' options, the fields that apply, its faults."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import field
from typing import Any

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.model import Frozen
from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.rules.effects import (
    BY_DICE,
    ON_ROLLS,
    STATES,
    Circumstance,
    ConditionRule,
    Effect,
    HasEffects,
    LastingMagic,
    Usable,
    When,
)
from stillpoint_desktop.rules.schema import walk

Words = Mapping[str, str]

ANY_ROLL, ATTACKED, ATTACKED_BY_WEAPON = "rolls", "attacked", "attacked_by_weapon"

WHEN: Mapping[When, str] = {
    "always": "always",
    "used": "when used",
    "turn": "when my turn starts",
    "round": "when a round starts",
    "fell": "when I fell a foe",
    "down": "when I go Down",
    "harm": "when I am harmed",
    "ally_harm": "when an ally is harmed",
    "backlash": "when I suffer Backlash",
    "rest": "when I rest",
    "scene": "when a scene starts",
    "watch": "when a watch passes",
}
TO: Words = {
    "self": "me",
    "ally": "one ally",
    "foe": "one foe",
    "one": "one creature",
    "several": "each one chosen",
    "allies": "everyone on my side",
    "foes": "every foe",
    "everyone": "everyone",
    "other": "the other one",
}
DOES: Words = {
    "add": "add to",
    "advantage": "advantage on",
    "disadvantage": "disadvantage on",
    "reroll": "reroll a failure on",
    "damage": "take damage",
    "gain": "gain",
    "lose": "lose",
    "lessen": "take less damage",
    "block": "take no damage",
    "soak": "soak up damage",
    "take_over": "take the harm instead",
    "condition": "gain a condition",
    "clear": "end a condition",
    "tempo": "change the Tempo",
    "act_first": "act first",
    "act_last": "act last",
    "act_again": "take an extra action",
    "skip_turn": "take no turn",
    "reverse": "reverse the round",
    "remind": "show a reminder",
}
UNTIL: Words = {
    "roll": "for the next roll",
    "giver_turn": "until my next turn",
    "fight": "for the fight",
    "scene": "for the scene",
    "watch": "for the watch",
    "rest": "until a rest",
    "day": "for the day",
    "ended": "until ended",
}
LASTS: Words = {
    "instant": "at once",
    "rounds": "for some rounds",
    "turns": "for some turns",
    **UNTIL,
}
PER: Words = {
    "round": "a round",
    "fight": "a fight",
    "scene": "a scene",
    "rest": "between rests",
    "day": "a day",
}
_WITH_ANOTHER = ("fell", "down", "harm", "ally_harm")
_OF_THE_TABLE = ("tempo", "reverse")
# What a field can be depends only on those before it.
_FIELDS = (
    *("when", "may", "does", "to", "amount", "dice", "on"),
    *("save", "lasts", "count", "halves", "only_if"),
)


@frozen(kw_only=True)
class Vocabulary:
    """A game's words for effects, each by its key.

    Harm is a loss from a `vital` pool or a gain in a `harmful` one. `cost_pool` pays for a use.
    `lacks` are the shared choices that mean nothing in this game.
    """

    numbers: Words = field(default_factory=dict)
    rolls: Words = field(default_factory=dict)
    pools: Words = field(default_factory=dict)
    vital: tuple[str, ...] = ()
    harmful: tuple[str, ...] = ()
    cost_pool: str = ""
    damage: Words = field(default_factory=dict)
    saves: Words = field(default_factory=dict)
    conditions: Words = field(default_factory=dict)
    tempos: Words = field(default_factory=dict)
    lacks: tuple[str, ...] = ()

    def harm_in(self, pool: str, change: int) -> int:
        """How much harm a pool's change is. Relief is below 0."""
        return change * ((pool in self.harmful) - (pool in self.vital))

    def is_harmful(self, effect: Effect) -> bool:
        """To those whom it reaches."""
        if effect.save:
            return True
        if effect.does in ("gain", "lose"):
            return (effect.does == "gain") == (effect.on in self.harmful)
        hinders = effect.does == "disadvantage" or (effect.does == "add" and effect.amount < 0)
        if effect.on in (ATTACKED, ATTACKED_BY_WEAPON):
            return not hinders
        return hinders or effect.does in ("damage", "condition", "skip_turn", "act_last")

    def helps_bearer(self, effects: Iterable[Effect]) -> bool:
        """Whether a condition with these effects does its bearer some good, and no harm."""
        helps = [
            self.is_harmful(each) == (each.to in ("foe", "foes", "other"))
            for each in effects
            if each.does != "remind"
        ]
        return bool(helps) and all(helps)


def choices_for(effect: Effect, name: str, words: Vocabulary) -> dict[str, str]:
    """The options of one picker, given the fields before it. Empty for any other kind of field."""
    if name == "on":
        return dict(_subjects(effect, words))
    if name == "save":
        return {"": "no save", **words.saves}
    shared: dict[str, Mapping[Any, str]] = {
        "when": WHEN,
        "to": TO,
        "does": DOES,
        "lasts": LASTS,
        "per": PER,
    }
    return {
        key: label
        for key, label in shared.get(name, {}).items()
        if key not in words.lacks and _fits(effect, name, key, words)
    }


def fields_for(effect: Effect) -> list[str]:
    """Those that mean something for this effect, in the order of its sentence."""
    does, happens = effect.does, effect.when != "always"
    on_someone = happens and does not in (*_OF_THE_TABLE, "take_over")
    can_last = on_someone and does != "clear"
    applies = {
        "when": True,
        "may": effect.when not in ("always", "used"),
        "to": on_someone,
        "does": True,
        "amount": does in ("add", "lessen", "soak", *BY_DICE),
        "dice": does in BY_DICE,
        "on": not does.startswith("act_") and does not in ("skip_turn", "reverse", "remind"),
        "text": does == "remind",
        "save": on_someone,
        "halves": bool(effect.save) and does in BY_DICE and effect.lasts == "instant",
        "lasts": can_last,
        "count": can_last and effect.lasts in ("rounds", "turns"),
        "only_if": does in ON_ROLLS,
    }
    return [name for name, is_shown in applies.items() if is_shown]


def fitted(effect: Effect, words: Vocabulary) -> Effect:
    """After one picker has changed: the later fields are made to fit it."""
    for name in _FIELDS:
        options = choices_for(effect, name, words)
        if name not in fields_for(effect):
            effect = effect.with_fields({name: Effect.model_fields[name].default})
        elif options and getattr(effect, name) not in options:
            effect = effect.with_fields({name: next(iter(options))})
    amount = effect.amount if effect.does == "add" else abs(effect.amount)
    return effect.but(amount=amount, only_if=effect.only_if * can_be_judged(effect, words))


def can_be_judged(effect: Effect, words: Vocabulary) -> bool:
    return effect.does != "add" or effect.on in words.rolls


def whens_for(entry: HasEffects) -> list[When]:
    """Magic and table rows only happen. Conditions and circumstances are never used."""
    if isinstance(entry, Usable):
        return list(WHEN)
    if isinstance(entry, LastingMagic):
        return [key for key in WHEN if key != "always"]
    is_borne = isinstance(entry, ConditionRule | Circumstance)
    return [key for key in WHEN if (key != "used") == is_borne]


def faults_of_effect(effect: Effect, words: Vocabulary) -> Iterator[str]:
    """As 'field: cause'."""
    applying = fields_for(effect)
    for name in _FIELDS:
        value, options = getattr(effect, name), choices_for(effect, name, words)
        if name not in applying:
            if value != Effect.model_fields[name].default:
                yield f"{name}: it means nothing for “{effect.does}” with when = “{effect.when}”"
        elif name in ("when", "does", "to", "on", "save", "lasts") and value not in options:
            wrong = f"“{value}” does not fit here" if value else "it is missing"
            choose = listed((key or "leave it out" for key in options), "or")
            yield f"{name}: {wrong}. " + (f"Choose {choose}" if options else "The rules list none")
    if effect.does != "add" and effect.amount < 0:
        yield "amount: it cannot be below 0"
    if effect.only_if and not can_be_judged(effect, words):
        yield "only_if: only an effect on a roll can be judged"


def faults_of_entry(entry: HasEffects, words: Vocabulary) -> Iterator[str]:
    """As 'effects.id.field: cause'."""
    for key, effect in entry.effects.items():
        faults = list(faults_of_effect(effect, words))
        if effect.when not in whens_for(entry):
            faults.append(f"when: here it must be {listed(whens_for(entry), 'or')}")
        is_on_number = effect.does == "add" and effect.on not in words.rolls
        if isinstance(entry, Circumstance) and effect.when == "always" and is_on_number:
            faults.append("on: here it must be a roll")
        yield from (f"effects.{key}.{fault}" for fault in faults)


def faults_of_rules(rules: Frozen, words: Vocabulary) -> Iterator[str]:
    for path, entry in walk(rules):
        if isinstance(entry, HasEffects):
            yield from (f"{path}.{fault}" for fault in faults_of_entry(entry, words))


def _subjects(effect: Effect, words: Vocabulary) -> Words:
    match effect.does:
        case "add":
            return {**words.rolls, **words.numbers}
        case "advantage" | "disadvantage" | "reroll":
            return words.rolls
        case "damage":
            return words.damage
        case "lessen" | "block" | "soak":
            return {"": "of any kind", **words.damage}
        case "gain" | "lose":
            return words.pools
        case "take_over":
            return {key: words.pools[key] for key in (*words.vital, *words.harmful)}
        case "condition":
            return words.conditions
        case "clear":
            return {"": "one condition", **words.conditions}
        case "tempo":
            return {"": "one that is chosen", **words.tempos}
    return {}


def _fits(effect: Effect, name: str, key: str, words: Vocabulary) -> bool:
    match name, key:
        case "does", "take_over":
            return effect.when == "ally_harm"
        case "does", "soak":
            return effect.when != "always"
        case "does", _:
            return effect.when != "always" or key in (*STATES, "act_again")
        case "to", "other":
            return effect.when in _WITH_ANOTHER
        case "lasts", "instant":
            return effect.does not in STATES
        case "lasts", "roll":
            return effect.does == "condition" or (
                effect.does in ON_ROLLS and effect.on in words.rolls
            )
    return True
