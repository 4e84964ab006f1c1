"""Handing gear and supplies from one member to another."""

from stillpoint_desktop.games.actions import Result
from stillpoint_desktop.games.stillpoint.gear import add_item, carried
from stillpoint_desktop.games.stillpoint.party.party import Traveler
from stillpoint_desktop.games.stillpoint.play.inventory import keep_quantity, repacked
from stillpoint_desktop.games.stillpoint.play.results import Played
from stillpoint_desktop.games.stillpoint.play.trackers import change_tracker
from stillpoint_desktop.games.table.table import Holding

_SUPPLIES = ("dropglasses", "salt", "coin", "ticks")


def holdings(actor: Traveler) -> list[Holding]:
    """An item's id has its name too, so that an answer lapses if the list changes meanwhile."""
    items = enumerate(carried(actor.character, actor.rules))
    return [
        *(Holding(f"{i}.{gear.name}", gear.name, item.quantity) for i, (item, gear) in items),
        *(Holding(key, actor.values[key].label, actor.values[key].value) for key in _SUPPLIES),
    ]


def hand_over(
    giver: Traveler, taker: Traveler, holding: Holding, count: int
) -> tuple[Played, Played]:
    if holding.id in _SUPPLIES:
        return (
            change_tracker(giver.character, giver.rules, holding.id, -count),
            change_tracker(taker.character, taker.rules, holding.id, count),
        )
    index = int(holding.id.partition(".")[0])
    item, before = giver.character.items[index], taker.character
    gear = item.resolve(giver.rules.gear)
    if item.entry and not item.edits and not item.bonuses:
        laden = add_item(before, taker.rules, gear, count)
    else:
        laden = before.but(items=(*before.items, item.but(quantity=count, equipped=gear.is_weapon)))
    given = keep_quantity(giver.character, giver.rules, index, item.quantity - count)
    gained = repacked(before, taker.rules, laden, f"Gains {gear.name}")
    return Result(given.character, given.events[1:]), gained
