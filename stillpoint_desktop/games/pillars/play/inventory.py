"""Gaining and spending coin in play."""

from stillpoint_desktop.base.wording import number, signed
from stillpoint_desktop.games.pillars.character import Item, PillarsCharacter
from stillpoint_desktop.games.pillars.gear import add_item
from stillpoint_desktop.games.pillars.play.figure import figure_of
from stillpoint_desktop.games.pillars.play.results import Played
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import NumberQuestion, TextQuestion


def change_coin(
    character: PillarsCharacter, rules: PillarsRules, ask: Asker, amount: int, cause: str = "Coin"
) -> Played:
    before = figure_of(character, rules).values["coin"].value
    if amount < 0 and before + amount < 0:
        ask.insist(
            "debt", f"That takes {-amount} coin, and {character.title} has {number(before)}."
        )
    text = f"{cause}: {signed(amount)}, leaving {number(before + amount)}"
    return Played(character.but(coin=character.coin + amount), (Event(kind="coin", text=text),))


def buy_item(character: PillarsCharacter, rules: PillarsRules, ask: Asker) -> Played:
    name = ask.text(TextQuestion(key="name", label="What you buy"))
    count = ask.number(NumberQuestion(key="count", label="How many", low=1, high=999, default=1))
    price = ask.number(NumberQuestion(key="price", label="Price of each", high=10**6, default=0))
    ask.confirm("go", "Buy it", f"{count * price:,} coin in all")
    character = add_item(character, Item(name=name, quantity=count))
    return change_coin(character, rules, ask, -count * price, f"Bought {count} × {name}")
