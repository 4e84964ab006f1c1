"""Putting a roll together: drawn dice, the expression, advantage and a target."""

from dataclasses import replace
from functools import partial
from typing import cast

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.typed_numbers import read_whole
from stillpoint_desktop.dice.editing import with_another_die
from stillpoint_desktop.dice.notation import read_roll
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.play.requests import Outcome
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.comparisons import COMPARISONS
from stillpoint_desktop.rules.free_rolls import Edge, FreeRoll
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.tray.chart import OddsChart
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import ChoiceField
from stillpoint_desktop.ui.widgets.committing import INTERRUPTIONS, decimal_mark
from stillpoint_desktop.ui.widgets.dice import DieButton
from stillpoint_desktop.ui.widgets.fields import LineField
from stillpoint_desktop.ui.widgets.layouts import Grid, column, holder, row
from stillpoint_desktop.ui.widgets.text import tip

_DICE = (4, 6, 8, 10, 12, 20, 100)
_HISTORY_LENGTH = 50
_EDGES = [("none", "Straight"), ("advantage", "Advantage"), ("disadvantage", "Disadvantage")]


def _has_target(typed: str) -> bool:
    try:
        return read_roll(typed).target is not None
    except UserError:
        return False


class ExpressionField(LineField):
    """Up and Down walk through earlier rolls."""

    visited = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__("Dice to roll", "2d6+1")
        self._settings = session.settings
        self._history = str(self._settings.value("dice/history", "")).splitlines()
        self.setToolTip(tip("Such as d20, 6x4d6d1 or 3d6<=12. Up and Down recall others."))

    def remember(self) -> None:
        typed = " ".join(self.text().split())
        self._history = [typed, *(old for old in self._history if old != typed)][:_HISTORY_LENGTH]
        self._settings.setValue("dice/history", "\n".join(self._history))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() not in INTERRUPTIONS:
            self.visited.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self.visited.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            super().keyPressEvent(event)
            return
        position = self._history.index(self.text()) if self.text() in self._history else -1
        position += 1 if event.key() == Qt.Key.Key_Up else -1
        if position < len(self._history):
            self.setText(self._history[position] if position >= 0 else "")


class Roller(QWidget):
    """The odds, advantage and target unfold above the dice while a roll is put together."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.character: Character | None = None
        self._starts_afresh = False
        self.dice = {sides: DieButton(sides) for sides in _DICE}
        for sides, die in self.dice.items():
            die.clicked.connect(partial(self._add_die, sides))
        self.expression = ExpressionField(session)
        self.button = button("Roll", self.roll, kind="primary")
        self.edge = ChoiceField("Advantage or disadvantage", _EDGES)
        self.edge.setToolTip(
            tip("Adds a die and drops one. Low is good, unless the target is ≥ or >.")
        )
        self.comparison = ChoiceField("Succeed when the total is", [(c, c) for c in COMPARISONS])
        self.comparison.setFixedWidth(60)
        self.target = LineField("Target number", "Target")
        self.chart = OddsChart(session.odds_worker)
        for field in (self.expression, self.target):
            field.returnPressed.connect(self.roll)
            field.textChanged.connect(self._show_odds)
        self.edge.currentIndexChanged.connect(self._show_odds)
        self.comparison.currentIndexChanged.connect(self._show_odds)
        self.save = button("Save this roll", kind="icon", icon="bookmark-plus")
        options = Grid(124, [self.edge, holder(row(self.comparison, self.target, gap=4))], gap=4)
        self._details = holder(column(self.chart, options, gap=6))
        self._details.hide()
        self.expression.visited.connect(self._details.show)
        entry = row(self.expression, self.save, self.button, gap=4)
        self.setLayout(column(self._details, row(*self.dice.values(), gap=0), entry, gap=4))

    def begin(self) -> None:
        self._details.show()
        self.expression.setFocus()
        self.expression.selectAll()

    def fold(self) -> None:
        """Advantage or a target would count unseen, so they keep it open."""
        if self.edge.choice() == "none" and not self.target.text().strip():
            self._details.hide()

    def roll(self) -> None:
        try:
            wanted = self._read(self.expression.text())
        except UserError as error:
            self.chart.show_words(str(error), "bad")
            self._details.show()
            return
        self.expression.remember()
        self.expression.selectAll()
        self._starts_afresh = True
        self._perform(wanted)

    def roll_saved(self, name: str, dice: str) -> None:
        self.expression.setText(dice)
        self._starts_afresh = True
        with self._session.reporting():
            self._perform(replace(self._read(dice), name=name))

    def _perform(self, wanted: FreeRoll) -> None:
        roller = (
            {"subject": self.character.id, "who": self.character.title} if self.character else {}
        )

        def roll(ask: Asker) -> Outcome:
            return Outcome(events=(wanted.make(ask).with_fields(roller),))

        self._session.roll_freely(f"Roll {wanted.name or wanted.repeated_dice}", roll)

    def _read(self, dice: str) -> FreeRoll:
        target = None
        if self.target.text().strip() and not _has_target(dice):
            try:
                target = read_whole(self.target.text(), decimal_mark=decimal_mark())
            except UserError as error:
                raise UserError(f"Target: {error}") from error
        edge = cast("Edge", self.edge.choice())
        return FreeRoll.read(dice, edge, self.comparison.choice(), target)

    def _add_die(self, sides: int) -> None:
        self.expression.setText(
            with_another_die("" if self._starts_afresh else self.expression.text(), sides)
        )
        self._starts_afresh = False

    def _show_odds(self) -> None:
        self._starts_afresh = False
        self._details.show()
        for control in (self.comparison, self.target):
            control.setHidden(_has_target(self.expression.text()))
        try:
            self.chart.show_roll(self._read(self.expression.text()))
        except UserError as error:
            self.chart.show_words(str(error) if self.expression.text().strip() else "")
