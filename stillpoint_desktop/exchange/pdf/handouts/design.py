"""What a game provides for its handouts, and how it is found."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, cast

from stillpoint_desktop.exchange.pdf.geometry import Box
from stillpoint_desktop.exchange.pdf.handouts.cards import Card, CardLook
from stillpoint_desktop.exchange.pdf.handouts.topics import Topic
from stillpoint_desktop.exchange.pdf.pen import Pen
from stillpoint_desktop.exchange.pdf.sheet import Sheet
from stillpoint_desktop.games.play.state import AnyState


@dataclass(frozen=True)
class Handouts:
    """`masthead` tops a first page with a title and a line under it, and returns the room left.

    `topics`, `gm_page` and `deck` take the game's rules, and `cards` a character before them.
    """

    masthead: Callable[[Pen, str, str, Box], Box]
    topics: Callable[[Any], Sequence[Topic]]
    gm_title: str
    gm_page: Callable[[Sheet, Any, AnyState | None], None]
    magic: str
    card_look: CardLook
    cards: Callable[[Any, Any], Sequence[Card]]
    deck: Callable[[Any], Sequence[Card]]


def handouts_of(game_id: str) -> Handouts:
    module = import_module(f"stillpoint_desktop.exchange.pdf.{game_id}.handouts")
    return cast("Handouts", module.HANDOUTS)
