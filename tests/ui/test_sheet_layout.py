"""What a sheet shows without scrolling on a laptop, and how its header tells a state."""

from random import Random

import pytest
from PySide6.QtCore import QPoint

from stillpoint_desktop.games.game import Wishes
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.rules.layers import RuleSet
from stillpoint_desktop.ui.theme.icons import drawing
from tests.games.playing import party_of
from tests.journeys.furnishing import FURNISH
from tests.ui.made import marcher, soldier


def follower_of(calling, level=1):
    wishes = Wishes("Ilse", (12, 12, 16, 14), {"calling": calling, "level": level})
    return game_named("stillpoint").generate(RuleSet(), wishes, Random(1))


def is_in_view(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def test_a_new_characters_play_tab_needs_no_scrolling(user):
    user.window.resize(1366, 744)  # under a title bar
    for character in (*map(follower_of, ("marcher", "horologist", "warden")), soldier()):
        user.add(character)
        user.settle()
        assert all(map(is_in_view, user.find_all("Quicken")))
        assert user.page.header.height() <= 768 / 4
        assert user.page.scroller.verticalScrollBar().maximum() == 0


def test_at_level_ten_every_kind_of_action_is_in_view(user):
    user.add(follower_of("horologist", 10))
    user.settle()
    for name in ("Attack with *", "WILL save", "Use Marginal Notes", "Cast *", "Pluck", "Rest"):
        assert {is_in_view(each) for each in user.find_all(name)} == {True}, name
    user.click("Cast Pin")
    assert user.document.quick_spent > 0


def test_with_large_text_the_header_still_takes_a_quarter_at_most(user):
    user.add(follower_of("horologist", 10))
    for _ in range(3):
        user.command("Larger text")
    for character in (follower_of("horologist", 10), soldier()):
        user.add(character)
        user.qtbot.waitUntil(lambda: user.page.header.height() <= 768 / 4)
    assert is_in_view(user.find("Armour*"))


def test_magic_says_its_cost_and_effect_on_its_button(user):
    user.add(follower_of("horologist", 10))
    tile = user.find("Cast Rust and Ruin")
    assert user.sees("2 Quick", tile)
    assert user.sees("One foe takes 2d6 Hurt", tile)


def test_a_soldier_rolls_a_skill_from_play_and_its_odds_follow_each_wound(user):
    marta = soldier()
    user.add(marta)
    roll = user.find("Roll Medic")
    fit, most = roll.target.value, user.page.model.values["fatigue_max"].value
    user.click(roll)
    assert "Medic" in user.result.attempt
    for fatigue, penalty in ((most - 1, 0), (most // 2, 1), (6, 1), (5, 2), (most, 0)):
        user.type("Fatigue", str(fatigue))
        assert roll.target.value == fit - penalty
    user.type("Modifier", "2")
    assert roll.target.value == fit + 2


def test_a_pillars_mage_has_spells_on_the_play_tab(user):
    user.add(FURNISH["pillars"](soldier(), "Ember"))
    assert is_in_view(user.find("Cast Ember*"))


@pytest.mark.parametrize(("make", "way_in"), [(marcher, "Add a Working"), (soldier, "Join a *")])
def test_someone_without_magic_has_no_tab_for_it_but_can_gain_some(user, make, way_in):
    user.add(make())
    bar = user.page.tab_bar
    assert "Magic" not in [bar.tabText(n) for n in range(bar.count()) if bar.isTabVisible(n)]
    user.click("Add magic")
    assert user.find_all(way_in)


def test_the_header_frosts_over_and_names_a_grave_state(user):
    user.add(marcher())
    header = user.page.header
    user.type("Hush", "5")
    assert (header.plight.name, header.plight.frost) == ("", 0.5)
    user.type("Grit", "0")
    assert header.state.text() == "Down"


def test_the_turn_is_passed_from_the_sheet(user):
    wren = marcher()
    party = party_of(wren, workspace=user.workspace).add_foes("Ogre", grit=12, guard=4)
    user.session.open_requested.emit(wren.id)
    user.settle()
    assert not user.find_all("Next turn")
    user.command("Start the fight")
    words = {"Wren Ashfall": "Your turn", "Ogre": "Ogre’s turn"}
    first = party.acting
    assert user.sees("ROUND 1")
    assert user.sees(words[first], user.page)
    user.click("Next turn")
    assert party.acting != first
    assert user.sees(words[party.acting], user.page)


def test_a_wide_window_keeps_play_beside_another_tab(user):
    user.add(marcher())
    user.window.showNormal()
    for width, has_two in ((1920, True), (1366, False)):
        user.window.resize(width, 768)
        user.settle()
        user.add(marcher())
        user.settle()
        assert user.find_all("Attack with *")
        assert bool(user.find_all("Notes")) == has_two


def test_a_wide_window_has_the_shop_beside_the_pack_and_the_tabs_stay_put(user):
    user.add(marcher())
    user.window.showNormal()
    for width in (1920, 1366):
        user.window.resize(width, 768)
        user.command("Show Play")
        bar = user.page.tab_bar
        before = bar.mapTo(user.window, QPoint())
        user.click_tab(bar, 1)
        pack, shop = (user.find(name) for name in ("Inventory", "Goods for sale"))
        assert (
            shop.mapTo(user.window, QPoint()).x()
            > pack.mapTo(user.window, pack.rect().topRight()).x()
        )
        assert bar.mapTo(user.window, QPoint()) == before


def test_each_calling_track_and_school_has_an_emblem(qtbot):
    stillpoint, pillars = (game_named(each).rules() for each in ("stillpoint", "pillars"))
    emblems = drawing("emblems", "quick")
    wanted = (*stillpoint.callings, *pillars.tracks, *pillars.schools)
    assert [each for each in wanted if not emblems.elementExists(each)] == []
