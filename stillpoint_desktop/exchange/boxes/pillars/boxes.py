"""The boxes of a Pillars sheet: what each says, and what an edit to it means."""

import re
from dataclasses import replace
from functools import partial

from stillpoint_desktop.base.wording import number
from stillpoint_desktop.exchange.boxes.conditions import Conditions
from stillpoint_desktop.exchange.boxes.content import Pips
from stillpoint_desktop.exchange.boxes.declaration import Boxes
from stillpoint_desktop.exchange.boxes.numbers import REASON, Gauge, Stored, held_in
from stillpoint_desktop.exchange.boxes.pillars.reminders import push_panels, reminders
from stillpoint_desktop.exchange.boxes.pillars.tables import put_tables, unless_zero
from stillpoint_desktop.exchange.boxes.pillars.targets import put_figures
from stillpoint_desktop.exchange.boxes.typed_text import TICKED, count, names_in, whole
from stillpoint_desktop.games.pillars.character import PillarsCharacter, ScoreGrant
from stillpoint_desktop.games.pillars.details import class_text, height_text
from stillpoint_desktop.games.pillars.gm import rewrite_backstory
from stillpoint_desktop.games.pillars.naming import named_in, with_class
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.wounds import OUT_OF_ACTION, Health, thresholds, wound_penalty
from stillpoint_desktop.games.registry import rules_of
from stillpoint_desktop.games.trackers import trackers_of

_CLASS = re.compile(r"([^(]*)\((.*)\)", re.DOTALL)
_TABLE_FOR = {"location": "locations", "wealth": "wealth", "appearance": "appearance"}
_BLANK_PIPS, _MOST_PIPS = 60, 80


def declare(boxes: Boxes, character: PillarsCharacter, rules: PillarsRules) -> None:
    casts = bool(character.schools or character.spells or not character.scores)
    boxes.score_keys, boxes.start = tuple(rules.scores), _start
    boxes.passing = ("wound_penalty",)
    boxes.box("age", "Age", str(character.age), partial(_read_age, boxes.is_blank))
    boxes.box("social_class", "Social class", class_text(character), _read_class)
    for key in _TABLE_FOR:
        boxes.box(key, key.capitalize(), getattr(character, key).name, partial(_read_named, key))
    boxes.box("craft", "Craft", character.craft)
    if not character.alive:
        boxes.box("epitaph", f"Died at {character.age}", character.epitaph)
    if casts:
        schools = ", ".join(each.name for each in character.schools)
        boxes.box("schools", "School of magic", schools, _read_schools)
    for key, label in (("rank", "Rank"), ("unspent_points", "Points saved")):
        amount = unless_zero(getattr(character, key))
        boxes.box(key, label, amount, partial(_read_count, key))
    _put_numbers(boxes, character, rules)
    boxes.conditions(Conditions(rules.conditions))
    put_tables(boxes, character, rules, casts=casts)
    put_figures(boxes, character, rules)
    boxes.reminders = reminders(boxes, character, rules)
    boxes.panels = push_panels(character, rules) if casts else {}
    boxes.box("backstory", "Backstory", character.backstory, rewrite_backstory, is_prose=True)
    boxes.box("backstory_approved", "GM approved", character.backstory_approved, _read_approval)


def _put_numbers(boxes: Boxes, character: PillarsCharacter, rules: PillarsRules) -> None:
    stored: dict[str, Stored | Gauge] = {"height_hands": held_in("height_hands")}
    stored |= {key: Stored(partial(_shift_score, key), rules.scoring.floor) for key in rules.scores}
    for key, supply in trackers_of(PillarsCharacter, "supply").items():
        stored[key] = held_in(supply.field, can_be_owed=True)
    # The weight and the maximums have dice in them, which only the typed number can tell.
    if boxes.is_blank:
        stored["weight_lb"] = held_in("entered_weight_lb")
    for key in trackers_of(PillarsCharacter, "vital"):
        stored[key] = Gauge(partial(_store_damage, key), pips_show_loss=True)
        if boxes.is_blank:
            stored[f"{key}_max"] = Stored(partial(_shift_pool, key), least=1)
        most, now = boxes.values[f"{key}_max"].value, boxes.values[key].value
        pips = most if character.scores else _BLANK_PIPS
        # A pool too large for its pips is kept in figures alone.
        boxes.pips[key] = Pips(pips if 0 < pips <= _MOST_PIPS else 0, most - now)
        if character.scores and boxes.pips[key].count:
            _put_thresholds(boxes, key, rules, most)
    boxes.numbers(stored)
    if (hands := boxes.values["height_hands"].value) > 0:
        boxes.hints["height_hands"] = height_text(rules, hands)


def _put_thresholds(boxes: Boxes, key: str, rules: PillarsRules, most: int) -> None:
    """A state begins at the pip whose loss brings it. Those below the last pip are a hint."""
    zones, beyond = {}, []
    for state, amount in thresholds(rules, most).items():
        if amount < 0:
            beyond.append(f"{state} at {number(amount)}")
        elif state == "Fit" or state in OUT_OF_ACTION:
            zones[max(1, most - amount)] = str(state)
        else:
            penalty = wound_penalty(rules, Health(amount, most, amount, most))
            zones[max(1, most - amount)] = f"{penalty.text} at {amount} left"
    boxes.pips[key] = replace(boxes.pips[key], zones=zones)
    boxes.hints[key] = " · ".join(beyond)


def _shift_score(key: str, character: PillarsCharacter, by: int) -> PillarsCharacter:
    """A rolled score stays on record as it was rolled."""
    if character.score_origin == "manual_entry" and key in character.scores:
        return character.but(scores=character.scores | {key: character.scores[key] + by})
    grant = ScoreGrant.checked({"score": key, "amount": by, "reason": REASON.capitalize()})
    return character.but(score_grants=(*character.score_grants, grant))


def _store_damage(key: str, character: PillarsCharacter, lost: int) -> PillarsCharacter:
    return character.with_fields({key: getattr(character, key).but(damage=lost)})


def _shift_pool(key: str, character: PillarsCharacter, by: int) -> PillarsCharacter:
    pool = getattr(character, key)
    return character.with_fields({key: pool.but(offset=pool.offset + by)})


def _read_age(is_blank: bool, character: PillarsCharacter, text: str) -> PillarsCharacter:
    age = whole(text, least=0)
    return character.but(age=age, entered_at_age=age if is_blank else character.entered_at_age)


def _read_class(character: PillarsCharacter, text: str) -> PillarsCharacter:
    parts = _CLASS.fullmatch(text)
    social, sub = parts.groups() if parts else (text, "")
    return with_class(character, rules_of(character), social, sub)


def _read_named(key: str, character: PillarsCharacter, text: str) -> PillarsCharacter:
    table = getattr(rules_of(character), _TABLE_FOR[key])
    return character.with_fields({key: named_in(table.rows, text)})


def _read_schools(character: PillarsCharacter, text: str) -> PillarsCharacter:
    schools = rules_of(character).schools
    return character.but(schools=tuple(named_in(schools, name) for name in names_in(text)))


def _read_count(key: str, character: PillarsCharacter, text: str) -> PillarsCharacter:
    return character.with_fields({key: count(text)})


def _read_approval(character: PillarsCharacter, text: str) -> PillarsCharacter:
    return character.but(backstory_approved=text == TICKED)


def _start(character: PillarsCharacter) -> PillarsCharacter:
    rules = rules_of(character)
    scores = dict.fromkeys(rules.scores, rules.scoring.ordinary)
    return character.but(scores=scores, score_origin="manual_entry", entered_at_age=character.age)
