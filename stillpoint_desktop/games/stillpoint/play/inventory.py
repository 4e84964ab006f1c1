"""Gaining, wearing and parting with gear in play, at the market or elsewhere."""

from collections.abc import Mapping
from dataclasses import dataclass

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.names import sort_key
from stillpoint_desktop.games.actions import Result
from stillpoint_desktop.games.stillpoint import gear as pack
from stillpoint_desktop.games.stillpoint.character import Item, StillpointCharacter
from stillpoint_desktop.games.stillpoint.play import kinds
from stillpoint_desktop.games.stillpoint.play.results import Played, followed_by
from stillpoint_desktop.games.stillpoint.play.trackers import change_tracker, state_changes
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.fields import MOST
from stillpoint_desktop.games.stillpoint.schema.gear import Gear
from stillpoint_desktop.games.stillpoint.values import derive_values
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import NumberQuestion


@dataclass(frozen=True)
class Ware:
    """Something on sale. `money` and `supply` are trackers; a supply is counted, not listed."""

    gear: Gear
    money: str = "coin"
    supply: str = ""


def wares(rules: StillpointRules) -> list[Ware]:
    def supply(key: str, name: str, price: str, money: str) -> Ware:
        cost, source = getattr(rules.market, price), rules.market.source_of(price)
        text = getattr(rules, key).text
        return Ware(Gear(name=name, text=text, slots=0, price=cost, source=source), money, key)

    return [
        supply("dropglasses", "Dropglass", "dropglass_ticks", "ticks"),
        supply("salt", "Dose of salt", "salt_coin", "coin"),
        *(Ware(gear) for gear in sorted(rules.gear.values(), key=lambda gear: sort_key(gear.name))),
    ]


def take(
    character: StillpointCharacter, rules: StillpointRules, ware: Ware, quantity: int = 1
) -> Played:
    if ware.supply:
        return change_tracker(character, rules, ware.supply, quantity)
    laden = pack.add_item(character, rules, ware.gear, quantity)
    return repacked(character, rules, laden, f"Gains {ware.gear.so_many(quantity)}")


def take_own(
    character: StillpointCharacter, rules: StillpointRules, gear: Gear, bonuses: Mapping[str, int]
) -> Played:
    """An item of the user's own. One with bonuses comes equipped, so that they count."""
    if not bonuses:
        return take(character, rules, Ware(gear))
    laden = character.but(items=(*character.items, Item.of(gear).but(bonuses=bonuses)))
    laden = pack.equip_item(laden, rules, len(character.items))
    return repacked(character, rules, laden, f"Gains {gear.name}")


def buy(character: StillpointCharacter, rules: StillpointRules, ask: Asker, ware: Ware) -> Played:
    purse = derive_values(character, rules)[ware.money]
    quantity, price = _haggle(ask, ware.gear, MOST, f"{purse.label} paid")
    ask.outcome(f"You have {purse.text}.", "bad" if price > purse.value else "plain")
    if price > purse.value:
        ask.insist(f"short.{price}", f"That is {price - purse.value} more than you have.")
    else:
        ask.confirm("buy", "Buy it")
    cause = f"Buys {ware.gear.so_many(quantity)}"
    return followed_by(
        change_tracker(character, rules, ware.money, -price, cause),
        lambda c: take(c, rules, ware, quantity),
    )


def sell(character: StillpointCharacter, rules: StillpointRules, ask: Asker, item: Item) -> Played:
    """The item is not named by its place, since the list may change while the price is settled."""
    if item not in character.items:
        raise UserError("That item has changed since it was put up for sale.")
    index, held, gear = character.items.index(item), item.quantity, item.resolve(rules.gear)
    quantity, price = _haggle(ask, gear, held, "Still-coin received")
    ask.confirm("sell", "Sell it")
    return followed_by(
        change_tracker(character, rules, "coin", price, f"Sells {gear.so_many(quantity)}"),
        lambda c: keep_quantity(c, rules, index, held - quantity),
    )


def keep_quantity(
    character: StillpointCharacter, rules: StillpointRules, index: int, quantity: int
) -> Played:
    """None kept takes the item off the list."""
    item = character.items[index]
    gear, change = item.resolve(rules.gear), quantity - item.quantity
    if quantity:
        changed = pack.set_quantity(character, index, quantity)
    else:
        changed = pack.remove_item(character, index)
    text = f"{'Gains' if change > 0 else 'Parts with'} {gear.so_many(abs(change))}"
    return repacked(character, rules, changed, text)


def equip(
    character: StillpointCharacter, rules: StillpointRules, index: int, *, equipped: bool
) -> Played:
    name = character.items[index].resolve(rules.gear).name
    changed = pack.equip_item(character, rules, index, equipped)
    return repacked(character, rules, changed, f"{'Equips' if equipped else 'Stows'} {name}")


def repacked(
    old: StillpointCharacter, rules: StillpointRules, new: StillpointCharacter, text: str
) -> Played:
    """A change of gear, with what it does to Guard and load."""
    before, after = derive_values(old, rules), derive_values(new, rules)
    moved = (
        f"{after[key].label} {before[key].text} → {after[key].text}"
        for key in ("guard", "slots_used")
        if before[key].value != after[key].value
    )
    event = Event(kind=kinds.GEAR, text=text, detail=", ".join(moved))
    return Result(new, (event, *state_changes(rules, before, after)))


def _haggle(ask: Asker, gear: Gear, most: int, label: str) -> tuple[int, int]:
    quantity = 1
    if most > 1:
        question = NumberQuestion(key="quantity", label="How many", low=1, high=most, default=1)
        quantity = ask.number(question)
    price = NumberQuestion(
        key=f"price.{quantity}",
        label=label,
        hint="" if gear.price else "It has no listed price: ask the Tickwarden.",
        source=gear.source_of("price"),
        default=gear.price * quantity,
    )
    return quantity, ask.number(price)
