"""How a game shows itself. Its package has `look.LOOK`, `view.VIEW` and `steps.STEPS`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.frozen import frozen

if TYPE_CHECKING:
    from stillpoint_desktop.ui.creation.form_page import StepPage
    from stillpoint_desktop.ui.creation.model import DraftModel
    from stillpoint_desktop.ui.play.menus import Shortcut
    from stillpoint_desktop.ui.sheet.header import Plight, VitalsPanel
    from stillpoint_desktop.ui.sheet.model import CharacterModel

    MakePage = Callable[[DraftModel], StepPage]
    MakePanel = Callable[[CharacterModel[Any, Any]], QWidget]

Tab = tuple["MakePanel", ...]


@frozen
class GameLook:
    """`secret` names what exports leave out unless asked."""

    title: str
    blurb: str
    icon: str
    accent: str
    secret: str = ""

    @property
    def large_icon(self) -> str:
        return f"{self.icon}-emblem"


@frozen
class GameView:
    """`vitals` stand above the tabs and `scores` beside them. The `play` tab comes first.

    Each of the other `tabs` names the module that has its `TAB`, imported when it is first shown.
    The Magic tab is there for whoever `has_magic`.
    """

    vitals: Callable[[CharacterModel[Any, Any]], VitalsPanel[Any, Any]]
    scores: MakePanel
    plight: Callable[[CharacterModel[Any, Any]], Plight]
    has_magic: Callable[[Any], bool]
    play: Tab
    tabs: Mapping[str, str]
    beside_play: str  # the tab that a wide window opens with
    shortcuts: tuple[Shortcut, ...]


@frozen
class GameSteps:
    """`step_pages` replace creation's plain forms, and `paper_pages` those of manual entry."""

    step_pages: Mapping[str, MakePage]
    paper_pages: Mapping[str, MakePage]


def look_of(game_id: str) -> GameLook:
    return cast("GameLook", import_module(f"stillpoint_desktop.ui.{game_id}.look").LOOK)


def steps_of(game_id: str) -> GameSteps:
    return cast("GameSteps", import_module(f"stillpoint_desktop.ui.{game_id}.steps").STEPS)


def view_of(game_id: str) -> GameView:
    return cast("GameView", import_module(f"stillpoint_desktop.ui.{game_id}.view").VIEW)


def tab_in(module: str) -> Tab:
    return cast("Tab", import_module(f"stillpoint_desktop.ui.{module}").TAB)
