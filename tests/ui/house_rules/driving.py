"""Moving about the editor as a person would."""

from PySide6.QtWidgets import QListView, QTableView


def texts(view, column=0):
    model = view.model()
    return [model.index(row, column).data() for row in range(model.rowCount())]


def open_topic(user, title):
    topics = user.find("Topics", QListView)
    found = (at for at, text in enumerate(texts(topics)) if text == title)
    user.click_cell(topics, next(at for at in found if not topics.source.lines(at).is_heading))


def select_row(user, table_name, row_name):
    table = user.find(table_name, QTableView)
    user.click_cell(table, texts(table).index(row_name))
    return table


def type_in_cell(user, table_name, row_name, heading, text):
    table = user.find(table_name, QTableView)
    user.type_in_cell(table, texts(table).index(row_name), heading, text)


def apply_changes(user):
    """Gives the (character, number, now, becomes) rows that were shown first."""
    user.click("Review and apply…")
    tables = user.find_all("Numbers that move", QTableView)
    shown = list(zip(*(texts(t, column) for t in tables for column in range(4)), strict=True))
    user.click("Apply")
    return shown
