"""What a game provides for its sheet, and how it is found."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import cast

from stillpoint_desktop.exchange.pdf.sheet import Look, Sheet
from stillpoint_desktop.games.game import AnyGame


@dataclass(frozen=True)
class Design:
    """`lay_out` draws all but the closing."""

    look: Look
    lay_out: Callable[[Sheet], None]


def design_for(game: AnyGame) -> Design:
    return cast("Design", import_module(f"{__package__}.{game.id}.layout").DESIGN)
