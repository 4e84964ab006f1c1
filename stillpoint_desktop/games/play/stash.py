"""Gear and supplies that nobody carries: a party's stash, or a scene's loot."""

from typing import Annotated, Any, Self

from pydantic import Field

from stillpoint_desktop.base.merging import Merging
from stillpoint_desktop.base.model import Count, Frozen, Text, new_row_id
from stillpoint_desktop.games.possessions import Possession, with_quantity
from stillpoint_desktop.rules.rule_refs import SheetRows, row_with_id, with_row


class Stash(Frozen):
    """`items` are the game's own, as on a sheet. `supplies` go by the key of their tracker."""

    items: SheetRows[Any] = ()
    supplies: Annotated[dict[Text, Count], Merging.STOCK] = Field(default_factory=dict)

    @property
    def is_empty(self) -> bool:
        return not self.items and not any(self.supplies.values())

    def with_item(self, item: Possession[Any]) -> Self:
        """It joins the row of a like item, if there is one."""
        item = item.but(id=new_row_id(), equipped=False)
        for held in self.items:
            if held == item.but(id=held.id, quantity=held.quantity):
                item = held.but(quantity=held.quantity + item.quantity)
                break
        return self.but(items=with_row(self.items, item))

    def with_supply(self, key: str, change: int) -> Self:
        supplies = {**self.supplies, key: self.supplies.get(key, 0) + change}
        return self.but(supplies={each: count for each, count in supplies.items() if count})

    def divided(self, key: str, count: int) -> "tuple[Self, Stash]":
        """What is left, and so many of one item or supply."""
        if key in self.supplies:
            return self.with_supply(key, -count), Stash(supplies={key: count})
        item = row_with_id(self.items, key)
        rest = with_quantity(self.items, key, item.quantity - count)
        return self.but(items=rest), Stash(items=(item.but(quantity=count, equipped=False),))

    def with_all_of(self, other: "Stash") -> Self:
        stash = self
        for item in other.items:
            stash = stash.with_item(item)
        for key, count in other.supplies.items():
            stash = stash.with_supply(key, count)
        return stash
