"""Making a party through the window, and reading its page."""

from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QPushButton

from stillpoint_desktop.ui.party.player_screen import PlayerScreen


def gather(user, game, *characters, name="Friday"):
    user.add(*characters)
    user.command(f"New {game} party")
    user.type("Name of the party", name)
    user.click("Add characters")
    offered = user.find("Characters")
    for row in range(len(characters)):
        user.click_cell(offered, row)
    user.click("Add to the party")


def write_in(user, button, numbers, ticks=()):
    user.click(button)
    for name, value in numbers.items():
        user.type(name, str(value), enter=False)
    for tick in ticks:
        user.click(tick)
    user.click("Add")


def from_menu(user, button, *titles):
    """Click through a button's menu, by the start of each entry."""
    button = user.find(button, QAbstractButton) if isinstance(button, str) else button
    if isinstance(button, QPushButton) and button.menu():
        button.menu().popup(user.window.geometry().topLeft())  # a click would block until it shuts
    else:
        user.click(button)
    choose(user, *titles)


def choose(user, *titles):
    """The same, in a menu that is open."""
    for title in titles:
        user.settle()
        menu = user.front()
        entries = [each for each in menu.actions() if each.text().startswith(title)]
        assert entries, f"no {title!r} among {[each.text() for each in menu.actions()]}"
        user.click_at(menu, menu.actionGeometry(entries[0]).center())


def amount(user, name):
    return user.find(name, QLineEdit).text()


def listed(user):
    """The names in the party's list, from the top."""
    rows = (row for row in user.page.seats.rows.values() if row.isVisible())
    return [row.accessibleName() for row in sorted(rows, key=lambda row: row.y())]


def screen():
    (shown,) = (
        w for w in QApplication.topLevelWidgets() if isinstance(w, PlayerScreen) and w.isVisible()
    )
    assert not shown.grab().isNull()
    return shown
