"""Putting gear in order, splitting it, and leaving it behind."""

from collections.abc import Callable
from typing import Any

from stillpoint_desktop.base.model import new_row_id
from stillpoint_desktop.base.names import sort_key
from stillpoint_desktop.base.wording import so_many
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.play.action import action
from stillpoint_desktop.games.play.actions.gear import ITEM, item_choice
from stillpoint_desktop.games.play.arguments import Choice, Number, Words, word_options
from stillpoint_desktop.games.play.combatant import AnyCombatant, AnyItem
from stillpoint_desktop.games.play.context import AnyContext
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.rule_refs import with_row, without_row

_Order = Callable[[AnyCombatant, AnyItem], Any]
_ORDERS: dict[str, _Order] = {
    "name": lambda _who, _item: 0,
    "kind": lambda who, item: (not item.equipped, who.rule_of(item).kind),
    "load": lambda who, item: -who.load_of(item),
}


def _others_like(who: AnyCombatant, item: AnyItem) -> list[AnyItem]:
    def but_for_count(row: AnyItem) -> dict[str, object]:
        apart = ("id", "quantity", "equipped", "entry", "edits", "effects", "fallback")
        return {key: value for key, value in row if key not in apart}

    others = (row for row in who.items if row.id != item.id and row.name == item.name)
    like = (but_for_count(item), who.rule_of(item))
    return [row for row in others if (but_for_count(row), who.rule_of(row)) == like]


def _two_rows(ctx: AnyContext) -> str:
    return "" if len(ctx.me.gear()) > 1 else f"{ctx.me.name} has no two items to put in order."


def _places(ctx: AnyContext) -> list[str]:
    everyone = (item.left_at for who in ctx.state.members for item in who.items if item.left_at)
    return list(dict.fromkeys(everyone))


CARRIED = item_choice(lambda _, x: x.quantity and not x.left_at, "{name} carries nothing.")
STACK = item_choice(lambda _, x: x.quantity > 1 and not x.left_at, "{name} has no stack to split.")
WITH_LIKE_ITEMS = item_choice(
    lambda who, x: not x.left_at and _others_like(who, x), "{name} has no like items."
)
LEFT = item_choice(lambda _, x: x.left_at, "{name} has left nothing behind.")
COUNT = Number("count", "How many", low=1)
WHERE = Words("at", "Where", hint="Such as “the inn” or “on the mule”.", completions=_places)
BY = Choice("by", "By", word_options(*_ORDERS), first_by_default=True)
TO = Choice("to", "Where to", word_options("up", "down", "first", "last"), first_by_default=True)


@action("sort-gear", "Sort the gear…", "Gear", BY, needs=(_two_rows,))
def sort_gear(ctx: AnyContext) -> None:
    me, by = ctx.me, BY(ctx)
    if ctx.request.asks_first:
        ctx.confirm("Sort it")
    rows = sorted(me.items, key=lambda x: (_ORDERS[by](me, x), sort_key(me.rule_of(x).name)))
    me.sheet, ctx.unlogged = me.with_items(rows), f"Gear sorted by {by}"


@action("reorder", "Reorder an item…", "Gear", ITEM, TO, needs=(_two_rows,))
def reorder(ctx: AnyContext) -> None:
    me, item, to = ctx.me, ITEM(ctx), TO(ctx)
    if ctx.request.asks_first:
        ctx.confirm("Reorder it")
    rows = [each for each in me.items if not each.left_at]
    here = rows.index(item)
    there = {"up": max(0, here - 1), "down": here + 1, "first": 0, "last": len(rows)}[to]
    rows.insert(there, rows.pop(here))
    me.sheet = me.with_items([*rows, *(each for each in me.items if each.left_at)])
    ctx.unlogged = f"{me.rule_of(item).name} is item {rows.index(item) + 1} of {len(rows)}"


@action("split", "Split a stack…", "Gear", STACK, COUNT)
def split(ctx: AnyContext) -> None:
    me, item = ctx.me, STACK(ctx)
    count = COUNT(ctx, default=item.quantity // 2, high=item.quantity - 1)
    ctx.confirm("Split it")
    _split_off(me, item, count)
    ctx.unlogged = f"{me.rule_of(item).name}: {item.quantity - count:,} and {count:,}"


@action("join", "Join like items…", "Gear", WITH_LIKE_ITEMS)
def join(ctx: AnyContext) -> None:
    me, item = ctx.me, WITH_LIKE_ITEMS(ctx)
    ctx.confirm("Join them")
    joined = _join(me, item, _others_like(me, item))
    ctx.unlogged = so_many(me.rule_of(item).name, joined.quantity)


@action("leave-behind", "Leave an item behind…", "Gear", CARRIED, COUNT, WHERE)
def leave_behind(ctx: AnyContext) -> None:
    me, item = ctx.me, CARRIED(ctx)
    count = COUNT.out_of(ctx, item.quantity, default=item.quantity)
    place = " ".join(WHERE(ctx).split())
    ctx.confirm("Leave it")
    before, name = me.sheet, me.rule_of(item).name
    left = _split_off(me, item, count).but(left_at=place, equipped=False)
    _move(ctx, before, left, f"Leaves {so_many(name, count)} behind: {place}")


@action("take-up", "Take up what was left…", "Gear", LEFT, COUNT)
def take_up(ctx: AnyContext) -> None:
    me, item = ctx.me, LEFT(ctx)
    count = COUNT.out_of(ctx, item.quantity, default=item.quantity)
    ctx.confirm("Take it up")
    before, name = me.sheet, me.rule_of(item).name
    taken = _split_off(me, item, count).but(left_at="", equipped=False)
    _move(ctx, before, taken, f"Takes up {so_many(name, count)}")


def _split_off(who: AnyCombatant, item: AnyItem, count: int) -> AnyItem:
    """The row that has so many of it: a new one just below, unless that is all of it."""
    if count == item.quantity:
        return item
    rows, part = list(who.items), item.but(id=new_row_id(), quantity=count, equipped=False)
    here = rows.index(item)
    rows[here : here + 1] = item.but(quantity=item.quantity - count), part
    who.sheet = who.with_items(rows)
    return part


def _join(who: AnyCombatant, item: AnyItem, others: list[AnyItem]) -> AnyItem:
    rows, alike = who.items, [item, *others]
    for other in others:
        rows = without_row(rows, other.id)
    item = item.but(
        quantity=sum(x.quantity for x in alike), equipped=any(x.equipped for x in alike)
    )
    who.sheet = who.with_items(with_row(rows, item))
    return item


def _move(ctx: AnyContext, before: Character, item: AnyItem, text: str) -> None:
    """It joins a like item that is in the same place. The log gets the states that change."""
    me = ctx.me
    me.sheet = me.with_items(with_row(me.items, item))
    if like := _others_like(me, item):
        _join(me, like[0], [item])
    after, me.sheet = me.sheet, before
    ctx.state.update(me, after, Event(kind="gear", text=text))
