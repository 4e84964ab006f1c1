"""Moving about the editor as a person would."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QListView, QTableView


def click_item(user, view, index):
    view.scrollTo(index)
    QTest.mouseClick(
        view.viewport(), Qt.MouseButton.LeftButton, pos=view.visualRect(index).center()
    )
    user.settle()


def texts(view, column=0):
    model = view.model()
    return [model.index(row, column).data() for row in range(model.rowCount())]


def open_topic(user, title):
    topics = user.find("Topics", QListView)
    click_item(user, topics, topics.model().index(texts(topics).index(title), 0))


def select_row(user, table_name, row_name):
    table = user.find(table_name, QTableView)
    click_item(user, table, table.model().index(texts(table).index(row_name), 0))
    return table


def type_in_cell(user, table_name, row_name, heading, text):
    table = user.find(table_name, QTableView)
    column = [each.title for each in table.source.columns].index(heading)
    table.setFocus()
    table.setCurrentIndex(table.model().index(texts(table).index(row_name), column))
    table.edit(table.currentIndex())
    user.type(QApplication.focusWidget(), text)


def apply_changes(user):
    """Gives the (character, number, now, becomes) rows that were shown first."""
    user.click("Review and apply…")
    tables = user.find_all("Numbers that move", QTableView)
    shown = list(zip(*(texts(t, column) for t in tables for column in range(4)), strict=True))
    user.click("Apply")
    return shown
