"""Buying gear, and putting it to use."""

from stillpoint_desktop.base.wording import so_many
from stillpoint_desktop.games.pillars.actions.harm import change_coin
from stillpoint_desktop.games.pillars.character import Item
from stillpoint_desktop.games.pillars.combatant import Context
from stillpoint_desktop.games.pillars.gear import edit_item, remove_item, stack_item
from stillpoint_desktop.games.play.action import action
from stillpoint_desktop.games.play.arguments import Choice, Number, Options, Words
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import Option


def _items(ctx: Context) -> Options[Item]:
    return ((Option(id=item.id, label=item.name), item) for item in ctx.me.sheet.gear)


NAME = Words("item", "What you buy")
COUNT = Number("count", "How many", low=1, high=999, default=1)
PRICE = Number("price", "Price of each", high=10**6, default=0)
ITEM = Choice("item", "Item", _items, none="{name} carries nothing.")


@action("buy", "Buy an item…", "Gear", NAME, COUNT, PRICE)
def buy(ctx: Context) -> None:
    me, name, count, price = ctx.me, NAME(ctx), COUNT(ctx), PRICE(ctx)
    ctx.confirm("Buy it", f"{count * price:,} coin in all")
    me.sheet = stack_item(me.sheet, Item.checked({"name": name, "quantity": count}))
    change_coin(ctx, -count * price, f"Buys {so_many(name, count)}")


@action("equip", "Equip…", "Gear", ITEM)
def equip(ctx: Context) -> None:
    _put_to_use(ctx, "Equip", is_used=True)


@action("stow", "Stow…", "Gear", ITEM)
def stow(ctx: Context) -> None:
    _put_to_use(ctx, "Stow", is_used=False)


@action("drop", "Drop an item…", "Gear", ITEM)
def drop(ctx: Context) -> None:
    item = ITEM(ctx)
    ctx.title, event = f"Drop {item.name}", Event(kind="gear", text=f"Parts with {item.name}")
    ctx.state.update(ctx.me, remove_item(ctx.me.sheet, item.id), event)


def _put_to_use(ctx: Context, verb: str, *, is_used: bool) -> None:
    item = ITEM(ctx)
    ctx.title, event = f"{verb} {item.name}", Event(kind="gear", text=f"{verb}s {item.name}")
    ctx.state.update(ctx.me, edit_item(ctx.me.sheet, item.id, {"equipped": is_used}), event)
