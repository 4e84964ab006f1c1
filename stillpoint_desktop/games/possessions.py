"""What the items of every game have in common."""

from collections.abc import Iterable
from typing import Any, Generic

from stillpoint_desktop.base.merging import Stock, Wear
from stillpoint_desktop.base.model import Text
from stillpoint_desktop.base.wording import so_many
from stillpoint_desktop.rules.effects import HasEffectsT, HeldWithEffects
from stillpoint_desktop.rules.questions import Fact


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


def left_behind_facts(items: Iterable[Possession[Any]]) -> list[Fact]:
    return [Fact(so_many(x.name, x.quantity), x.left_at) for x in items if x.left_at]
