import re

from PySide6.QtWidgets import QLineEdit

from stillpoint_desktop.ui.commands import Command


def opened(user, name):
    menu = user.window.commands.menus[name]
    menu.popup(user.window.geometry().topLeft())
    user.settle()
    return menu


def test_each_item_has_its_own_letter_and_an_ampersand_stays_text(user):
    user.window.commands.add(Command("R&D", lambda: None, "File"))
    user.window.commands.renew()
    for _ in range(2):
        menu = opened(user, "File")
        texts = [each.text() for each in menu.actions() if each.text()]
        menu.close()
    letters = [re.search("&(.)", text.replace("&&", ""))[1].lower() for text in texts]
    assert len(set(letters)) == len(texts)
    assert "R&D" in [re.sub("&(.)", r"\1", text) for text in texts]


def test_help_opens_the_rules_by_its_letter(user):
    opened(user, "Help")
    user.press("L")
    assert user.find("Search the rules", QLineEdit).isVisible()
