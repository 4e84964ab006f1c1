"""What any party does outside the order of turns."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.actions import Action
from stillpoint_desktop.games.table.sitting import Actor, AnySitting
from stillpoint_desktop.rules.asker import Asker, UnansweredError
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import ChoiceQuestion, NumberQuestion, Option

_Item = TypeVar("_Item")
_Answer = TypeVar("_Answer")


def ask_all(items: Iterable[_Item], ask_one: Callable[[_Item], _Answer]) -> list[_Answer]:
    """Put everyone's questions at once, so that real dice can be typed as they are called out."""
    answers, stops = [], []
    for item in items:
        try:
            answers.append(ask_one(item))
        except UnansweredError as stop:
            stops.append(stop)
    if stops:
        raise stops[0]
    return answers


def act(sitting: AnySitting, ask: Asker, seat_id: str, action: Action[Any, Any]) -> None:
    """One of a sheet's actions, for anyone at the table."""
    actor = sitting.actor(seat_id)
    sitting.take(seat_id, action(actor.character, actor.rules, ask))


def change_vital(sitting: AnySitting, ask: Asker, seat_id: str, key: str, change: int) -> None:
    sitting.take(seat_id, sitting.table.change_vital(sitting.actor(seat_id), ask, key, change))


def require_members(sitting: AnySitting) -> None:
    if not sitting.members:
        raise UserError("The party has no members yet.")


def fellows_of(sitting: AnySitting, seat_id: str) -> list[Actor[Any, Any]]:
    if others := [actor for actor in sitting.members if actor.id != seat_id]:
        return others
    raise UserError("There is nobody else in the party.")


def choose_actor(
    ask: Asker,
    key: str,
    label: str,
    actors: Iterable[Actor[Any, Any]],
    default: str | None = None,
    describe: Callable[[Actor[Any, Any]], str] = lambda _actor: "",
) -> str:
    options = tuple(Option(id=actor.id, label=actor.name, text=describe(actor)) for actor in actors)
    return ask.choose(ChoiceQuestion(key=key, label=label, options=options, default=default))


def hand_over(sitting: AnySitting, ask: Asker, giver_id: str) -> None:
    """What goes to a paper player leaves the app, to be written on their sheet."""
    giver = sitting.actor(giver_id)
    holdings = {each.id: each for each in sitting.table.holdings(giver) if each.count > 0}
    if not holdings:
        raise UserError(f"{giver.name} has nothing to hand over.")
    others = fellows_of(sitting, giver_id)
    options = tuple(Option(id=h.id, label=_so_many(h.name, h.count)) for h in holdings.values())
    holding = holdings[ask.choose(ChoiceQuestion(key="what", label="What", options=options))]
    taker = sitting.actor(choose_actor(ask, "to", "To whom", others))
    count = 1
    if holding.count > 1:
        count = ask.number(
            NumberQuestion(key="count", label="How many", low=1, high=holding.count, default=1)
        )
    on_paper = f"{taker.name} writes it on their own sheet." if taker.seat.sheet else ""
    ask.confirm("go", "Hand it over", on_paper)
    given, taken = sitting.table.hand_over(giver, taker, holding, count)
    text = f"Hands {_so_many(holding.name, count)} to {taker.name}"
    sitting.say(giver_id, Event(kind="gear", text=text))
    sitting.take(giver_id, given)
    if not on_paper:
        sitting.take(taker.id, taken)


def _so_many(name: str, count: int) -> str:
    return name if count == 1 else f"{name} × {count}"
