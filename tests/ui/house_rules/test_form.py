"""An entry's page: the fields that apply, and what players will read."""

import pytest
from PySide6.QtWidgets import QTableView

from stillpoint_desktop.games.registry import GAME_IDS, game_named
from stillpoint_desktop.reference.fields import fields_of, idle_fields
from stillpoint_desktop.rules.schema import form_parts, walk
from stillpoint_desktop.ui.house_rules.reading import Reading
from tests.ui.house_rules.driving import open_topic, texts


def open_entry(user, topic, name):
    open_topic(user, topic)
    table = user.find(topic, QTableView)
    user.click_cell(table, texts(table).index(name), table.model().columnCount() - 1)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_each_field_has_one_heading_and_only_one_at_its_default_is_idle(game_id):
    for _, entry in walk(game_named(game_id).rules()):
        schema = type(entry)
        placed = [name for names in form_parts(schema, "").values() for name in names]
        assert len(placed) == len(set(placed))
        assert set(placed) <= schema.model_fields.keys()
        for name in idle_fields(schema, vars(entry)):
            assert getattr(entry, name) in (fields_of(schema)[name].default, ())


def test_a_field_shows_while_it_applies_or_holds_a_value(user):
    user.command("New STILLPOINT house rules")
    open_entry(user, "Gear", "Chain shirt")
    assert user.find("Guard").value() == 3
    assert not user.find_all("Damage")
    assert not user.sees("As a weapon")
    user.pick("Kind", "Melee")
    user.type("Damage", "d10")
    assert user.find("Guard").value() == 3
    reading = user.page.findChild(Reading)
    user.qtbot.waitUntil(lambda: user.sees("d10", reading))
    user.click("Add an effect")
    assert not user.find_all("Lasts")
    user.pick("When", "When used")
    assert user.find("Lasts")
    assert user.find("How often")


def test_a_table_within_a_form_and_a_long_description_never_scroll(user):
    user.command("New STILLPOINT house rules")
    open_topic(user, "Quickenings")
    user.type("Description", "a\nb\nc\nd\ne", enter=False)
    for view in (user.find("Rows", QTableView), user.find("Description")):
        assert view.verticalScrollBar().maximum() == 0
