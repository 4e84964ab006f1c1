"""What a game adds to the party's page. Its package has it as `party.view.VIEW`."""

from collections.abc import Callable, Mapping
from dataclasses import field
from importlib import import_module
from typing import cast

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.ui.party.model import PartyModel
from stillpoint_desktop.ui.play.menus import Shortcut

MakePanel = Callable[[PartyModel], QWidget]


@frozen
class PartyView:
    """`between_fights` stands in the round's place, and `trackers` above the list."""

    between_fights: MakePanel
    trackers: MakePanel | None = None
    shortcuts: tuple[Shortcut, ...] = ()
    tabs: Mapping[str, MakePanel] = field(default_factory=dict)


def party_view_of(game_id: str) -> PartyView:
    return cast("PartyView", import_module(f"stillpoint_desktop.ui.{game_id}.party.view").VIEW)
