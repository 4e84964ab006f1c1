"""What the gear actions of every game share."""

from collections.abc import Callable
from copy import copy
from typing import Any

from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.play.action import action
from stillpoint_desktop.games.play.arguments import Choice, Options
from stillpoint_desktop.games.play.combatant import AnyCombatant, AnyItem
from stillpoint_desktop.games.play.context import AnyContext
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.explained import differences
from stillpoint_desktop.rules.questions import Option
from stillpoint_desktop.rules.rule_refs import with_row


def item_choice(fits: Callable[[AnyCombatant, AnyItem], object], none: str) -> Choice[Any]:
    """Among those of the actor's items that fit."""

    def options(ctx: AnyContext) -> Options[AnyItem]:
        me = ctx.me
        for item in me.items:
            if fits(me, item):
                yield Option(id=item.id, label=me.rule_of(item).name, text=item.left_at), item

    return Choice("item", "Item", options, none=none)


ITEM = item_choice(lambda _, item: not item.left_at, "{name} carries nothing.")


@action("stow", "Stow…", "Gear", ITEM)
def stow(ctx: AnyContext) -> None:
    item = ITEM(ctx)
    ctx.title = f"Stow {ctx.me.rule_of(item).name}"
    stow_item(ctx, item)


def stow_item(ctx: AnyContext, item: AnyItem) -> None:
    me = ctx.me
    stowed = me.with_items(with_row(me.items, item.but(equipped=False)))
    repack(ctx, me, stowed, f"Stows {me.rule_of(item).name}")


def repack(ctx: AnyContext, who: AnyCombatant, sheet: Character, text: str) -> None:
    """Log a change of gear, with what it does to their `gear_numbers`."""
    repacked = copy(who)
    repacked.sheet = sheet
    moved = differences(who.values, repacked.values, who.gear_numbers)
    ctx.state.update(who, sheet, Event(kind="gear", text=text, detail=", ".join(moved)))
