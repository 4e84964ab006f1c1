"""Characters and drafts of format 1."""

from functools import partial
from itertools import count

from stillpoint_desktop.library.migrations.effects import sheet_row
from stillpoint_desktop.library.migrations.row_ids import with_row_ids
from stillpoint_desktop.library.migrations.stored import Raw, changed, found, only, renamed, without

_ROWS = ("items", "features", "workings", "tendings", "conditions")
_REFS = ("appearance", "social_class", "sub_class", "location", "wealth", "schools", "skills")
_FIGURES = ("name", "weight", "damage", "least_str", "stops", "dex_penalty", "skill")
_MUST_HIT = ("missile", "ball", "bolt")  # in the bundled rules of format 1


def stillpoint_character(raw: Raw) -> Raw:
    for field in _ROWS:
        raw = with_row_ids(raw, field)
        raw = changed(raw, field, partial(sheet_row, field))
    return raw


def pillars_character(raw: Raw) -> Raw:
    raw = renamed(
        raw, {"written_at_age": "entered_at_age", "written_weight_lb": "entered_weight_lb"}
    )
    if raw.get("score_origin") == "written":
        raw["score_origin"] = "manual_entry"
    for pool in ("fatigue", "body"):
        raw = changed(raw, pool, partial(renamed, names={"written": "offset"}))
    for field in _REFS:
        raw = changed(raw, field, _rule_ref)
    raw = changed(raw, "career", partial(changed, key="track", change=_rule_ref))
    raw = changed(raw, "spells", partial(_spell, found(raw, "rule_set", "changes", "spells")))
    return changed(with_row_ids(raw, "gear"), "gear", _own_item)


def draft(raw: Raw) -> Raw:
    def rekeyed(answers: Raw) -> Raw:
        typed = (key for key in answers if key.startswith("paper."))
        return renamed(answers, {key: key.replace("paper", "manual", 1) for key in typed})

    mode = {"mode": "manual_entry"} if raw.get("mode") == "paper" else {}
    return changed(changed(raw, "answers", rekeyed), "answers", _with_points_kept) | mode


def _with_points_kept(answers: Raw) -> Raw:
    """A Pillars mage kept the points that no answer spent, without being asked."""
    if not any(found(answer, "value") == "(save)" for answer in answers.values()):
        return answers
    key = next(key for n in count(1) if (key := f"spell.{n}") not in answers)
    return answers | {key: {"value": "(keep)"}}


def _own_item(raw: Raw) -> Raw:
    """Whatever its name, it keeps the figures that were typed, and follows no rule."""
    return without(raw, *_FIGURES) | {"fallback": only(raw, _FIGURES)}


def _rule_ref(named: Raw) -> Raw:
    return without(named, "name") | {"fallback": {"name": named.get("name", "")}}


def _spell(house_spells: object, raw: Raw) -> Raw:
    """Where it differed from its rule, the player had chosen so."""
    entry, must_hit = str(raw.get("entry", "")), raw.get("must_hit", False)
    by_rule = found(house_spells, entry, "must_hit", default=entry in _MUST_HIT)
    by_rule = by_rule is True and not raw.get("is_counter")
    edits = {"cast_with": raw["cast_with"]} if raw.get("cast_with") else {}
    if must_hit != by_rule:
        edits["must_hit"] = must_hit
    spell = changed(_rule_ref(raw), "school", _rule_ref)
    fallback = spell["fallback"] | only(raw, ["level"]) | {"must_hit": by_rule}
    return without(spell, "level", "cast_with", "must_hit") | {"edits": edits, "fallback": fallback}
