"""What a game provides for its sheet, and how it is found."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import NamedTuple, cast

from stillpoint_desktop.exchange.pdf.front import Front
from stillpoint_desktop.exchange.pdf.sheet import SECTION_GAP, Look, Sheet
from stillpoint_desktop.exchange.pdf.tables import TableLayout
from stillpoint_desktop.games.game import AnyGame


class Part(NamedTuple):
    """Something that follows the numbers for play, and by what name it is said to be left out.

    `has_content` is whether it has anything of this character's. One with a `height` is empty
    or short enough for the foot of page one.
    """

    title: str
    has_content: Callable[[], object]
    draw: Callable[[], None]
    height: float = 0


def rest_of(table: TableLayout, spare: int = 3) -> Part:
    """The rows that page one had no room for, or all of a table that is not on it."""
    return Part(table.title, lambda: table.rows_left, lambda: table.flow(spare))


def short_table(sheet: Sheet, table: TableLayout) -> Part:
    """One that has no place among the numbers for play, and is seldom long."""
    height = table.whole_height(sheet.free.width) + SECTION_GAP if table.rows_left else 0
    return rest_of(table, spare=0)._replace(height=height)


class Design(NamedTuple):
    """`plan` gives page one, and the parts that come after it."""

    look: Look
    plan: Callable[[Sheet], tuple[Front, Sequence[Part]]]


def design_for(game: AnyGame) -> Design:
    return cast("Design", import_module(f"{__package__}.{game.id}.layout").DESIGN)
