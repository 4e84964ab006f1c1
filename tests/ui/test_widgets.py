import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from stillpoint_desktop.library import housekeeping
from stillpoint_desktop.ui.theme.theme import SCHEMES
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.dialogs import Dialog
from stillpoint_desktop.ui.widgets.fields import NumberField
from tests.ui.made import marcher

LEFT = Qt.MouseButton.LeftButton


@pytest.mark.parametrize(("hides", "clicks"), [(False, ["top", "top"]), (True, ["top"])])
def test_a_double_click_never_presses_a_button_that_its_first_click_uncovered(user, hides, clicks):
    seen = []
    under, top = (button(name, lambda name=name: seen.append(name)) for name in ("under", "top"))
    for each in (under, top):
        each.setParent(user.window)
        each.setGeometry(400, 400, 100, 40)
        each.show()
    top.clicked.connect(lambda: top.setHidden(hides))
    QTest.mouseDClick(user.window.windowHandle(), LEFT, pos=QPoint(450, 420))
    assert seen == clicks


def test_a_click_with_ctrl_still_held_runs_the_palettes_command(user):
    user.press("Ctrl+K")
    user.type("Type a command", "Pillars: Build", enter=False)
    rows = user.find("Commands").viewport()
    user.click_at(rows, QPoint(40, 20), Qt.KeyboardModifier.ControlModifier)
    assert user.document.kind == "draft"


def test_an_explanation_of_sixty_terms_fits_the_screen_and_scrolls(user):
    wren = marcher()
    user.add(wren.but(items=wren.items[:1] * 60))
    slots = user.find("Slots used*")
    assert slots.toolTip().count("\n") < 20
    user.click(slots)
    user.click("Adjust*")
    popup = QApplication.activePopupWidget()
    assert popup.screen().availableGeometry().contains(popup.geometry())
    assert popup.rect().contains(user.find("Apply", QPushButton).mapTo(popup, QPoint(0, 30)))
    assert popup.terms.verticalScrollBar().maximum() > 0
    popup.close()


def test_a_short_explanation_shows_whole_and_enter_leads_from_amount_to_reason(user):
    user.add(marcher())
    user.click("Grit maximum: 9")
    assert QApplication.activePopupWidget().terms.verticalScrollBar().maximum() == 0
    user.click("Adjust*")
    user.type("Amount", "2")
    user.press("Return")
    assert [each.amount for each in user.document.adjustments] == [2]


def test_a_message_moves_nothing_and_covers_nothing(user):
    def place(widget):
        return widget.rect().translated(widget.mapTo(user.window, widget.rect().topLeft()))

    before = place(user.window.splitter)
    user.session.tell("Wren Ashfall is in the trash", "Show the trash")
    user.settle()
    assert user.sees("Wren Ashfall is in the trash")
    assert place(user.window.splitter) == before
    assert not before.intersects(place(user.window.toast))


def test_a_long_message_is_whole_at_any_text_size(user):
    user.session.complain("That cannot be done just now, for a reason that takes some words. " * 5)
    for _ in range(2):
        user.command("Larger text")
    words = user.window.toast.words
    assert words.heightForWidth(words.width()) <= words.height()
    user.command("Normal text")


@pytest.mark.parametrize("by", ["mouse", "Enter"])
def test_a_refused_number_is_not_acted_on_as_the_one_before_it(user, by):
    field, taken = NumberField("Amount", 1, 100), []
    dialog = Dialog(user.window, "Take damage")
    dialog.arrange(field, go="Take it")
    dialog.accepted.connect(lambda: taken.append(field.value()))
    dialog.open()
    user.settle()
    for typed in ("120", "12"):
        assert not taken
        user.type(field, typed, enter=by == "Enter")
        if by == "mouse":
            user.click("Take it")
    assert taken == [12]


def test_the_magnifier_of_a_search_field_follows_the_theme(user):
    (magnifier,) = user.find("Search the library").actions()
    for scheme in ("dark", "light"):
        user.command(f"{scheme.title()} theme")
        picture = magnifier.icon().pixmap(64).toImage()
        pixels = (picture.pixelColor(x, 28) for x in range(picture.width()))
        inks = {each.name().upper() for each in pixels if each.alpha() == 255}
        assert inks == {SCHEMES[scheme].muted}


def test_the_palette_closes_when_the_page_that_it_lists_goes(user):
    user.add(marcher())
    user.press("Ctrl+K")
    housekeeping.trash(user.session.workspace, user.document.id)
    user.settle()
    assert QApplication.activePopupWidget() is None
