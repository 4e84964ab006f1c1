"""Changes in the game's terms: what each is of, what each side says, and what follows from it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from pydantic import BaseModel

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.merging import GoesWith
from stillpoint_desktop.base.wording import (
    capitalized,
    counted,
    number,
    shared_start,
    shortened,
    signed,
)
from stillpoint_desktop.games.documents import Character, Condition, Document, SavedRoll
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.registry import game_named, values_of
from stillpoint_desktop.library.differences import differences
from stillpoint_desktop.library.travel.merge import Change, Merge, Place, Side
from stillpoint_desktop.rules.effect_choices import Vocabulary
from stillpoint_desktop.rules.effect_wording import effects_in_words
from stillpoint_desktop.rules.effects import Effect, HasEffects
from stillpoint_desktop.rules.explained import Adjustment, Explained
from stillpoint_desktop.rules.layers import RuleSet

_MOST_EFFECTS, _MOST_WORKED_OUT, _MOST_LINES = 4, 60, 12
_GLUE = "\N{NO-BREAK SPACE}"
_LONGEST, _SHORT, _LEAD = 280, 72, 24
# They say where a thing comes from, or are in its label.
_UNSAID = frozenset(
    ("id", "entry", "name", "source", "sources", "fallback", "edits", "score", "reason", "age")
)

_Values = Mapping[str, Explained]


@frozen
class Worded:
    """`effects` are the numbers that a side's choice would move, on my copy."""

    change: Change
    heading: str
    label: str
    texts: Mapping[Side, str]
    effects: Mapping[Side, str]
    remark: str


def in_words(merge: Merge[Any]) -> list[Worded]:
    values = _values(merge.mine)
    worded, words = [], _vocabulary(merge.mine)
    for count, change in enumerate(merge.changes):
        heading, label = named(change.place, merge.mine)
        sides = change.options if count < _MOST_WORKED_OUT else ()
        effects = {side: _effects(merge, change, side, label, values) for side in sides}
        remark = _remark(change) if Side.BOTH in change.options or not merge.is_guess else ""
        worded.append(Worded(change, heading, label, _texts(change, words), effects, remark))
    return sorted(worded, key=_rank)


def _rank(line: Worded) -> tuple[bool, bool]:
    """Numbers first, then what is in lists, then notes and the picture."""
    place = line.change.place
    return place.steps in (("notes",), ("portrait",)), bool(line.heading)


def kept_in_words(merge: Merge[Any]) -> list[str]:
    places = (x for x in merge.kept if not _follows(x, merge.kept))
    return list(dict.fromkeys(named(place, merge.mine)[1] for place in places))


def _follows(place: Place, others: Sequence[Place]) -> bool:
    leaders = [mark.field for mark in place.marks if isinstance(mark, GoesWith)]
    return bool(leaders) and any(other.steps[-1] in leaders for other in others)


def named(place: Place, mine: Document) -> tuple[str, str]:
    """A heading, for what is in a list, and a label."""
    if not place.steps:
        return "", "All of it"
    (first, *rest), values = place.steps, _values(mine)
    if first == "uses_spent" and rest and isinstance(mine, Character):
        (who,) = party_rules_of(mine.game).party_of_one(mine).members
        feature = who.features().get(str(rest[0]))
        return "Features", f"{feature.name if feature else 'A new feature'}, uses spent"
    if rest and isinstance(row := rest[0], BaseModel):
        parts = [_plain(step) for step in rest[1:] if step not in ("fallback", "edits")]
        return _plain(first).capitalize(), ", ".join([_row_name(row, values), *parts])
    steps = [str(step) for step in place.steps if step not in ("scores", "fallback", "edits")]
    if place.field and place.field.title and not rest:
        return "", place.field.title
    words = " ".join(values[s].label if s in values else _plain(s) for s in steps)
    return "", capitalized(words)


def _row_name(row: Any, values: _Values) -> str:
    name = getattr(row, "title", "") or getattr(row, "name", "")
    if not name and (key := getattr(row, "key", "")):
        name = values[key].label if key in values else _plain(key)
    reason = getattr(row, "reason", "")
    name = f"{name} ({reason})" if reason else name or getattr(row, "text", "")
    return shortened(" ".join(name.split()), _SHORT) or "Unnamed"


def _plain(step: object) -> str:
    return str(step).removeprefix("is_").replace("_", " ")


def _texts(change: Change, words: Vocabulary) -> dict[Side, str]:
    options = change.options
    if not change.place.steps:
        return _outlines(*options.values())
    if isinstance(change.place.steps[-1], BaseModel):
        return {side: _row_text(change, side, words) for side in options}
    texts = {side: _said(value, words) for side, value in options.items()}
    if len(set(texts.values())) < len(set(map(repr, options.values()))):
        texts[Side.THEIRS] += " (another version)"
    return _excerpts(texts)


def _row_text(change: Change, side: Side, words: Vocabulary) -> str:
    row, is_in_base = change.options[side], isinstance(change.base, BaseModel)
    if row is None:
        return "Removed" if is_in_base else ""
    is_added = change.base is None and None in change.options.values()
    other = change.options[Side.THEIRS if side == Side.MINE else Side.MINE]
    details = _details(row, words, other)
    return " · ".join(filter(None, ["Added" * is_added, details])) or "Has it"


def _said(value: object, words: Vocabulary) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "Yes" if value else "No"
        case int():
            return number(value)
        case float():
            return f"{value:g}"
        case tuple():
            return ", ".join(_said(each, words) for each in value)
        case dict() if value and all(x is None or isinstance(x, Effect) for x in value.values()):
            kept = HasEffects(name="", effects={key: each for key, each in value.items() if each})
            gone = len(value) - len(kept.effects)
            without = [f"Without {counted(gone, 'effect')} of the rules"] * bool(gone)
            return ". ".join([*effects_in_words(kept, words), *without])
        case dict():
            return ", ".join(f"{_plain(key)} {_said(each, words)}" for key, each in value.items())
        case RuleSet():
            return value.name
        case BaseModel():
            return " · ".join(filter(None, [getattr(value, "name", ""), _details(value, words)]))
    return str(value)


def _details(model: BaseModel, words: Vocabulary, other: BaseModel | None = None) -> str:
    """What is not as it is in the `other`, or else as it would be by default."""
    if isinstance(model, Adjustment):
        return signed(model.amount) if model.mode == "add" else f"set to {number(model.amount)}"
    if isinstance(model, SavedRoll):
        return model.dice
    if isinstance(model, Condition):  # its other fields are ids and bookkeeping
        own = _said(model.effects, words)
        return ", ".join(filter(None, [model.time_left, "ignored" * model.is_ignored, own]))
    parts = []
    for name, field in type(model).model_fields.items():
        value = getattr(model, name)
        usual = getattr(other, name, field.get_default(call_default_factory=True))
        if name not in _UNSAID and value != usual:
            is_plain = value is True or name in ("text", "notes", "effects")
            said = _plain(name) if value is True else _said(value, words)
            parts.append(said if is_plain else f"{_plain(name)} {said or 'none'}")
    return shortened(", ".join(parts), _LONGEST)


def _excerpts(texts: Mapping[Side, str]) -> dict[Side, str]:
    """Long texts are shown from just before they part."""
    if max(map(len, texts.values())) <= _SHORT:
        return dict(texts)
    first = texts[Side.MINE]
    start = first.rfind(" ", 0, max(0, shared_start(list(texts.values())) - _LEAD)) + 1
    tail = max(0, shared_start([text[start:][::-1] for text in texts.values()]) - _LEAD)
    excerpts = {}
    for side, text in texts.items():
        end = min(start + _LONGEST, len(text) - tail)
        excerpts[side] = "…" * (start > 0) + text[start:end].strip() + "…" * (end < len(text))
    return excerpts


def _outlines(mine: Document, theirs: Document) -> dict[Side, str]:
    found = differences(theirs, mine)
    shown = [each for each in found if not each.is_secret][:_MOST_LINES]
    more = [counted(len(found) - len(shown), "other difference")] * (len(found) > len(shown))
    sides = {Side.MINE: [x.now for x in shown], Side.THEIRS: [x.then for x in shown]}
    lines = {
        side: [f"{x.label}: {text or '—'}" for x, text in zip(shown, texts, strict=True)]
        for side, texts in sides.items()
    }
    return {side: "\n".join(each + more) or "It reads the same" for side, each in lines.items()}


def _effects(merge: Merge[Any], change: Change, side: Side, label: str, before: _Values) -> str:
    if side == Side.MINE or change.place.is_secret:
        return ""
    with suppress(UserError):
        after = _values(merge.result({**dict.fromkeys(merge.changes, Side.MINE), change: side}))
        return shifts_in_words(before, after, leaving=label)
    return ""


def shifts_in_words(before: _Values, after: _Values, leaving: str = "") -> str:
    """The first few numbers that differ, but for the one whose label is `leaving`."""
    moved = [key for key in after if key in before and before[key].value != after[key].value]
    shifts = [
        f"{after[key].label} " + f"{before[key].text} → {after[key].text}".replace(" ", _GLUE)
        for key in moved
        if after[key].label != leaving and f"{key}_max" not in moved
    ]
    return ", ".join(shifts[:_MOST_EFFECTS]) + f",{_GLUE}…" * (len(shifts) > _MOST_EFFECTS)


def _remark(change: Change) -> str:
    if not change.is_clash or type(change.base) is not int:
        return ""
    if change.base in (change.options[Side.MINE], change.options[Side.THEIRS]):
        return ""
    here, there = (signed(change.options[side] - change.base) for side in (Side.MINE, Side.THEIRS))
    is_sum = Side.BOTH in change.options or bool(change.short)
    was = f"Was {number(change.base)}" + f", then {here} here and {there} there" * is_sum
    if change.is_same_twice:
        return f"{was}. Keep yours if this is one change, noted twice"
    return was + f". Together they spend {change.short:,} too many" * bool(change.short)


def _vocabulary(document: Document) -> Vocabulary:
    if not isinstance(document, Character):
        return Vocabulary()
    words: Vocabulary = game_named(document.game).rules(document.rule_set).vocabulary()
    return words


def _values(document: Document) -> _Values:
    return values_of(document) if isinstance(document, Character) else {}
