"""What the items of every game have in common."""

from collections.abc import Iterable, Sequence
from typing import Any, Generic, TypeVar

from stillpoint_desktop.base.merging import Stock, Wear
from stillpoint_desktop.base.model import Text
from stillpoint_desktop.base.wording import so_many
from stillpoint_desktop.rules.effects import HasEffectsT, HeldWithEffects
from stillpoint_desktop.rules.questions import Fact
from stillpoint_desktop.rules.rule_refs import row_with_id, with_row, without_row


class Possession(HeldWithEffects[HasEffectsT], Generic[HasEffectsT]):
    """With `left_at` it is somewhere else, where it weighs nothing and does nothing.

    A stack has one count of `uses_spent`, and each part of it takes that count along.
    """

    quantity: Stock = 1
    equipped: bool = False
    left_at: Text = ""
    uses_spent: Wear = 0

    def __hash__(self) -> int:
        return super().__hash__()

    @property
    def is_at_hand(self) -> bool:
        return self.quantity > 0 and not self.left_at

    @property
    def is_in_use(self) -> bool:
        return self.equipped and self.is_at_hand


_ItemT = TypeVar("_ItemT", bound=Possession[Any])


def with_quantity(items: Sequence[_ItemT], key: str, quantity: int) -> tuple[_ItemT, ...]:
    """At 0 the row goes."""
    if not quantity:
        return without_row(items, key)
    return with_row(items, row_with_id(items, key).but(quantity=quantity))


def left_behind_facts(items: Iterable[Possession[Any]]) -> list[Fact]:
    return [Fact(so_many(x.name, x.quantity), x.left_at) for x in items if x.left_at]
