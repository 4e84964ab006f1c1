"""The step in which the starting coin is spent."""

from stillpoint_desktop.base.model import row_id_for
from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.games.pillars.character import PillarsCharacter
from stillpoint_desktop.games.pillars.gm import open_questions, put_question
from stillpoint_desktop.games.pillars.kit import kit_for
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.shop import Basket, after_buying, basket_text, total_of
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.questions import BasketQuestion, ChoiceQuestion, Option

BASKET_KEY = "equipment"


def go_shopping(character: PillarsCharacter, rules: PillarsRules, ask: Asker) -> PillarsCharacter:
    question = BasketQuestion(
        key=BASKET_KEY,
        label="Equipment",
        options=tuple(Option(id=key, label=gear.name) for key, gear in rules.gear.items()),
        default={},
        suggest=lambda _rng: _kit(character, rules),
    )
    basket: Basket = ask.amounts(question)
    if total_of(basket, rules) > max(0, character.coin):
        basket = _settle_shortfall(basket, rules, character.coin, ask)
    return _bought(character, rules, basket)


def buy_a_kit(character: PillarsCharacter, rules: PillarsRules, _ask: Asker) -> PillarsCharacter:
    """Riches that the GM has yet to count are drawn on, as far as the best listed purse."""
    wealth = rules.wealth.rows.get(character.wealth.entry)
    riches = next(
        (q for q in open_questions(character) if wealth and q.text == wealth.question), None
    )
    purse = max(row.coin for row in rules.wealth.rows.values()) if riches else 0
    kit = _kit(character.but(coin=max(character.coin, purse)), rules)
    advance = total_of(kit, rules) - character.coin
    if riches and advance > 0:
        drawn = riches.but(
            text=f"{riches.text} Their kit has taken {advance:,} of it.", coin=advance
        )
        character = put_question(character, drawn).but(coin=character.coin + advance)
    return _bought(character, rules, kit)


def _kit(character: PillarsCharacter, rules: PillarsRules) -> dict[str, int]:
    return kit_for(character, rules) if character.alive else {}


def brief(character: PillarsCharacter, _rules: PillarsRules) -> str:
    return counted(len(character.gear), "item") if character.gear else "Nothing bought"


def _bought(character: PillarsCharacter, rules: PillarsRules, basket: Basket) -> PillarsCharacter:
    """The same answers give the same character, down to the ids of its rows."""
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
