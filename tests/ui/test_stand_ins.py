"""One mark for a card, and the whole truth a click away."""

from PySide6.QtWidgets import QLabel

from stillpoint_desktop.games.stillpoint.character import HeldFeature
from stillpoint_desktop.games.stillpoint.schema.callings import Feature
from stillpoint_desktop.ui.widgets.sources import SourceTag
from tests.ui.made import marcher, soldier


def tags(within):
    return sorted(tag.text() for tag in within.findChildren(SourceTag) if tag.isVisible())


def marks_in_words(user):
    return [x.text() for x in user.page.findChildren(QLabel) if x.isVisible() and "◇" in x.text()]


def test_a_cards_mark_lists_its_stand_ins_and_a_number_names_every_source(user):
    user.add(marcher())
    assert not marks_in_words(user)
    user.click("Stand-ins in the vitals")
    assert user.sees("Grit maximum 9")
    assert not user.sees("Prowess")  # the book gives level 1's
    user.press("Escape")
    user.click("Grit maximum: 9")
    assert "Stand-in" in tags(user.front())
    user.press("Escape")
    user.click("Prowess*")
    assert tags(user.front()) == ["Book"]
    user.press("Escape")
    user.add(soldier())
    assert not user.find_all("Stand-ins in*")


def test_a_list_names_its_usual_source_once_until_every_mark_is_asked_for(user):
    wren = marcher()
    user.add(wren.but(features=(*wren.features, HeldFeature.of(Feature(name="Lucky")))))
    plain = user.find("Grit maximum: 9").width()
    user.command("Show Features")
    assert tags(user.page) == ["House", "Stand-in"]
    user.command("Mark every stand-in")
    assert tags(user.page) == ["House", *["Stand-in"] * (1 + len(wren.features))]
    assert user.find("Grit maximum: 9").width() > plain
    user.restart()
    user.command("Show Play")
    assert marks_in_words(user)
    user.command("Mark every stand-in")
    assert not marks_in_words(user)
