"""Typing awkward numbers into each field and cell in view. Nothing gets as far as a document."""

from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import patch

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit

from stillpoint_desktop.ui.widgets.committing import decimal_mark
from stillpoint_desktop.ui.widgets.fields import NumberField
from stillpoint_desktop.ui.widgets.tables import RecordsTable
from stillpoint_desktop.ui.widgets.trackers import AmountField
from tests.ui.frames import one_frame

PLAIN = {"3": 3, "3+2": 5, "１２": 12, "−2": -2, "0,5": 0.5, "1.5": 1.5, "1/2": 0.5}
NEVER = dict.fromkeys(("2 3", "4x", "9999999999"))


def meanings(low, high, *, is_whole):
    """What each form must come to, or None where it must be refused."""
    is_english = decimal_mark() == "."
    thousands = {
        "1,200": 1200 if is_whole and is_english else None,
        "1.200": {(True, False): 1200, (False, True): 1.2}.get((is_whole, is_english)),
    }
    for text, amount in (PLAIN | thousands | NEVER).items():
        fits = amount is not None and low <= amount <= high and not (is_whole and amount % 1)
        yield text, amount if fits else None


def typing_faults(user, shown, tried):
    """`tried` gathers the kinds of field and the columns that need no second trial."""
    front = user.front()
    for widget in shown:
        if not (widget.isVisible() and widget.isEnabled()):
            continue
        if isinstance(widget, QAbstractSpinBox) or (
            isinstance(widget, QLineEdit) and (widget.validator() or widget.inputMask())
        ):
            yield widget, "drops keys silently"
        elif isinstance(widget, NumberField | AmountField):
            limits = (widget.low, widget.high, widget.kind) if hasattr(widget, "kind") else ()
            if _is_new(tried, type(widget.parent()), type(front), type(user.page), *limits):
                yield from ((widget, fault) for fault in _field_faults(user, widget))
        elif isinstance(widget, RecordsTable) and widget.source.records:
            for at, column in enumerate(widget.source.columns):
                if (
                    column.kind in ("number", "decimal", "stepper")
                    and widget.source.index(0, at).flags() & Qt.ItemFlag.ItemIsEditable
                    and not widget.isColumnHidden(at)
                    and _is_new(tried, type(widget), column.kind, column.low, column.high)
                ):
                    yield from ((widget, fault) for fault in _cell_faults(user, widget, at))


def _is_new(tried, *kind):
    is_new = kind not in tried
    tried.add(kind)
    return is_new


def _field_faults(user, field):
    is_tracker = isinstance(field, AmountField)
    low, high = (-(10**9), 10**9) if is_tracker else (field.low, field.high)
    before, given = 7 if is_tracker else field.value(), []
    listener = SimpleNamespace(emit=given.append)
    shown = int(field.text().replace("−", "-")) if is_tracker else before
    signal = "changed" if is_tracker else "valueChanged"
    with patch.object(field, signal, listener), one_frame(user.window, user.front()):
        for text, amount in meanings(low, high, is_whole=is_tracker or field.kind != "decimal"):
            field.show_value(before)
            user.settle()  # a tracker is as wide as its number
            given.clear()
            user.type(field, f"{text}\t", enter=False)
            if amount is None:
                is_right = field.refusal and field.text() == text and not given
            elif is_tracker:
                is_right = given == [amount if amount < 0 else amount - before]
            else:
                is_right = field.value() == amount and given == [amount] * (amount != before)
            if not is_right:
                yield f"takes {text} for {given}, and shows {field.text()}"
    field.drop()
    field.show_value(shown)


def _cell_faults(user, table, at):
    columns, given = table.source.columns, []
    column = replace(columns[at], edit=lambda _row, value: given.append(value))
    before = column.get(table.source.records[0])
    listening = (*columns[:at], column, *columns[at + 1 :])
    with patch.object(table.source, "columns", listening), one_frame(user.window, user.front()):
        for text, amount in meanings(column.low, column.high, is_whole=column.kind != "decimal"):
            if text.startswith("−") and column.kind == "stepper" and column.low >= 0:
                amount = before - 2 if before - 2 >= column.low else None  # a count goes down
                shown = f"{before}{text}"
            else:
                shown = text
            given.clear()
            user.type_in_cell(table, 0, at, text)
            editor = QApplication.focusWidget()
            if amount is None:
                is_right = editor is not table and editor.text() == shown and not given
                editor.drop()
            else:
                is_right = editor is table and given == [amount] * (amount != before)
            if not is_right:
                yield f"takes {text} under {column.title} for {given}"
