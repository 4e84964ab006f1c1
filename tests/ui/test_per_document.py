"""What is set on a page stays with the document that it was set for."""

from PySide6.QtWidgets import QTabBar

from tests.games.playing import party_of
from tests.ui.made import marcher, soldier


def reopen(user, document_id):
    user.session.open_requested.emit(document_id)
    user.settle()


def test_each_character_has_its_own_tab_search_row_and_scrolling(user):
    wren, pim = marcher(), marcher("Pim")
    user.add(wren, pim)
    user.type("Amount of Hurt, Chill or healing", "7")
    user.command("Show Gear")
    user.click_cell("Inventory", 0, "Item")
    user.type("Search the market", "s", enter=False)
    user.click_cell("Goods for sale", 20)
    bar = user.find("Goods for sale").verticalScrollBar()
    assert bar.value()
    reopen(user, pim.id)
    assert user.find("Amount of Hurt, Chill or healing").text() == "1"
    user.command("Show Gear")
    assert bar.value() == 0
    assert user.find("Search the market").text() == ""
    assert not user.find("Drop").isEnabled()
    user.command("Show Play")
    reopen(user, wren.id)
    assert user.find("Search the market").text() == "s"


def test_a_skills_attribute_and_the_editor_stay_with_their_character(user):
    marta, ode = soldier(), soldier("Ode")
    user.add(marta, ode)
    user.command("Show Skills")
    user.pick("Attribute for skill checks", "INT")
    user.click("Edit skills")
    reopen(user, ode.id)
    user.command("Show Skills")
    assert user.find("Attribute for skill checks").currentText() == "Usual"
    assert not user.find("Edit skills").isChecked()
    reopen(user, marta.id)
    assert user.find("Attribute for skill checks").currentText() == "INT"


def test_each_party_has_its_own_tab(user):
    first, second = (party_of(marcher(), workspace=user.workspace) for _ in range(2))
    reopen(user, first.id)
    tabs = user.page.findChild(QTabBar)
    user.click_tab(tabs, 1)
    reopen(user, second.id)
    assert tabs.currentIndex() == 0
    reopen(user, first.id)
    assert tabs.currentIndex() == 1
