"""Spending the starting coin in Candlemarch."""

from collections.abc import Mapping
from dataclasses import replace

from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.gear import add_item, describe_load, gear_typed, shelf_of
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.gear import Gear
from stillpoint_desktop.rules.asker import Asker, option_for
from stillpoint_desktop.rules.questions import (
    BasketQuestion,
    ChoiceQuestion,
    Fact,
    NumberQuestion,
    Option,
)

MARKET_KEY = "market"
_SALT = "supplies.salt"


def on_sale(rules: StillpointRules) -> dict[str, Gear]:
    wares = {key: gear for key, gear in rules.gear.items() if gear.price}
    if price := rules.market.salt_coin:
        source = rules.market.source_of("salt_coin")
        wares[_SALT] = Gear(id=_SALT, name="Dose of salt", slots=0, price=price, source=source)
    return wares


def visit_market(
    character: StillpointCharacter, rules: StillpointRules, ask: Asker
) -> StillpointCharacter:
    wares = on_sale(rules)
    if wares:
        character = _buy(character, rules, wares, ask)
    if not (wares and character.rule_set.extras):
        character = _buy_at_own_prices(character, rules, ask)
    return character


def _gear_option(gear: Gear) -> Option:
    load = Fact("Gear", describe_load(gear), gear.source_of("slots"))
    return replace(option_for(gear, [load]), group=shelf_of(gear))


def take_goods(
    character: StillpointCharacter, rules: StillpointRules, label: str, key: str, ask: Asker
) -> StillpointCharacter:
    """Any gear, listed or typed, at no charge."""
    question = BasketQuestion(
        key=key,
        label=label,
        hint="Pick from the list, or type anything else. "
        "It takes one slot, and “Mace d6” is a weapon.",
        options=tuple(_gear_option(gear) for gear in rules.gear.values()),
        takes_own=True,
        default={},
    )
    for name, quantity in ask.amounts(question).items():
        if name.strip():
            character = add_item(character, rules, gear_typed(rules, name), quantity)
    return character


def _buy(
    character: StillpointCharacter, rules: StillpointRules, wares: Mapping[str, Gear], ask: Asker
) -> StillpointCharacter:
    question = BasketQuestion(
        key=MARKET_KEY,
        label="The market",
        hint="Buying is optional, and you keep the change.",
        source=rules.market.source_of("salt_coin"),
        options=tuple(_gear_option(gear) for gear in wares.values()),
        default={},
    )
    basket = ask.amounts(question)
    cost = _cost(basket, wares)
    if cost > character.coin:
        ask.outcome(f"That costs {cost} Still-coin, and you have {character.coin}.", "bad")
        basket = _settle_shortfall(basket, wares, character.coin, ask)
    elif basket:
        ask.outcome(f"{cost} Still-coin spent, {character.coin - cost} left")
    for key, quantity in basket.items():
        if key == _SALT:
            character = character.but(salt=character.salt + quantity)
        else:
            character = add_item(character, rules, wares[key], quantity)
    return character.but(coin=max(0, character.coin - _cost(basket, wares)))


def _cost(basket: Mapping[str, int], wares: Mapping[str, Gear]) -> int:
    return sum(wares[key].price * quantity for key, quantity in basket.items())


def _settle_shortfall(
    basket: dict[str, int], wares: Mapping[str, Gear], coin: int, ask: Asker
) -> dict[str, int]:
    affordable, left = {}, coin
    for key, wanted in basket.items():
        if quantity := min(wanted, left // wares[key].price):
            affordable[key] = quantity
            left -= quantity * wares[key].price
    bought = ", ".join(f"{wares[key].name} × {quantity}" for key, quantity in affordable.items())
    cost = _cost(basket, wares)
    question = ChoiceQuestion(
        # The sums are in the key, so that agreeing to overspend counts for this bill only.
        key=f"market.short.{cost}.{coin}",
        label=f"You are {cost - coin} Still-coin short",
        hint="Put something back, or settle it here.",
        options=(
            Option(id="trim", label="Buy what I can afford", text=bought or "Nothing."),
            Option(
                id="anyway",
                label="Take it all anyway",
                text="Your Tickwarden allows it, and your purse is emptied.",
            ),
        ),
        suggest=lambda _rng: "trim",
    )
    return basket if ask.choose(question) == "anyway" else affordable


def _buy_at_own_prices(
    character: StillpointCharacter, rules: StillpointRules, ask: Asker
) -> StillpointCharacter:
    bought = take_goods(character, rules, "Bought at your own book’s prices", "market.own", ask)
    if bought == character:
        return character
    paid = NumberQuestion(
        key="market.paid", label="Still-coin paid", high=character.coin, default=0
    )
    return bought.but(coin=character.coin - ask.number(paid))
