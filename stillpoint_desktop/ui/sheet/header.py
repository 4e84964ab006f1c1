"""The top of a sheet, which stays put. It frosts over, and takes the colour of a grave state."""

from functools import lru_cache
from random import Random
from typing import Any

from PySide6 import QtGui
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.wording import shortened
from stillpoint_desktop.games.documents import CharacterT
from stillpoint_desktop.games.play.requests import Request, Who
from stillpoint_desktop.rules.layers import RulesT
from stillpoint_desktop.ui.sheet.model import CharacterModel, Panel
from stillpoint_desktop.ui.theme.theme import accent_name, colour
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, row
from stillpoint_desktop.ui.widgets.ornaments import draw_double_rule
from stillpoint_desktop.ui.widgets.painting import blank_picture
from stillpoint_desktop.ui.widgets.text import isolated, label, restyle, show_text


@frozen
class Plight:
    """`name` is a state that takes someone out of action, and `frost` runs from 0 to 1."""

    name: str = ""
    tone: str = "wounds"
    frost: float = 0


class Header(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.plight = Plight()
        self.state = label(role="title")
        self.state.hide()

    def show_plight(self, plight: Plight) -> None:
        if plight != self.plight:
            self.plight = plight
            show_text(self.state, plight.name, plight.tone)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        plight, width, height = self.plight, self.width(), self.height()
        ink = plight.tone if plight.name else accent_name(self)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour("card"))
            if plight.name:
                painter.fillRect(self.rect(), colour(ink, 0.16))
                painter.fillRect(0, 0, width, 4, colour(ink))
            if plight.frost > 0:
                ice, ratio = colour("hush").name(), self.devicePixelRatioF()
                painter.drawPixmap(0, 0, _frost(width, height, min(1, plight.frost), ice, ratio))
            draw_double_rule(painter, self.rect(), ink)


@lru_cache(maxsize=2)
def _frost(width: int, height: int, depth: float, ice: str, ratio: float) -> QPixmap:
    """A haze and ferns of ice, from both sides. The same ferns grow as `depth` does."""
    picture = blank_picture(width, height, ratio)
    ink, haze = QColor(ice), QtGui.QLinearGradient(0, 0, width, 0)
    for place, opacity in ((0, 0.12 + 0.1 * depth), (depth * 0.49, 0)):
        ink.setAlphaF(opacity)
        haze.setColorAt(place, ink)
        haze.setColorAt(1 - place, ink)
    with QPainter(picture) as painter:
        painter.fillRect(0, 0, width, height, haze)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        ink.setAlphaF(0.17)
        painter.setPen(QPen(ink, 1))
        ferns = _ferns(round(24 + depth * width * 0.3), height)
        painter.drawPath(ferns)
        painter.translate(width, height)
        painter.rotate(180)
        painter.drawPath(ferns)
    return picture


@lru_cache(maxsize=12)
def _ferns(reach: int, height: int) -> QPainterPath:
    chance, path = Random(0), QPainterPath()
    for nth in range(7):
        length, top = reach * chance.uniform(0.4, 1), height * nth / 6
        slope = chance.uniform(-0.4, 0.4)
        path.moveTo(0, top)
        path.lineTo(length, top + length * slope)
        for x in range(6, int(length), 11):
            y, barb = top + x * slope, min(9, (length - x) / 7)
            path.moveTo(x + barb, y + barb * (slope - 1.4))
            path.lineTo(x, y)
            path.lineTo(x + barb, y + barb * (slope + 1.4))
    return path


class VitalsPanel(Panel[CharacterT, RulesT]):
    """On a short page it folds, and does without its `spare` numbers, which the tabs have too."""

    def __init__(self, model: CharacterModel[CharacterT, RulesT]) -> None:
        super().__init__(model)
        self.trackers = {key: model.tracker_card(key) for key in model.combatant.trackers("vital")}
        self.spare: list[QWidget] = []

    def fold(self, is_compact: bool) -> None:
        for tracker in self.trackers.values():
            tracker.fold(is_compact)
        for each in self.spare:
            each.setHidden(is_compact)


class Turn(Panel[Any, Any]):
    """The round and whose turn it is, in a fight."""

    def __init__(self, model: CharacterModel[Any, Any]) -> None:
        super().__init__(model)
        self._round, self._whose = label(role="caption"), label(role="strong")
        self._next = button("Next turn", self.pass_on, kind="primary")
        self.setLayout(row(column(STRETCH, self._round, self._whose, STRETCH, gap=0), self._next))

    def refresh(self) -> None:
        state = self.model.state
        acting = state.find(state.encounter.acting)
        is_mine = state.encounter.acting == self.model.who.id
        name = acting.name if acting and not acting.is_hidden else "The GM"
        self._round.setText(f"ROUND {state.encounter.round}")
        self._whose.setText("Your turn" if is_mine else f"{isolated(shortened(name, 14))}’s turn")
        restyle(self._whose, "tone", "accent" if is_mine else "")

    def pass_on(self) -> None:
        self.model.session.perform(Request(Who(self.model.state.party.id), "next-turn"))
