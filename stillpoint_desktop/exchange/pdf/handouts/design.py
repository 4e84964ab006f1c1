"""What a game provides for its handouts, and how it is found."""

from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from typing import Any, cast

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.exchange.boxes.topics import Paragraph, Topic
from stillpoint_desktop.exchange.pdf.geometry import Box
from stillpoint_desktop.exchange.pdf.handouts.cards import CardLook, PrintedCard
from stillpoint_desktop.exchange.pdf.handouts.stat_blocks import PrintedBlock
from stillpoint_desktop.exchange.pdf.pen import Pen
from stillpoint_desktop.exchange.pdf.sheet import Sheet
from stillpoint_desktop.games.play.scenes import Scene
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.rules.effects import Usable
from stillpoint_desktop.rules.explained import Explained


@frozen
class Handouts:
    """`masthead` tops a first page with a title and a line under it, and returns the room left.

    `topics`, `gm_page`, `deck`, `states`, `features` and `price_list` take the game's rules.
    `cards` takes a character before them, and `feature_kind` and `scene_rules` their subject after.
    `panel` draws the edge of a stat block, and `stat_block` says what is in a combatant's.
    `turn_count` is a combatant's place in the round, in a game that does not roll for it.
    """

    masthead: Callable[[Pen, str, str, Box], Box]
    topics: Callable[[Any], Sequence[Topic]]
    gm_title: str
    gm_page: Callable[[Sheet, Any, AnyState | None], None]
    magic: str
    card_look: CardLook
    cards: Callable[[Any, Any], Sequence[PrintedCard]]
    deck: Callable[[Any], Sequence[PrintedCard]]
    cards_title: str
    blank_card: PrintedCard
    states: Callable[[Any], Sequence[PrintedCard]]
    panel: Callable[[Pen, Box], None]
    stat_block: Callable[[Any], PrintedBlock]
    features: Callable[[Any], Sequence[Usable]] = lambda rules: ()
    feature_kind: Callable[[Any, Any], str] = lambda rules, feature: "Feature"
    scene_rules: Callable[[Any, Scene], Iterable[Paragraph]] = lambda rules, scene: ()
    turn_count: Callable[[Any], Explained] | None = None
    price_list: Callable[[Sheet, Any], None] | None = None


def handouts_of(game_id: str) -> Handouts:
    module = import_module(f"stillpoint_desktop.exchange.pdf.{game_id}.handouts")
    return cast("Handouts", module.HANDOUTS)
