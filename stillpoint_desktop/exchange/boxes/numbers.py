"""What an edited number changes: a stored fact, a gauge, or else an adjustment."""

from collections.abc import Callable
from typing import Any, NamedTuple

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.documents import Character, CharacterT
from stillpoint_desktop.games.registry import values_of
from stillpoint_desktop.rules.explained import Adjustment

REASON = "as written on the sheet"


class Stored(NamedTuple):
    """A number that rests on a fact. `shift` moves the fact by so much."""

    shift: Callable[[Any, int], Character]
    least: int = -limits.NUMBER
    empty: int | None = None


class Gauge(NamedTuple):
    """`store` keeps how much is lost, or with `rises` how much is gained."""

    store: Callable[[Any, int], Character]
    rises: bool = False
    pips_show_loss: bool = False


def held_in(field: str, *, can_be_owed: bool = False) -> Stored:
    """A count that the character holds under this name."""
    least = -limits.NUMBER if can_be_owed else 0
    return Stored(
        lambda c, by: c.with_fields({field: max(least, getattr(c, field) + by)}), least, 0
    )


def adjusted_to(character: CharacterT, key: str, wanted: int, reason: str = REASON) -> CharacterT:
    """The difference is added, not set, so that the number still follows its terms."""
    if key not in (found := values_of(character)):
        raise UserError("this character has no such number")
    if found[key].value == wanted:
        return character
    others = [a for a in character.adjustments if (a.key, a.reason) != (key, reason)]
    character = character.but(adjustments=others)
    if amount := wanted - values_of(character)[key].value:
        others.append(Adjustment.checked({"key": key, "amount": amount, "reason": reason}))
    return character.but(adjustments=others)
