"""What each box of a STILLPOINT sheet means to its character."""

from functools import partial

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.names import folded
from stillpoint_desktop.dice.notation import plain_die
from stillpoint_desktop.exchange.readback.comparison import Comparison
from stillpoint_desktop.exchange.readback.differences import (
    Desk,
    Stage,
    Unread,
    rules_of,
    values_of,
)
from stillpoint_desktop.exchange.readback.numbers import Stored, Tracker, compare_numbers, held_in
from stillpoint_desktop.exchange.readback.reading import Reader
from stillpoint_desktop.exchange.readback.stillpoint.rows import TABLES
from stillpoint_desktop.exchange.readback.tables import compare_rows
from stillpoint_desktop.exchange.readback.typed_text import names_in, number_in, whole
from stillpoint_desktop.games.documents import Condition
from stillpoint_desktop.games.stillpoint.character import (
    HeldCalling,
    Quickening,
    StillpointCharacter,
)
from stillpoint_desktop.games.stillpoint.details import condition_facts
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.callings import Calling
from stillpoint_desktop.games.stillpoint.schema.fields import ATTRIBUTES
from stillpoint_desktop.games.stillpoint.values import UNROLLED_SCORE
from stillpoint_desktop.rules.effects import ConditionRule
from stillpoint_desktop.rules.entries import find_named


def _shift_score(key: str, character: StillpointCharacter, by: int) -> StillpointCharacter:
    score = character.scores.get(key, UNROLLED_SCORE) + by
    return character.but(scores=character.scores | {key: score})


_NUMBERS: dict[str, Stored | Tracker] = {
    **{key: Stored(partial(_shift_score, key), least=0) for key in ATTRIBUTES},
    **{key: held_in(key) for key in ("dropglasses", "salt", "coin", "ticks", "grains")},
    "grit": Tracker(lambda c, lost: c.but(hurt=lost)),
    "quick": Tracker(lambda c, lost: c.but(quick_spent=lost)),
    "tendings": Tracker(lambda c, lost: c.but(tendings_used=lost)),
    "hush": Tracker(lambda c, gained: c.but(hush=gained), rises=True),
}


def _compare(comparison: Comparison) -> None:
    comparison.box("calling", _write_calling)
    comparison.box("level", lambda c, text: c.but(level=whole(text, least=1)))
    comparison.box("hit_die", _write_hit_die)
    compare_numbers(comparison, _NUMBERS, more=("tier_max", "tendings"))
    _compare_conditions(comparison)
    for rows in TABLES:
        compare_rows(comparison, rows)
    comparison.box("quickening", _write_quickening)
    comparison.box("quickening_text", _write_quickening_text)


def _write_calling(character: StillpointCharacter, text: str) -> StillpointCharacter:
    if not text:
        raise UserError("it cannot be empty")
    callings = rules_of(character).callings
    if listed := find_named(callings, text):
        is_same = character.calling and character.calling.entry == listed.id
        if not is_same:
            return character.but(calling=HeldCalling.of(listed))
        text = listed.name
    held = character.calling or HeldCalling.of(Calling.checked({"name": text}))
    return character.but(calling=held.edited(callings, {"name": text}))


def _write_hit_die(character: StillpointCharacter, text: str) -> StillpointCharacter:
    if character.calling is None:
        raise UserError("there is no Calling for it to belong to")
    die = plain_die(sides) if (sides := number_in(text)) else text.lower().removeprefix("1")
    die = die if die.startswith("d") else text
    return character.but(
        calling=character.calling.edited(rules_of(character).callings, {"hit_die": die})
    )


def _write_quickening(character: StillpointCharacter, text: str) -> StillpointCharacter:
    secret = character.quickening
    if listed := find_named(rules_of(character).quickenings.rows, text):
        secret = Quickening(name=listed.name, text=listed.text, source=listed.source)
    elif text:
        secret = Quickening.checked({"name": text, "text": secret.text if secret else ""})
    return character.but(quickening=secret if text else None, quickening_withheld=False)


def _write_quickening_text(character: StillpointCharacter, text: str) -> StillpointCharacter:
    secret = character.quickening
    if text == (secret.text if secret else ""):
        return character
    secret = (secret or Quickening(name="Quickening")).but(text=text, source="house")
    return character.but(quickening=secret, quickening_withheld=False)


def _compare_conditions(comparison: Comparison) -> None:
    if (text := comparison.edit_in("conditions")) is None:
        return
    before = {folded(name): name for name in names_in(str(comparison.exported["conditions"]))}
    after = {folded(name): name for name in names_in(text)}

    def write(desk: Desk) -> None:
        for key, name in (before | after).items():
            if (key in before) != (key in after):
                change = partial(_with_condition, name=name, is_on=key in after)
                if desk.attempt("Conditions", name, change) and _has(desk.character, name) != (
                    key in after
                ):
                    said = name if key in after else f"not {name}"
                    desk.unread.append(Unread("Conditions", said, "it follows from the numbers"))

    comparison.add("conditions", text, (Stage.LAST, write))


def _has(character: StillpointCharacter, name: str) -> bool:
    facts = condition_facts(character, rules_of(character), values_of(character))
    return any(_is_called(fact.label, name) for fact in facts)


def _is_called(title: str, name: str) -> bool:
    return folded(name) in map(folded, names_in(title))


def _with_condition(character: StillpointCharacter, name: str, is_on: bool) -> StillpointCharacter:
    rules: StillpointRules = rules_of(character)
    held = character.conditions
    if not is_on:
        kept = [c for c in held if not _is_called(c.resolve(rules.conditions).name, name)]
        return character.but(conditions=tuple(kept))
    states = (rules.down, rules.still, rules.slowed, *rules.hush_stages.values())
    if _has(character, name) or any(_is_called(state.name, name) for state in states):
        return character
    entry = find_named(rules.conditions, name) or ConditionRule.checked({"name": name})
    return character.but(conditions=(*held, Condition.of(entry).but(until=entry.until)))


def _start(character: StillpointCharacter, _rules: StillpointRules) -> StillpointCharacter:
    return character.but(scores=dict.fromkeys(ATTRIBUTES, UNROLLED_SCORE))


def _withheld(character: object) -> str:
    is_withheld = isinstance(character, StillpointCharacter) and character.quickening_withheld
    return "Quickening" if is_withheld else ""


READER = Reader(_compare, _start, _withheld)
