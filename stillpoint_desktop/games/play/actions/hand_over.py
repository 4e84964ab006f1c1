"""Handing gear or supplies to someone else."""

from collections.abc import Iterator

from stillpoint_desktop.base.wording import so_many
from stillpoint_desktop.games.play.action import a_party, action
from stillpoint_desktop.games.play.arguments import Choice, Number, Options, combatant_option
from stillpoint_desktop.games.play.combatant import AnyCombatant, Belonging
from stillpoint_desktop.games.play.context import AnyContext
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import Option


def _belongings(ctx: AnyContext) -> Iterator[tuple[Option, Belonging]]:
    me = ctx.me
    supplies = (Belonging(k, me.label_of(k), me.amount_of(k)) for k in me.trackers("supply"))
    for each in (*me.gear(), *supplies):
        if each.quantity > 0:
            held = f"{each.quantity:,} held" if each.quantity > 1 else ""
            yield Option(id=each.id, label=each.name, text=held), each


def _others(ctx: AnyContext) -> Options[AnyCombatant]:
    return ((combatant_option(who), who) for who in ctx.state.members if who is not ctx.me)


WHAT = Choice("item", "What", _belongings, none="{name} has nothing to hand over.")
TAKER = Choice(
    "to", "To whom", _others, noun="other member", none="There is nobody else in the party."
)
COUNT = Number("count", "How many", low=1, default=1)


@action("hand-over", "Hand something over…", "Gear", WHAT, TAKER, COUNT, needs=(a_party,))
def hand_over(ctx: AnyContext) -> None:
    me, what, taker = ctx.me, WHAT(ctx), TAKER(ctx)
    count = COUNT(ctx, high=what.quantity) if what.quantity > 1 or COUNT.is_given(ctx) else 1
    ctx.confirm("Hand it over")
    text = f"Hands {so_many(what.name, count)} to {taker.name}"
    ctx.state.say(me, Event(kind="gear", text=text), is_open=True)
    if what.id in me.trackers("supply"):
        ctx.change_trackers(me, "", **{what.id: -count})
        ctx.change_trackers(taker, "", **{what.id: count})
    else:
        party_rules_of(ctx.state.party.game).hand_over_item(ctx, taker, what.id, count)
