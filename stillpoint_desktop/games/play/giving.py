"""Gear and supplies changing hands. What is on its way is a `Stash` of its own."""

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.play.arguments import Choice, Options
from stillpoint_desktop.games.play.combatant import AnyCombatant, Belonging
from stillpoint_desktop.games.play.context import AnyContext
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.play.stash import Stash
from stillpoint_desktop.rules.questions import Option


def _belongings(ctx: AnyContext) -> Options[Belonging]:
    me = ctx.me
    supplies = (Belonging(k, me.label_of(k), me.amount_of(k)) for k in me.trackers("supply"))
    for each in (*me.gear(), *supplies):
        if each.quantity > 0:
            held = f"{each.quantity:,} held" if each.quantity > 1 else ""
            yield Option(id=each.id, label=each.name, text=held), each


BELONGING = Choice("item", "What", _belongings, none="{name} has nothing to hand over.")


def part_with(ctx: AnyContext, who: AnyCombatant, key: str, count: int) -> Stash:
    """`key` is an item's id, or a supply's."""
    if key in who.trackers("supply"):
        _change_supply(ctx, who, key, -count)
        return Stash(supplies={key: count})
    rest, lot = Stash(items=who.items).divided(key, count)
    ctx.state.update(who, who.with_items(rest.items))
    return lot


def receive(ctx: AnyContext, who: AnyCombatant, lot: Stash) -> None:
    for key, count in lot.supplies.items():
        _change_supply(ctx, who, key, count)
    for item in lot.items:
        party_rules_of(ctx.state.party.game).receive_item(ctx, who, item)


def _change_supply(ctx: AnyContext, who: AnyCombatant, key: str, change: int) -> None:
    """All of it or none, so that nothing is lost or made on the way."""
    if key not in who.trackers("supply"):
        raise UserError(f"This game has no supply called “{key}”.")
    before = who.amount_of(key)
    ctx.change_trackers(who, "", **{key: change})
    if who.amount_of(key) != before + change:
        raise UserError(f"{who.name}’s {who.label_of(key)} cannot change by that much.")
