"""How the cells of a table of records are drawn and edited."""

from functools import lru_cache
from typing import Any, cast

from PySide6.QtCore import QAbstractItemModel, QEvent, QObject, QPersistentModelIndex, QRect, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QAbstractItemView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from stillpoint_desktop.base.limits import LIST_ENTRIES
from stillpoint_desktop.base.wording import MINUS
from stillpoint_desktop.rules.sources import Source
from stillpoint_desktop.ui.theme.icons import icon
from stillpoint_desktop.ui.theme.theme import look, metrics, px
from stillpoint_desktop.ui.widgets.choosers import ChoiceField
from stillpoint_desktop.ui.widgets.committing import ENTER_KEYS, INTERRUPTIONS, Committing
from stillpoint_desktop.ui.widgets.fields import CheckedField, NumberField
from stillpoint_desktop.ui.widgets.painting import CENTRE, SMOOTH, option_rect
from stillpoint_desktop.ui.widgets.records import Column, Index, RecordsModel
from stillpoint_desktop.ui.widgets.sources import draw_source_tag

_AROUND_TEXT = 18


def _column(index: Index) -> Column[Any]:
    return cast("RecordsModel[Any]", index.model()).columns[index.column()]


def is_wrapped(text: str, column_width: int) -> bool:
    """For a column with no width of its own."""
    return _width_of(text[:500], look.scale) > column_width - _AROUND_TEXT


@lru_cache(maxsize=4 * LIST_ENTRIES)
def _width_of(text: str, _scale: float) -> int:
    """Every row is measured again at each resize and each change."""
    return metrics("body").horizontalAdvance(text)


class _CountField(NumberField):
    """A sign that is typed first carries on from the count: -3 over 24 gives 24-3."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() in ("+", "-", MINUS) and self.selectedText() == self.text():
            self.end(False)
        super().keyPressEvent(event)


class CellDelegate(QStyledItemDelegate):
    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        column = _column(index)
        model, cell = cast("RecordsModel[Any]", index.model()), QPersistentModelIndex(index)

        def take_text(typed: str) -> None:
            column.check(typed)
            model.setData(cell, typed)

        editor: QWidget
        if column.kind == "choice":
            editor = choice = ChoiceField(column.title, column.choices())
            choice.chosen.connect(lambda: self.commitData.emit(choice))
        elif column.kind == "text":
            editor = CheckedField(column.title, take_text)
        else:
            is_count = column.kind == "stepper" and column.low >= 0
            editor = number = (_CountField if is_count else NumberField)(
                column.title,
                column.low,
                column.high,
                kind="decimal" if column.kind == "decimal" else "whole",
                has_arrows=False,
                unit=column.unit,
            )
            number.setAlignment(CENTRE)
            number.valueChanged.connect(lambda value: model.setData(cell, value))
        if isinstance(editor, Committing):
            for signal in (editor.dropped, editor.left):
                signal.connect(lambda: self.closeEditor.emit(editor))
        editor.setParent(parent)
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        value = index.data(Qt.ItemDataRole.EditRole)
        if isinstance(editor, ChoiceField):
            editor.show_choice(str(value))
        elif isinstance(editor, NumberField):
            editor.show_value(value)
        elif isinstance(editor, CheckedField):
            editor.show_text(str(value))

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, ChoiceField):
            model.setData(index, editor.choice())
        elif isinstance(editor, Committing):
            editor.commit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Qt would commit and close on any loss of focus, and on Enter whatever was typed."""
        if isinstance(watched, Committing):
            if isinstance(event, QFocusEvent) and event.reason() in INTERRUPTIONS:
                return False
            is_key = event.type() == QEvent.Type.KeyPress
            if is_key and cast("QKeyEvent", event).key() in ENTER_KEYS:
                if watched.commit():
                    self.closeEditor.emit(watched)
                return True
        return super().eventFilter(watched, event)

    def displayText(self, value: object, locale: object) -> str:
        return " ".join(str(value)[:500].splitlines())

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        column = _column(index)
        if column.kind == "source":
            cast("Any", option).text = ""
        elif not column.width and is_wrapped(index.data() or "", option_rect(option).width()):
            cast("Any", option).features |= QStyleOptionViewItem.ViewItemFeature.WrapText

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        painter.save()
        painter.setRenderHints(SMOOTH)
        if _column(index).kind == "source" and index.data():
            box = option_rect(option).adjusted(6, 0, 0, 0)
            draw_source_tag(painter, box, cast("Source", index.data()))
        for step, box in _steppers(option, index).items():
            glyph = QRect(0, 0, px(14), px(14))
            glyph.moveCenter(box.center())
            icon("plus" if step > 0 else "minus").paint(painter, glyph)
        painter.restore()

    def editorEvent(
        self, event: QEvent, model: QAbstractItemModel, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        if isinstance(event, QMouseEvent) and event.button() == Qt.MouseButton.LeftButton:
            for step, box in _steppers(option, index).items():
                if box.contains(event.position().toPoint()):
                    if event.type() == QEvent.Type.MouseButtonRelease:
                        cast("QAbstractItemView", self.parent()).setCurrentIndex(index)
                        _step_cell(index, step)
                    return True
        return super().editorEvent(event, model, option, index)


def _step_cell(index: Index, step: int) -> None:
    column = _column(index)
    if (
        column.edit
        and column.low <= (value := index.data(Qt.ItemDataRole.EditRole) + step) <= column.high
    ):
        column.edit(index.row(), value)


def _steppers(option: QStyleOptionViewItem, index: Index) -> dict[int, QRect]:
    if _column(index).kind != "stepper" or not index.flags() & Qt.ItemFlag.ItemIsEditable:
        return {}
    box = option_rect(option)
    rest = box.width() - 26
    return {-1: box.adjusted(0, 0, -rest, 0), 1: box.adjusted(rest, 0, 0, 0)}
