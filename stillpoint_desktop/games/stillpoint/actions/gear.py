"""Gaining, wearing and parting with gear, at the market or elsewhere."""

from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.games.play.action import action
from stillpoint_desktop.games.play.actions.gear import ITEM, repack, stow_item
from stillpoint_desktop.games.play.arguments import Choice, Data, Number, Offered, Options
from stillpoint_desktop.games.possessions import with_quantity
from stillpoint_desktop.games.stillpoint.character import Item
from stillpoint_desktop.games.stillpoint.combatant import Context, StillpointCombatant
from stillpoint_desktop.games.stillpoint.gear import (
    add_item,
    equip_item,
    in_the_way,
    pack_item,
)
from stillpoint_desktop.games.stillpoint.market import Ware, wares
from stillpoint_desktop.games.stillpoint.schema.fields import MOST
from stillpoint_desktop.games.stillpoint.schema.gear import Gear
from stillpoint_desktop.rules.questions import Option


def _wares(ctx: Context) -> Options[Ware]:
    return ((Option(id=w.id, label=w.gear.name, text=w.gear.text), w) for w in wares(ctx.rules))


WARE = Choice("item", "What", _wares)
OWN = Data("own", "An item of your own")
COUNT = Number("count", "How many", low=1, high=MOST, default=1)
KEPT = Number("count", "How many are left", high=MOST)
PRICE = Number("price", "Price in all", default=0)
STOW = Offered("stow", "Stow what is in the way")


@action("buy", "Buy…", "Gear", WARE, COUNT, PRICE)
def buy(ctx: Context) -> None:
    me, ware, count = ctx.me, WARE(ctx), COUNT(ctx)
    purse = me.values[ware.money]
    ctx.title, price = f"Buy {ware.gear.name}", _price(ctx, ware.gear, count, f"{purse.label} paid")
    if price > purse.value:
        reason = f"That costs {price} {purse.label}, and {me.name} has {purse.text}."
        ctx.ask.confirm_override(f"short.{price}", reason)
    elif ctx.request.asks_first or not PRICE.is_given(ctx):
        ctx.confirm("Buy it", f"You have {purse.text}.")
    ctx.change_trackers(me, f"Buys {ware.gear.so_many(count)}", **{ware.money: -price})
    _take(ctx, ware, count)


@action("gain", "Add an item for free…", "Gear", WARE, COUNT, OWN)
def gain(ctx: Context) -> None:
    if OWN.is_given(ctx):
        item = Item(fallback=OWN(ctx, Gear), quantity=COUNT(ctx) if COUNT.is_given(ctx) else 1)
        ctx.title = f"Add {item.name}"
        receive_item(ctx, ctx.me, item)
    else:
        ware = WARE(ctx)
        ctx.title = f"Add {ware.gear.name}"
        _take(ctx, ware, COUNT(ctx))


@action("sell", "Sell…", "Gear", ITEM, COUNT, PRICE)
def sell(ctx: Context) -> None:
    gear = ctx.me.rule_of(item := ITEM(ctx))
    count = COUNT.out_of(ctx, item.quantity)
    ctx.title, price = f"Sell {gear.name}", _price(ctx, gear, count, "Still-coin received")
    ctx.confirm("Sell it")
    ctx.change_trackers(ctx.me, f"Sells {gear.so_many(count)}", coin=price)
    _keep(ctx, item, item.quantity - count)


@action("set-count", "Drop or count an item…", "Gear", ITEM, KEPT)
def set_count(ctx: Context) -> None:
    item, count = ITEM(ctx), KEPT(ctx)
    ctx.title = f"{'Count' if count else 'Drop'} {ctx.me.rule_of(item).name}"
    if count != item.quantity:
        _keep(ctx, item, count)


@action("equip", "Equip…", "Gear", ITEM, STOW)
def equip(ctx: Context) -> None:
    me, item = ctx.me, ITEM(ctx)
    gear = me.rule_of(item)
    ctx.title = f"Equip {gear.name}"
    free_hands(ctx, gear)
    repack(ctx, me, equip_item(me.sheet, me.rules, item.id), f"Equips {gear.name}")
    if len(ctx.state.events) > 1:
        ctx.conclude(f"Equips {gear.name}")


def free_hands(ctx: Context, gear: Gear) -> None:
    """A weapon in both hands leaves none for a shield, so stowing the other is offered."""
    if others := in_the_way(ctx.me.sheet, ctx.rules, gear):
        names = listed(other.name for _, other in others)
        clash = f"{gear.name} and {names} cannot be used together"
        if STOW.offer(ctx, ctx.me, clash, Option(id="", label=f"Stow {names}"), "Use both"):
            for item, _ in others:
                stow_item(ctx, item)
        else:
            ctx.ask.confirm_override("both", f"{clash}, unless one is stowed.")


def receive_item(ctx: Context, who: StillpointCombatant, item: Item) -> None:
    laden = pack_item(who.sheet, who.rules, item)
    repack(ctx, who, laden, f"Gains {who.rule_of(item).so_many(item.quantity)}")


def _take(ctx: Context, ware: Ware, count: int) -> None:
    me = ctx.me
    if ware.supply:
        ctx.change_trackers(me, "", **{ware.supply: count})
    else:
        laden = add_item(me.sheet, me.rules, ware.gear, count)
        repack(ctx, me, laden, f"Gains {ware.gear.so_many(count)}")


def _keep(ctx: Context, item: Item, count: int) -> None:
    gear, change = item.resolve(ctx.rules.gear), count - item.quantity
    text = f"{'Gains' if change > 0 else 'Parts with'} {gear.so_many(abs(change))}"
    repack(ctx, ctx.me, ctx.me.with_items(with_quantity(ctx.me.items, item.id, count)), text)


def _price(ctx: Context, gear: Gear, count: int, label: str) -> int:
    hint = "" if gear.price else "It has no listed price: ask the Tickwarden."
    source = gear.source_of("price")
    return PRICE(ctx, label=label, default=gear.price * count, hint=hint, source=source)
