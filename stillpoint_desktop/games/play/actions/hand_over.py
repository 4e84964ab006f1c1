"""Handing gear or supplies to someone else."""

from stillpoint_desktop.base.wording import so_many
from stillpoint_desktop.games.play.action import a_party, action
from stillpoint_desktop.games.play.arguments import Choice, Number, Options, combatant_option
from stillpoint_desktop.games.play.combatant import AnyCombatant
from stillpoint_desktop.games.play.context import AnyContext
from stillpoint_desktop.games.play.giving import BELONGING, part_with, receive
from stillpoint_desktop.rules.events import Event


def _others(ctx: AnyContext) -> Options[AnyCombatant]:
    return ((combatant_option(who), who) for who in ctx.state.sharers if who is not ctx.me)


TAKER = Choice(
    "to", "To whom", _others, noun="other member", none="There is nobody else in the party."
)
COUNT = Number("count", "How many", low=1, default=1)


@action("hand-over", "Hand something over…", "Gear", BELONGING, TAKER, COUNT, needs=(a_party,))
def hand_over(ctx: AnyContext) -> None:
    me, what, taker = ctx.me, BELONGING(ctx), TAKER(ctx)
    count = COUNT.out_of(ctx, what.quantity)
    ctx.confirm("Hand it over")
    text = f"Hands {so_many(what.name, count)} to {taker.name}"
    ctx.state.say(me, Event(kind="gear", text=text), is_open=True)
    receive(ctx, taker, part_with(ctx, me, what.id, count))
