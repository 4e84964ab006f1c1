"""The boxes of a STILLPOINT sheet: what each says, and what an edit to it means."""

from functools import partial

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.dice.notation import plain_die
from stillpoint_desktop.exchange.boxes.conditions import Conditions
from stillpoint_desktop.exchange.boxes.content import Pips, sourced, total
from stillpoint_desktop.exchange.boxes.declaration import Boxes
from stillpoint_desktop.exchange.boxes.numbers import Gauge, Stored, held_in
from stillpoint_desktop.exchange.boxes.stillpoint import reminders as brief
from stillpoint_desktop.exchange.boxes.stillpoint.tables import put_tables
from stillpoint_desktop.exchange.boxes.typed_text import number_in, whole
from stillpoint_desktop.games.registry import rules_of
from stillpoint_desktop.games.stillpoint.callings import calling_of
from stillpoint_desktop.games.stillpoint.character import (
    HeldCalling,
    Quickening,
    StillpointCharacter,
)
from stillpoint_desktop.games.stillpoint.details import states_of
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.callings import Calling
from stillpoint_desktop.games.stillpoint.schema.fields import ATTRIBUTES
from stillpoint_desktop.games.stillpoint.values import UNROLLED_SCORE, check_target, derive_values
from stillpoint_desktop.games.trackers import Tracker, trackers_of
from stillpoint_desktop.rules.entries import Entry, find_named

_BLANK_QUICK_PIPS, _MOST_QUICK_PIPS = 12, 16
_MOST_HUSH_PIPS = 30


def declare(boxes: Boxes, character: StillpointCharacter, rules: StillpointRules) -> None:
    boxes.score_keys = ATTRIBUTES
    boxes.passing = ("slots_used",)
    boxes.start = lambda c: c.but(scores=dict.fromkeys(ATTRIBUTES, UNROLLED_SCORE))
    _put_calling(boxes, character, rules)
    _put_numbers(boxes, character, rules)
    every_state = (rules.down, rules.still, rules.slowed, *rules.hush_stages.values())
    boxes.conditions(Conditions(rules.conditions, every_state, partial(_states, rules)))
    put_tables(boxes, character, rules)
    _put_quickening(boxes, character)
    boxes.reminders = brief.reminders(boxes, character, rules)
    boxes.glossary = brief.glossary(boxes, rules)
    boxes.panels = {"pluck": brief.pluck_panel(boxes, rules)}


def _put_calling(boxes: Boxes, character: StillpointCharacter, rules: StillpointRules) -> None:
    calling = calling_of(character, rules)
    boxes.box("calling", "Calling", calling.name if character.calling else "", _read_calling)
    level = str(character.level)
    boxes.box("level", "Level", level, lambda c, text: c.but(level=whole(text, least=1)))
    hit_die = sourced(calling.hit_die, calling.source_of("hit_die"))
    boxes.box("hit_die", "Hit die", hit_die if character.calling else "", _read_hit_die)


def _read_calling(character: StillpointCharacter, text: str) -> StillpointCharacter:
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


def _read_hit_die(character: StillpointCharacter, text: str) -> StillpointCharacter:
    if character.calling is None:
        raise UserError("there is no Calling for it to belong to")
    die = plain_die(sides) if (sides := number_in(text)) else text.lower().removeprefix("1")
    die = die if die.startswith("d") else text
    return character.but(
        calling=character.calling.edited(rules_of(character).callings, {"hit_die": die})
    )


def _put_numbers(boxes: Boxes, character: StillpointCharacter, rules: StillpointRules) -> None:
    scores = {key: Stored(partial(_shift_score, key), least=0) for key in ATTRIBUTES}
    trackers = {key: _stored(each) for key, each in trackers_of(StillpointCharacter).items()}
    spare = {} if character.calling else {"tier_max": "Highest Tier", "tendings": "Tendings left"}
    boxes.numbers(scores | trackers, **spare)
    values = boxes.values
    most = values["quick_max"].value if character.calling else _BLANK_QUICK_PIPS
    # A pool too large for its pips is kept in figures alone.
    boxes.pips["quick"] = Pips(most if 0 < most <= _MOST_QUICK_PIPS else 0, values["quick"].value)
    limit = values["hush_max"].value
    boxes.pips["hush"] = Pips(max(1, min(limit, _MOST_HUSH_PIPS)), values["hush"].value)
    checks = {key: check_target(values, key) for key in ATTRIBUTES}
    if any(each.value != values[key].value for key, each in checks.items()):
        boxes.figures = {f"{key}_check": total(each) for key, each in checks.items()}
    boxes.hints |= brief.hush_hints(rules, limit)


def _shift_score(key: str, character: StillpointCharacter, by: int) -> StillpointCharacter:
    score = character.scores.get(key, UNROLLED_SCORE) + by
    return character.but(scores=character.scores | {key: score})


def _stored(tracker: Tracker) -> Stored | Gauge:
    if tracker.group != "vital" and not tracker.stores_loss:
        return held_in(tracker.field)
    return Gauge(lambda c, n: c.with_fields({tracker.field: n}), rises=not tracker.stores_loss)


def _states(rules: StillpointRules, character: StillpointCharacter) -> list[Entry]:
    return list(states_of(rules, derive_values(character, rules)).values())


def _put_quickening(boxes: Boxes, character: StillpointCharacter) -> None:
    secret = character.quickening or Quickening(name="")
    name = sourced(secret.name, secret.source)
    boxes.box("quickening", "Quickening", name, _read_quickening)
    boxes.box("quickening_text", "What it gives", secret.text, _read_quickening_text)
    if character.quickening_withheld:
        boxes.withheld = "Quickening"
        boxes.hints["quickening"] = "Kept secret: it is nowhere in this file."


def _read_quickening(character: StillpointCharacter, text: str) -> StillpointCharacter:
    secret = character.quickening
    if listed := find_named(rules_of(character).quickenings.rows, text):
        secret = Quickening(name=listed.name, text=listed.text, source=listed.source)
    elif text:
        secret = Quickening.checked({"name": text, "text": secret.text if secret else ""})
    return character.but(quickening=secret if text else None, quickening_withheld=False)


def _read_quickening_text(character: StillpointCharacter, text: str) -> StillpointCharacter:
    secret = character.quickening
    if text == (secret.text if secret else ""):
        return character
    secret = (secret or Quickening(name="Quickening")).but(text=text, source="house")
    return character.but(quickening=secret, quickening_withheld=False)
