from collections import Counter
from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit

from stillpoint_desktop.games.stillpoint.character import Quickening
from stillpoint_desktop.ui.tray.offers import Offers
from tests.games.playing import party_of
from tests.games.stillpoint.making import NO_EXTRAS, RULES, hero, number, workings
from tests.games.stillpoint.oddities import odd_rule_set
from tests.journeys.gathering import choose, from_menu
from tests.ui.made import marcher


def test_vitals_and_weapons_need_no_scrolling_and_no_shortcut_is_taken_twice(user):
    user.add(hero(gear=["dagger", "sling", "longsword"]))
    assert user.window.frameGeometry().size().toTuple() == (1366, 768)
    for name in (
        "Hush track",
        "WILL save",
        "Difficulty",
        "Attack with Sling",
        "Attack with Dagger",
    ):
        control = user.find(name)
        assert control.mapTo(user.window, QPoint(0, control.height())).y() <= 768
    entries = user.window.commands.entries()
    keys = Counter(key.toString() for _, action in entries for key in action.shortcuts())
    assert [key for key, uses in keys.items() if uses > 1] == []


def test_marking_hush_takes_one_click_and_then_offers_salt(user):
    user.add(hero(salt=2, hush=3))
    user.click("Raise Hush")
    assert user.sees("Stiff")
    user.click("Use salt", user.window.findChild(Offers))
    user.click("Use a dose")
    assert (user.document.hush, user.document.salt) == (3, 1)


def test_conditions_come_and_go_and_link_to_their_rule(user, monkeypatch):
    asked = []
    monkeypatch.setattr(user.window, "request_rule", asked.append)
    user.add(hero())
    from_menu(user, "Add a condition", "Pinned")
    link = user.find("Pinned", QLabel)
    user.click_at(link, QPoint(12, link.height() // 2))
    user.tab_to(user.find("Pinned*", QAbstractButton))
    user.press("Return")
    choose(user, "Read the rule")
    assert asked == ["conditions.pinned"] * 2
    user.click("End: Pinned")
    assert user.document.conditions == ()


def test_breaking_a_rule_says_why_and_can_be_done_anyway(user):
    user.add(hero(quick_spent=4))
    user.click("Act Out of Tick")
    assert user.sees("costs 1 Quick")
    user.click("Do it anyway")
    assert user.sees("Acts Out of Tick")


def test_gear_is_bought_stowed_edited_and_dropped(user):
    user.add(hero(coin=10))
    user.command("Show Gear")
    user.type("Search the market", "shield")
    assert (user.document.coin, number(user.document, "guard")) == (4, 2)
    table = user.find("Inventory")
    user.click_cell(table, 0, 1)
    user.click("Edit…")
    user.type("Guard", "3", enter=False)
    user.click("Keep")
    assert number(user.document, "guard") == 3
    user.click_cell(table, 0, 0)
    assert number(user.document, "guard") == 0
    assert user.check_models()
    user.click("Drop")
    assert user.document.items == ()


def test_own_items_and_features_carry_effects_and_bad_dice_keep_the_form_open(user):
    user.add(hero())
    user.command("Show Features")
    user.pick("Add a feature", "My own")
    user.type("Name", "Thick Skin", enter=False)
    user.click("Add an effect")
    user.pick("On what", "Grit")
    user.click("Keep")
    user.command("Show Gear")
    user.click("My own item…")
    user.type("Name", "<b>Tick & Tock</b>", enter=False)
    assert not user.find_all("Damage")
    user.pick("Kind", "Melee")
    assert not user.find_all("Guard")
    user.click("Add an effect")
    user.pick("On what", "damage")
    user.type("Damage", "lots", enter=False)
    user.click("Keep")
    assert user.sees("lots")
    user.type("Damage", "d12", enter=False)
    user.click("Keep")
    user.command("Show Play")
    assert user.sees("d12+1")
    assert user.find("Attack with <b>Tick & Tock</b>")
    assert number(user.document, "grit_max") == 9


def test_without_extras_a_caster_writes_and_casts_their_own_working(user):
    user.add(hero("horologist", rule_set=NO_EXTRAS))
    user.command("Show Magic")
    user.pick("Add a Working", "My own")
    user.type("Name", "Slip", enter=False)
    user.click("Can be cast Out of Tick")
    user.click("Keep")
    user.click("Out of Tick: Slip")
    assert user.document.quick_spent == 2


@pytest.mark.parametrize("seed", range(2))
def test_every_tab_shows_under_odd_house_rules(user, seed):
    user.add(hero("horologist", ["dagger"], rule_set=odd_rule_set(Random(seed))))
    for tab, control in (("Gear", "Inventory"), ("Magic", "Add a Working"), ("Levels", "Grains")):
        user.command(f"Show {tab}")
        assert user.find(control)


def test_a_changed_score_moves_what_follows_from_it(user):
    user.add(hero())
    user.command("Show Story")
    user.type("VIGOR score", "16")
    assert user.find("Grit maximum: 10")


def test_the_quickening_is_hidden_until_revealed_and_stays_out_of_the_log(user):
    row = RULES.quickenings.in_order[0]
    other = hero(quickening=Quickening(name="Another secret"))
    user.add(hero(quickening=Quickening(name=row.name, text=row.text)), other)

    def is_anywhere(text):
        return any(text in field.text() for field in user.window.findChildren(QLineEdit))

    user.command("Show Story")
    assert not is_anywhere(row.name)
    user.click("Reveal the Quickening")
    assert is_anywhere(row.name)
    user.type("Quickening", "Struck by a bell")
    assert user.document.quickening == Quickening(name="Struck by a bell", text=row.text)
    assert not user.sees("bell")
    user.command("Show Play")
    assert not is_anywhere("bell")
    user.command("Show Story")
    user.click("Reveal the Quickening")
    user.session.open_requested.emit(other.id)
    user.command("Show Story")
    assert not is_anywhere("Another secret")


def test_a_two_handed_weapon_offers_to_stow_the_shield(user):
    user.add(hero(gear=["longsword", "shield"]))
    user.command("Show Gear")
    user.click_cell("Inventory", 0, "In use")
    user.click_cell("Inventory", 0, "Item")
    user.click("Edit…")
    user.click("Takes both hands")
    user.click("Keep")
    user.click_cell("Inventory", 0, "In use")
    user.click("Stow Shield")
    assert [item.equipped for item in user.document.items] == [True, False]


def test_an_open_form_keeps_to_its_item_when_the_one_above_goes(user):
    user.add(hero(gear=["dagger", "sling", "longsword"]))
    user.command("Show Gear")
    user.click_cell("Inventory", 1, "Item")
    user.click("Edit…")
    user.workspace.apply("Elsewhere", [user.document.but(items=user.document.items[1:])])
    user.type("Name", "Old sling", enter=False)
    user.click("Keep")
    assert [item.name for item in user.document.items] == ["Old sling", "Longsword"]


def test_the_attack_key_follows_a_weapon_gained_since_the_sheet_opened(user):
    user.add(hero())
    user.command("Show Gear")
    user.type("Search the market", "sling", enter=False)
    user.click("Add for free")
    user.press("Ctrl+Shift+A")
    assert user.sees("Sling: ")


def test_every_documented_key_opens_its_own_action(user):
    user.add(hero(gear=["dagger"], dropglasses=1, hurt=2))
    user.click("My dice")
    attributes = ("VIGOR", "FINESSE", "WITS", "WILL")
    rolls = [f"{name} {kind}" for kind in ("check", "save") for name in attributes]
    for keys, title in {
        **{f"Alt+{digit}": title for digit, title in enumerate(rolls, start=1)},
        "Ctrl+Shift+A": "Attack with Dagger",
        "Ctrl+Shift+K": "Pluck",
        "Ctrl+T": "Take Hurt",
        "Ctrl+Shift+T": "Take Chill",
        "Ctrl+Shift+G": "Heal",
        "Ctrl+G": "Drink a dropglass",
        "Ctrl+R": "Rest",
    }.items():
        user.press(keys)
        assert user.session.runner.waiting.title == title
        user.click("Cancel")
    user.press("Ctrl+Shift+J")
    assert user.find("Quicken").isChecked()
    for keys, line in (("J", "Acts Out of Tick"), ("Shift+W", "A watch"), ("Shift+N", "New scene")):
        user.press(f"Ctrl+{keys}")
        assert user.sees(line)


def test_the_menu_and_the_palette_show_the_odds_as_they_are_set_up(user):
    user.add(hero(vigor=14))
    user.click("Advantage")
    user.press("Ctrl+K")
    user.keys("vigor check")
    assert "14 (91%)" in user.find("Commands").model().index(0, 0).data(Qt.AccessibleTextRole)
    user.press("Esc")
    user.press("Alt+P")
    play = user.front()
    rolls = next(each for each in play.actions() if each.iconText() == "Rolls")
    user.click_at(play, play.actionGeometry(rolls).center())
    user.qtbot.waitUntil(rolls.menu().isVisible)
    assert "VIGOR check 14 (91%)" in [each.iconText() for each in rolls.menu().actions()]
    play.close()


def test_an_award_is_banked_under_its_name(user):
    award = next(iter(RULES.grain_awards.values()))
    user.add(hero())
    user.command("Show Levels")
    user.pick("Bank an award", award.name)
    assert user.document.grains == award.grains
    assert user.sees(f"{award.name}: ")


def test_only_a_left_click_on_a_pip_changes_the_value(user):
    user.add(marcher())
    pips = user.find("Quick track")
    QTest.mouseClick(pips, Qt.MouseButton.RightButton, pos=QPoint(8, 16))
    assert pips.value() == 5
    user.click_at(pips, QPoint(8, 16))
    assert pips.value() == 1


def test_a_workings_card_is_headed_by_what_it_did(user):
    caster = hero("horologist", workings=workings("pin"))
    party = party_of(caster, workspace=user.workspace).add_foes("Ogre")
    party[0].do("cast", 4, spell="Pin", target="Ogre")
    user.settle()
    assert (user.result.verdict, user.result.attempt) == ("", "Casts Pin: aimed at Ogre")
    assert "No Backlash" in [step.detail for step in user.result.steps]
