"""Edited numbers: stored ones, trackers with their pips, and derived ones."""

from collections.abc import Callable
from functools import partial
from itertools import count, takewhile

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import number
from stillpoint_desktop.exchange.boxes.declaration import Numbers
from stillpoint_desktop.exchange.boxes.numbers import Gauge, Stored, adjusted_to
from stillpoint_desktop.exchange.boxes.typed_text import number_in, whole
from stillpoint_desktop.exchange.readback.comparison import Comparison
from stillpoint_desktop.exchange.readback.differences import Difference, EditedCopy, Stage, Unread
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.registry import values_of


def compare_numbers(comparison: Comparison, numbers: Numbers) -> None:
    """In the order they are derived, so that each ends as typed."""
    for key in numbers.keys:
        stored = numbers.stored.get(key)
        if isinstance(stored, Gauge):
            _compare_tracker(comparison, key, stored)
        else:
            comparison.box(key, partial(_write_number, key, stored), Stage.NUMBERS)


def _write_number(key: str, stored: Stored | None, character: Character, text: str) -> Character:
    if stored is None:
        return adjusted_to(character, key, whole(text))
    wanted = whole(text, least=stored.least, empty=stored.empty)
    if by := wanted - _value(character, key):
        character = stored.shift(character, by)
    return adjusted_to(character, key, wanted)


def _compare_tracker(comparison: Comparison, key: str, tracker: Gauge) -> None:
    label, text = comparison.label(key), comparison.edit_in(key)
    was_ticked, ticked = _count_pips(comparison, key)
    if text is not None:
        empty = 0 if tracker.rises else None

        def write(copy: EditedCopy) -> None:
            _set_tracker(copy, key, tracker, label, text, lambda _: whole(text, empty=empty))

        comparison.add(key, text, (Stage.NUMBERS, write))
    if ticked == was_ticked:
        return
    figure = number_in(text or "")
    if figure is None:
        _add_pips(comparison, key, tracker, was_ticked, ticked)
    elif _pips_say(comparison, key, tracker, ticked) not in (figure, None):
        cause = f"the figure beside them says {number(figure)}, and was taken"
        comparison.report(Unread(f"{label} pips", f"{ticked} ticked", cause))


def _count_pips(comparison: Comparison, key: str) -> tuple[int, int]:
    """How many were ticked, and how many are."""
    keys = list(takewhile(comparison.exported.__contains__, (f"{key}_pip_{n}" for n in count(1))))
    before = sum(comparison.exported[each] is True for each in keys)
    return before, sum(comparison.claim(each) is True for each in keys)


def _pips_say(comparison: Comparison, key: str, tracker: Gauge, ticked: int) -> int | None:
    if not tracker.pips_show_loss:
        return ticked
    most = number_in(str(comparison.claim(f"{key}_max")))
    if most is None:
        return None
    figure = number_in(str(comparison.claim(key))) or 0
    # With every pip ticked, the pool may be anywhere below nothing.
    return figure if ticked == most and figure < 0 else most - ticked


def _add_pips(comparison: Comparison, key: str, tracker: Gauge, before: int, ticked: int) -> None:
    label = comparison.label(key)

    def said(amount: int) -> str:
        return f"{amount} lost" if tracker.pips_show_loss else str(amount)

    def wanted(character: Character) -> int:
        return _value(character, f"{key}_max") - ticked if tracker.pips_show_loss else ticked

    def write(copy: EditedCopy) -> None:
        _set_tracker(copy, key, tracker, label, said(ticked), wanted)

    steps = ((Stage.NUMBERS, write),)
    comparison.differences.append(Difference(label, said(before), said(ticked), steps))


def _set_tracker(
    copy: EditedCopy,
    key: str,
    tracker: Gauge,
    label: str,
    text: str,
    wanted: Callable[[Character], int],
) -> None:
    """A tracker goes as near as it can to what was typed."""

    def set_to(character: Character, amount: int) -> Character:
        gap = amount - _value(tracker.store(character, 0), key)
        return tracker.store(character, max(0, gap if tracker.rises else -gap))

    if copy.attempt(label, text, lambda c: set_to(c, wanted(c))):
        reached = _value(copy.character, key)
        if reached != wanted(copy.character):
            copy.character = set_to(copy.character, reached)
            copy.unread.append(Unread(label, text, f"it stops at {number(reached)}"))


def _value(character: Character, key: str) -> int:
    if explained := values_of(character).get(key):
        return explained.value
    raise UserError("this character has no such number")
