"""Each check of the walk finds a fault that is planted for it, and passes the mended form."""

import pytest
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QComboBox, QLineEdit, QListWidget, QTableWidget, QWidget

from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import ChoiceField
from stillpoint_desktop.ui.widgets.layouts import column, holder, scrolling
from stillpoint_desktop.ui.widgets.painting import draw_line, painting
from stillpoint_desktop.ui.widgets.records import Column
from stillpoint_desktop.ui.widgets.tables import RecordsTable
from stillpoint_desktop.ui.widgets.text import ElidedLabel, label
from tests.journeys.cut_text import CutText
from tests.journeys.screen_checks import cover_faults, in_view, nesting_faults

LONG = "A lantern of horn and brass, with oil for three nights"


@pytest.fixture
def faults(qtbot, qapp):
    def find(check, widget, width=160):
        front = holder(column(widget))
        qtbot.addWidget(front)
        front.setFixedSize(width, 200)
        front.show()
        qapp.processEvents()
        return [fault for _, fault in check(front, in_view(front))]

    return find


def table_of(*texts, title="Item", **options):
    table = RecordsTable("Gear", [Column(title, str, hint=lambda _: "Worn")], **options)
    table.show_records(texts)
    return table


def test_only_what_scrolls_is_a_fault_inside_a_scroll_area(faults):
    fault = ["scrolls inside a scroll area"]
    assert faults(nesting_faults, scrolling(column(scrolling(column())))) == fault
    assert faults(nesting_faults, scrolling(column(table_of(*"abcd", most_rows=2)))) == fault
    assert faults(nesting_faults, scrolling(column(table_of(*"abcd")))) == []
    assert faults(nesting_faults, table_of(*"abcd", most_rows=2)) == []


@pytest.mark.parametrize(("top", "found"), [(20, ["is covered by QLabel"]), (100, [])])
def test_a_corner_of_a_control_is_covered(faults, top, found):
    page = QWidget()
    for part, place in ((holder(column(button("Attack"))), (0, 0)), (label("Saved"), (70, top))):
        part.setParent(page)
        part.setGeometry(*place, 80, 32)
    assert faults(cover_faults, page) == found


class Drawn(QWidget):
    def paintEvent(self, event):
        with painting(self) as painter:
            draw_line(painter, self.rect(), LONG)


class DrawnWithNoTooltip(QWidget):
    def paintEvent(self, event):
        with QPainter(self) as painter:
            draw_line(painter, self.rect(), LONG)


class ElidedWithNoTooltip(ElidedLabel):
    def paintEvent(self, event):
        pass


def filled(kind):
    made = kind()
    made.addItem(LONG)
    return made


def qt_table(title, cell):
    table = QTableWidget(1, 1, wordWrap=False)
    table.setHorizontalHeaderLabels([title])
    table.horizontalHeader().setStretchLastSection(True)
    table.model().setData(table.model().index(0, 0), cell)
    return table


def with_tooltip(widget, text):
    widget.setToolTip(text)
    return widget


UNREADABLE = {
    "label": lambda: label(LONG),
    "elided label": lambda: ElidedWithNoTooltip(LONG),
    "button": lambda: button(LONG),
    "another tooltip": lambda: with_tooltip(button(LONG), "A lantern"),
    "drop-down": lambda: filled(QComboBox),
    "placeholder": lambda: QLineEdit(placeholderText=LONG),
    "cell": lambda: qt_table("Item", LONG),
    "header": lambda: qt_table(LONG, "Rope"),
    "row": lambda: filled(QListWidget),
    "drawing": DrawnWithNoTooltip,
}
READABLE = {
    "elided label": lambda: with_tooltip(ElidedLabel(LONG), "Worn"),
    "button": lambda: with_tooltip(button(LONG), LONG),
    "drop-down": lambda: ChoiceField("Item", [("lantern", LONG)]),
    "cell": lambda: table_of(LONG),
    "header": lambda: table_of("Rope", title=LONG),
    "drawing": Drawn,
}


@pytest.mark.parametrize("kind", UNREADABLE)
def test_text_that_is_cut_short_is_found(faults, monkeypatch, kind):
    assert faults(CutText(monkeypatch).faults, UNREADABLE[kind]()) == [f"cuts “{LONG}”"]
    assert faults(CutText(monkeypatch).faults, UNREADABLE[kind](), width=600) == []


@pytest.mark.parametrize("kind", READABLE)
def test_our_widgets_give_what_they_cut_in_a_tooltip(faults, monkeypatch, kind):
    assert faults(CutText(monkeypatch).faults, READABLE[kind]()) == []


def test_a_wrapped_label_without_room_is_found(faults, monkeypatch):
    words = label(LONG, wrap=True)
    words.setFixedHeight(20)
    assert faults(CutText(monkeypatch).faults, words) == ["has lost a line"]
