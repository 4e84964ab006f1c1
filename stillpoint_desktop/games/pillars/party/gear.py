"""Handing gear and coin from one member to another."""

from stillpoint_desktop.games.pillars.gear import add_item, edit_item, remove_item
from stillpoint_desktop.games.pillars.party.party import Fighter
from stillpoint_desktop.games.pillars.play.results import Played
from stillpoint_desktop.games.table.table import Holding


def holdings(actor: Fighter) -> list[Holding]:
    """An item's id has its name too, so that an answer lapses if the list changes meanwhile."""
    items = enumerate(actor.character.gear)
    return [
        *(Holding(f"{index}.{item.name}", item.name, item.quantity) for index, item in items),
        Holding("coin", "Coin", actor.values["coin"].value),
    ]


def hand_over(
    giver: Fighter, taker: Fighter, holding: Holding, count: int
) -> tuple[Played, Played]:
    one, other = giver.character, taker.character
    if holding.id == "coin":
        return Played(one.but(coin=one.coin - count)), Played(other.but(coin=other.coin + count))
    index = int(holding.id.partition(".")[0])
    item, left = one.gear[index], holding.count - count
    one = edit_item(one, index, quantity=left) if left else remove_item(one, index)
    return Played(one), Played(add_item(other, item.but(quantity=count, equipped=False)))
