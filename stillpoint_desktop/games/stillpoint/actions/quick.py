"""Spending Quick, and drinking it back."""

from stillpoint_desktop.games.play.action import a_party, action, members
from stillpoint_desktop.games.play.arguments import Choice, Number, Words
from stillpoint_desktop.games.play.targets import member_options
from stillpoint_desktop.games.stillpoint.combatant import Context
from stillpoint_desktop.games.stillpoint.schema.fields import MOST
from stillpoint_desktop.rules.events import Event

COST = Number("amount", "Quick spent", low=1, high=MOST, default=1)
USE = Words("for", "What for", default="")
POURED = Number("amount", "Quick in the glass", high=MOST, default=1, takes_dice=True)
INTERRUPTER = Choice("who", "Who acts now?", member_options, noun="member")


@action("out-of-tick", "Act Out of Tick", "Fight")
def act_out_of_tick(ctx: Context) -> None:
    """A foe with no Quick of its own pays none; the Tickwarden may spend ★ on it."""
    me, rule = ctx.me, ctx.rules.out_of_tick
    require_able(ctx)
    event = Event(kind="turn", text=f"Acts {rule.name}", detail="An extra action, right now")
    ctx.state.say(me, event, is_open=True)
    if not me.is_foe or me.amount_of("quick_max"):
        pay_quick(ctx, rule.cost, rule.name)
    ctx.state.interrupt(me)


@action(
    "out-of-tick", "Act Out of Tick…", "Fight", INTERRUPTER, needs=(a_party, members), of_party=True
)
def choose_interrupter(ctx: Context) -> None:
    ctx.actor = INTERRUPTER(ctx)
    act_out_of_tick.run(ctx)


@action("spend-quick", "Spend Quick…", "Magic", COST, USE)
def spend_quick(ctx: Context) -> None:
    cost, use = COST(ctx), USE(ctx)
    ctx.confirm("Spend it")
    pay_quick(ctx, cost, use or "A burst of live time")


@action("drink", "Drink a dropglass…", "Magic", POURED)
def drink_dropglass(ctx: Context) -> None:
    me, rule = ctx.me, ctx.rules.dropglasses
    if me.amount_of("dropglasses") < 1:
        ctx.ask.confirm_override("none", f"{me.name} has no dropglass.")
    poured = POURED(ctx, default=rule.restores, source=rule.source_of("restores"))
    wasted = max(0, poured - me.room_in("quick"))
    gain = f"+{poured - wasted} Quick" + (f", {wasted} wasted" if wasted else "")
    ctx.confirm("Drink", gain)
    ctx.change_trackers(me, f"Drinks a dropglass ({gain})", quick=poured, dropglasses=-1)


def require_able(ctx: Context) -> None:
    """Those who are Down or Still take no actions, though they can still check and save."""
    if ctx.me.is_out:
        reason = f"{ctx.me.name} is {ctx.me.evident_state_words()[-1]}, and cannot act."
        ctx.ask.confirm_override("able", reason)


def pay_quick(ctx: Context, cost: int, use: str) -> None:
    me = ctx.me
    if cost > (held := me.amount_of("quick")):
        reason = f"{use} costs {cost} Quick, and {me.name} has {held}."
        ctx.ask.confirm_override(f"quick.{cost}", reason)
    if cost:
        ctx.change_trackers(me, use, quick=-cost)
