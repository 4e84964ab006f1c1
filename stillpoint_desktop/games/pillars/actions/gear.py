"""Buying and selling gear, putting it to use, and getting it back after a mishap."""

from math import ceil, floor

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.suggestions import unknown_name
from stillpoint_desktop.base.wording import so_many
from stillpoint_desktop.games.pillars import gear as pack
from stillpoint_desktop.games.pillars import shop
from stillpoint_desktop.games.pillars.actions.harm import change_coin
from stillpoint_desktop.games.pillars.combatant import Context
from stillpoint_desktop.games.pillars.kit import kit_for
from stillpoint_desktop.games.pillars.schema.gear import Mishap
from stillpoint_desktop.games.pillars.weapons import Weapon
from stillpoint_desktop.games.play.action import action
from stillpoint_desktop.games.play.actions.gear import ITEM, repack
from stillpoint_desktop.games.play.arguments import Choice, Data, Number, Options, Words
from stillpoint_desktop.games.play.context import AnyContext
from stillpoint_desktop.games.possessions import with_quantity
from stillpoint_desktop.rules.entries import find_named
from stillpoint_desktop.rules.questions import Option

_MOST = 999


@frozen
class _Basket(Data):
    """Listed names with commas between, or as a list. Each time that it is named buys one."""

    takes = "list"

    def read(self, ctx: AnyContext) -> dict[str, int]:
        given, wares = ctx.request.arguments[self.name], ctx.rules.gear
        basket: dict[str, int] = {}
        for name in map(str, given if isinstance(given, list) else str(given).split(",")):
            if (gear := find_named(wares, name.strip())) is None:
                raise unknown_name("item", name.strip(), (each.name for each in wares.values()))
            basket[gear.id] = basket.get(gear.id, 0) + 1
        if not basket:
            raise UserError(f"{self.name}: it cannot be empty.")
        return basket


def _weapons_that_are(mishap: Mishap) -> Choice[Weapon]:
    def options(ctx: Context) -> Options[Weapon]:
        return ((Option(id=w.id, label=w.name), w) for w in ctx.me.attacks() if w.mishap == mishap)

    none = f"{{name}} has no {mishap} weapon."
    return Choice("weapon", "Weapon", options, none=none, first_by_default=True)


NAME = Words(
    "item", "What you buy", completions=lambda ctx: (gear.name for gear in ctx.rules.gear.values())
)
BASKET = _Basket("items", "Several listed things, bought together")
COUNT = Number("count", "How many", low=1, high=_MOST, default=1)
PRICE = Number("price", "Price in all", high=10**6, default=0)
TAKINGS = Number("price", "Coin received in all", default=0)
FEE = Number("price", "Coin paid for the work", high=10**6, default=0)
DROPPED, BROKEN = _weapons_that_are("dropped"), _weapons_that_are("broken")


@action("buy", "Buy an item…", "Gear", NAME, COUNT, PRICE, BASKET)
def buy(ctx: Context) -> None:
    """Listed gear costs its listed price, unless one is given."""
    if BASKET.is_given(ctx):
        if any(each.is_given(ctx) for each in (NAME, COUNT, PRICE)):
            raise UserError("items: it cannot go with item, count or price.")
        _buy_basket(ctx, BASKET.read(ctx))
        return
    me = ctx.me
    item = pack.item_named(ctx.rules, NAME(ctx)).but(quantity=COUNT(ctx))
    gear = item.resolve(ctx.rules.gear)
    if not item.entry:
        _confirm_unlisted(ctx, gear.name)
    is_listed = item.entry and not PRICE.is_given(ctx)
    total = ceil(shop.worth(gear, item.quantity)) if is_listed else PRICE(ctx)
    fitting = shop.try_on(me.sheet, ctx.rules, gear)
    ctx.confirm(
        "Buy it",
        "\n".join(filter(None, (f"{total:,} coin in all", fitting.changes, fitting.warning))),
    )
    change_coin(ctx, -total, f"Buys {so_many(gear.name, item.quantity)}")
    ctx.state.update(me, shop.with_goods(me.sheet, ctx.rules, [item]))


@action("equip-me", "Equip me…", "Gear")
def equip_me(ctx: Context) -> None:
    if not (kit := kit_for(ctx.me.sheet, ctx.rules)):
        raise UserError(f"{ctx.me.name} lacks nothing that their coin would buy.")
    ctx.confirm(
        "Buy it", f"{shop.basket_text(kit, ctx.rules)}: {shop.total_of(kit, ctx.rules):,} coin"
    )
    _buy_basket(ctx, kit)


@action("sell", "Sell…", "Gear", ITEM, COUNT, TAKINGS)
def sell(ctx: Context) -> None:
    gear = ctx.me.rule_of(item := ITEM(ctx))
    if not item.quantity:
        raise UserError(f"{ctx.me.name} has no {gear.name} left to sell.")
    count = COUNT.out_of(ctx, item.quantity)
    listed = 0 if item.mishap == "broken" else floor(shop.worth(gear, count))
    price = TAKINGS(ctx, default=listed, hint="The GM says what a buyer will give.")
    ctx.title = f"Sell {gear.name}"
    ctx.confirm("Sell it")
    change_coin(ctx, price, f"Sells {so_many(gear.name, count)}")
    kept = with_quantity(ctx.me.items, item.id, item.quantity - count)
    ctx.state.update(ctx.me, ctx.me.with_items(kept))


@action("drop", "Drop an item…", "Gear", ITEM)
def drop(ctx: Context) -> None:
    gear = ctx.me.rule_of(item := ITEM(ctx))
    ctx.title = f"Drop {gear.name}"
    repack(ctx, ctx.me, pack.remove_item(ctx.me.sheet, item.id), f"Parts with {gear.name}")


@action("pick-up", "Pick up a weapon", "Fight", DROPPED, each=(DROPPED, "Pick up {}"))
def pick_up(ctx: Context) -> None:
    weapon = DROPPED(ctx)
    repack(
        ctx, ctx.me, pack.restored(ctx.me.sheet, ctx.rules, weapon.id), f"Picks up {weapon.name}"
    )


@action("mend", "Mend a weapon…", "Gear", BROKEN, FEE)
def mend(ctx: Context) -> None:
    weapon, fee = BROKEN(ctx), FEE(ctx, hint="The GM says what it takes.")
    ctx.confirm("Mend it")
    repack(ctx, ctx.me, pack.restored(ctx.me.sheet, ctx.rules, weapon.id), f"Mends {weapon.name}")
    change_coin(ctx, -fee)


@action("equip", "Equip…", "Gear", ITEM)
def equip(ctx: Context) -> None:
    gear = ctx.me.rule_of(item := ITEM(ctx))
    ctx.title = f"Equip {gear.name}"
    repack(ctx, ctx.me, pack.equip_item(ctx.me.sheet, ctx.rules, item.id), f"Equips {gear.name}")


def _confirm_unlisted(ctx: Context, name: str) -> None:
    """With neither a form nor a price, a wrong name would buy something for nothing."""
    listed = [gear.name for gear in ctx.rules.gear.values()]
    if ctx.request.asks_first:
        ctx.confirm_own_name("item", name, listed)
    elif not PRICE.is_given(ctx):
        raise UserError(f"{unknown_name('item', name, listed)} One of your own takes price=.")


def _buy_basket(ctx: Context, basket: shop.Basket) -> None:
    me, rules = ctx.me, ctx.rules
    change_coin(ctx, -shop.total_of(basket, rules), f"Buys {shop.basket_text(basket, rules)}")
    ctx.state.update(me, shop.with_goods(me.sheet, rules, shop.items_in(basket, rules)))
