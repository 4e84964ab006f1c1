"""The step in which the starting coin is spent."""

from dataclasses import replace

from stillpoint_desktop.base.model import row_id_for
from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.games.pillars.character import GmQuestion, PillarsCharacter
from stillpoint_desktop.games.pillars.gm import open_questions, put_question
from stillpoint_desktop.games.pillars.kit import kit_for
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.schema.gear import Gear
from stillpoint_desktop.games.pillars.shop import (
    Basket,
    after_buying,
    basket_text,
    shelves_of,
    total_of,
)
from stillpoint_desktop.games.pillars.values import all_values
from stillpoint_desktop.games.pillars.weapons import weapons_of
from stillpoint_desktop.rules.asker import Asker, option_for
from stillpoint_desktop.rules.questions import BasketQuestion, ChoiceQuestion, Fact, Option

BASKET_KEY = "equipment"


def on_sale(rules: PillarsRules) -> tuple[Option, ...]:
    return tuple(
        replace(option_for(gear, [Fact("Figures", _figures(gear))]), group=shelf)
        for shelf, goods in shelves_of(rules).items()
        for gear in goods
    )


def _figures(gear: Gear) -> str:
    parts = (
        gear.damage,
        gear.least_str and f"STR {gear.least_str}",
        gear.stops and f"stops {gear.stops}",
        gear.weight and f"{gear.weight:g} lb",
    )
    return ", ".join(str(part) for part in parts if part)


def go_shopping(character: PillarsCharacter, rules: PillarsRules, ask: Asker) -> PillarsCharacter:
    buyer = with_advance(character, rules)
    advance = f"Until the GM counts your riches, you can spend up to {buyer.coin:,} coin."
    question = BasketQuestion(
        key=BASKET_KEY,
        label="Shop",
        hint=advance if buyer.coin > character.coin else "A part of a coin costs a whole one.",
        options=on_sale(rules),
        default={},
        suggest=lambda _rng: _kit(buyer, rules),
    )
    basket: Basket = ask.amounts(question)
    if buyer.coin > character.coin and 0 < (total := total_of(basket, rules)) <= buyer.coin:
        ask.outcome(f"With the advance on your riches, {buyer.coin - total:,} coin is left.")
    if total_of(basket, rules) > max(0, buyer.coin):
        basket = _settle_shortfall(basket, rules, buyer.coin, ask)
    return _bought(character, rules, basket)


def buy_a_kit(character: PillarsCharacter, rules: PillarsRules, _ask: Asker) -> PillarsCharacter:
    return _bought(character, rules, _kit(with_advance(character, rules), rules))


def with_advance(character: PillarsCharacter, rules: PillarsRules) -> PillarsCharacter:
    """Riches that the GM has yet to count can be drawn on, as far as the best listed purse."""
    if not _riches(character, rules):
        return character
    return character.but(coin=max(character.coin, *(r.coin for r in rules.wealth.rows.values())))


def _riches(character: PillarsCharacter, rules: PillarsRules) -> GmQuestion | None:
    wealth = rules.wealth.rows.get(character.wealth.entry)
    return next(
        (q for q in open_questions(character) if wealth and q.text == wealth.question), None
    )


def totals(character: PillarsCharacter, rules: PillarsRules) -> list[Fact]:
    values = all_values(character, rules)
    weapon = weapons_of(character, rules, values)[0]
    return [
        Fact("Coin left", number=values["coin"]),
        Fact("Attack", number=weapon.target),
        Fact("Parry", number=weapon.parry),
        Fact("Armour", number=values["armour"]),
    ]


def _kit(character: PillarsCharacter, rules: PillarsRules) -> dict[str, int]:
    return kit_for(character, rules) if character.alive else {}


def brief(character: PillarsCharacter, _rules: PillarsRules) -> str:
    return counted(len(character.gear), "item") if character.gear else "Nothing bought"


def _bought(character: PillarsCharacter, rules: PillarsRules, basket: Basket) -> PillarsCharacter:
    """The same answers give the same character, down to the ids of its rows."""
    advance = min(total_of(basket, rules), with_advance(character, rules).coin) - character.coin
    if advance > 0 and (riches := _riches(character, rules)):
        text = f"{riches.text} Their kit has taken {advance:,} of it."
        character = put_question(character, riches.but(text=text, coin=advance))
        character = character.but(coin=character.coin + advance)
    laden = after_buying(character, rules, basket)
    return laden.but(gear=tuple(x.but(id=row_id_for(f"gear.{x.entry}")) for x in laden.gear))


def _settle_shortfall(basket: Basket, rules: PillarsRules, coin: int, ask: Asker) -> Basket:
    affordable: dict[str, int] = {}
    for key, wanted in basket.items():
        fitting = (
            n for n in range(wanted, 0, -1) if total_of(affordable | {key: n}, rules) <= coin
        )
        if count := next(fitting, 0):
            affordable[key] = count
    total = total_of(basket, rules)
    question = ChoiceQuestion(
        # The sums are in the key, so that leave to overspend covers no other bill.
        key=f"{BASKET_KEY}.short.{total}.{coin}",
        label=f"You are {total - coin:,} coin short",
        hint="Put something back, or settle it here.",
        options=(
            Option(
                id="trim",
                label="Buy what I can afford",
                text=basket_text(affordable, rules) or "Nothing.",
            ),
            Option(id="owe", label="Owe the rest", text="Your coin goes below 0."),
        ),
        suggest=lambda _rng: "trim",
    )
    return basket if ask.choose(question) == "owe" else affordable
