"""A score in its medallion, with its name, its modifier and its rolls."""

from typing import Any

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.ui.sheet.model import CharacterModel
from stillpoint_desktop.ui.theme.theme import accent_name, px
from stillpoint_desktop.ui.widgets.layouts import column, row
from stillpoint_desktop.ui.widgets.numbers import NumberButton
from stillpoint_desktop.ui.widgets.ornaments import draw_medallion
from stillpoint_desktop.ui.widgets.painting import draw_button_plate, draw_stand_in_mark, painting
from stillpoint_desktop.ui.widgets.text import ElidedLabel, tip


class ScoreMedallion(NumberButton):
    def __init__(self, side: int) -> None:
        super().__init__()
        self._side = side

    def sizeHint(self) -> QSize:
        return QSize(px(self._side), px(self._side))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            draw_button_plate(painter, self, rest="")
            draw_medallion(painter, self.rect(), "", self._figure(), accent_name(self))
            if self._mark_width():
                draw_stand_in_mark(painter, QPointF(self.width() - px(5), px(5)))


class ScoreCard(QWidget):
    """`rolls` has the title of each action's button. A lone one stands beside the medallion."""

    def __init__(self, model: CharacterModel[Any, Any], key: str, **rolls: str) -> None:
        super().__init__()
        self._model, self._key = model, key
        self._title = ElidedLabel(role="name", tone="accent")
        self._score, self._modifier = (
            ScoreMedallion(40 if len(rolls) > 1 else 52),
            NumberButton("strong"),
        )
        self._rolls = {
            action: model.roll_button(title, "", action, attribute=key)
            for action, title in rolls.items()
        }
        name, buttons = row(self._title, self._modifier, gap=0, grows=self._title), row(gap=4)
        for each in self._rolls.values():
            buttons.addWidget(each, 1)
        if len(rolls) > 1:
            self.setLayout(column(row(self._score, name, grows=name), buttons, gap=3))
        else:
            beside = column(name, buttons, gap=0)
            self.setLayout(row(self._score, beside, grows=beside))

    def show_score(self, name: str, about: str) -> None:
        self._title.setText(name)
        self._title.setToolTip(tip(about))
        self._model.show_value(self._score, self._key)
        self._model.show_value(self._modifier, f"{self._key}_mod")
        for action, roll in self._rolls.items():
            roll.setAccessibleName(f"{name} {action}")
            roll.refresh()
