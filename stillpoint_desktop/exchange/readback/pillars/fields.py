"""What each box of a Pillars sheet means to its character."""

import re
from functools import partial

from stillpoint_desktop.exchange.pdf.pillars.fields import POOLS
from stillpoint_desktop.exchange.readback.comparison import TICKED, Comparison
from stillpoint_desktop.exchange.readback.differences import REASON, rules_of
from stillpoint_desktop.exchange.readback.numbers import Stored, Tracker, compare_numbers, held_in
from stillpoint_desktop.exchange.readback.pillars.rows import TABLES
from stillpoint_desktop.exchange.readback.reading import Reader
from stillpoint_desktop.exchange.readback.tables import compare_rows
from stillpoint_desktop.exchange.readback.typed_text import count, names_in, whole
from stillpoint_desktop.games.pillars.character import PillarsCharacter, ScoreGrant
from stillpoint_desktop.games.pillars.gm import rewrite_backstory
from stillpoint_desktop.games.pillars.naming import named_in, with_class
from stillpoint_desktop.games.pillars.schema import PillarsRules

_CLASS = re.compile(r"([^(]*)\((.*)\)", re.DOTALL)
_TABLE_FOR = {"location": "locations", "wealth": "wealth", "appearance": "appearance"}


def _compare(comparison: Comparison) -> None:
    is_blank = comparison.sheet.is_blank
    comparison.box("age", partial(_write_age, is_blank))
    comparison.box("social_class", _write_class)
    for key in _TABLE_FOR:
        comparison.box(key, partial(_write_named, key))
    comparison.box("craft", lambda c, text: c.but(craft=text))
    comparison.box("epitaph", lambda c, text: c.but(epitaph=text))
    comparison.box("schools", _write_schools)
    comparison.box("rank", lambda c, text: c.but(rank=count(text)))
    compare_numbers(comparison, _numbers(rules_of(comparison.target), is_blank))
    comparison.box("unspent_points", lambda c, text: c.but(unspent_points=count(text)))
    for rows in TABLES:
        compare_rows(comparison, rows)
    comparison.prose("backstory", rewrite_backstory)
    comparison.box("backstory_approved", lambda c, text: c.but(backstory_approved=text == TICKED))


def _numbers(rules: PillarsRules, is_blank: bool) -> dict[str, Stored | Tracker]:
    numbers: dict[str, Stored | Tracker] = {
        **{key: Stored(partial(_shift_score, key), rules.scoring.floor) for key in rules.scores},
        **{key: Tracker(partial(_store_damage, key), pips_show_loss=True) for key in POOLS},
        "coin": Stored(lambda c, by: c.but(coin=c.coin + by), empty=0),
        "height_hands": held_in("height_hands"),
    }
    if is_blank:
        # These have dice in them, which only the written number can tell.
        numbers |= {f"{key}_max": Stored(partial(_shift_pool, key), least=1) for key in POOLS}
        numbers["weight_lb"] = held_in("entered_weight_lb")
    return numbers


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


def _write_age(is_blank: bool, character: PillarsCharacter, text: str) -> PillarsCharacter:
    age = whole(text, least=0)
    return character.but(age=age, entered_at_age=age if is_blank else character.entered_at_age)


def _write_class(character: PillarsCharacter, text: str) -> PillarsCharacter:
    parts = _CLASS.fullmatch(text)
    social, sub = parts.groups() if parts else (text, "")
    return with_class(character, rules_of(character), social, sub)


def _write_named(key: str, character: PillarsCharacter, text: str) -> PillarsCharacter:
    table = getattr(rules_of(character), _TABLE_FOR[key])
    return character.with_fields({key: named_in(table.rows, text)})


def _write_schools(character: PillarsCharacter, text: str) -> PillarsCharacter:
    schools = rules_of(character).schools
    return character.but(schools=tuple(named_in(schools, name) for name in names_in(text)))


def _start(character: PillarsCharacter, rules: PillarsRules) -> PillarsCharacter:
    scores = dict.fromkeys(rules.scores, rules.scoring.ordinary)
    return character.but(scores=scores, score_origin="manual_entry", entered_at_age=character.age)


READER = Reader(_compare, _start)
