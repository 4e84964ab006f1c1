"""Preparing an evening, and playing it after a restart, with the players kept in the dark."""

import pytest

from stillpoint_desktop.exchange.recap import recap_of
from stillpoint_desktop.games.play.loot import carried_on
from stillpoint_desktop.library.parties import view_for_players
from tests.games.pillars import playing
from tests.games.playing import party_of
from tests.games.stillpoint.making import wren
from tests.journeys.gathering import amount, from_menu, gather, screen, write_in
from tests.secrets.planted import markers_in

GAMES = {
    "STILLPOINT": (wren, "Lurcher", "Glass Hound", "Grit", "Still-coin", "grains"),
    "Pillars": (playing.hero, "Footpad", "Lean Wolf", "Fatigue", "Coin", "unspent_points"),
}


def show_tab(user, title):
    user.command(f"Show {title}")


def prepare(user, name, foes, loot=(), award=0):
    user.click("Prepare a new scene")
    user.keys(name)
    user.type("Notes on the scene", "Zqplan", enter=False)
    for foe in foes:
        user.pick("Add a foe", foe)
    for what, count in loot:
        user.type("How much loot", str(count))
        user.type("Loot to add", what)
    user.type("Award for each", str(award))


@pytest.mark.parametrize("game", GAMES)
def test_two_scenes_and_an_npc_are_prepared_played_and_shared_out(user, game):
    make, common, lurking, vital, coin, growth = GAMES[game]
    ada, bo = make().but(name="Ada"), make().but(name="Bo")

    def heard():
        assert screen().isVisible()
        told = "".join(recap_of(user.workspace, party, with_log=each) for each in (False, True))
        told += repr(view_for_players(user.workspace, party))
        assert not markers_in(told)
        assert lurking not in told
        return told

    user.command(f"New {game} foe or NPC…")
    user.click("Add to the bestiary")
    user.type("Name", "Ferrywoman", enter=False)
    user.type("GM’s notes", "Zqmotive", enter=False)
    user.type(vital, "47")
    user.click("A named individual")
    gather(user, game, ada, bo)
    party, logged = user.document.id, len(list(user.workspace.log.standing()))
    show_tab(user, "Scenes")
    prepare(user, "Zqford", [common, common, lurking, "Ferrywoman"], [(coin, 10)], 3)
    user.click(f"Hidden: {lurking}")
    prepare(user, "Zqmill", ["Ferrywoman"], [("Silver bell", 1)])
    assert len(list(user.workspace.log.standing())) == logged
    assert len(user.document.seats) == 2

    user.restart()
    user.command("Player screen")
    user.type(f"Ada’s {vital}", "-1")
    before_the_start = heard()
    assert not any(word in before_the_start for word in (common, "Ferrywoman", "Silver bell"))
    show_tab(user, "Scenes")
    user.click("Start the scene")
    names = [seat.name for seat in user.document.seats if seat.is_foe]
    assert names == [f"{common} 1", f"{common} 2", lurking, "Ferrywoman"]
    user.click("Keep the notes open")
    assert user.find("Notes on the scene").text() == "Zqplan"
    user.click("Start the fight")
    user.type(f"Ferrywoman’s {vital}", "-5")
    assert "Ferrywoman" in heard()
    user.click("End the fight")
    assert len(user.document.seats) == 2
    user.click("Take the loot")
    user.click("Give the award")
    assert "Silver bell" not in heard()

    show_tab(user, "Scenes")
    user.click_cell(user.find("Prepared scenes"), 1)
    user.click("Start the scene")
    assert amount(user, f"Ferrywoman’s {vital}") == "42"
    user.click("Start the fight")
    heard()
    user.click("Break off")
    assert user.document.seats[-1].name == "Ferrywoman"
    user.click("Take the loot")
    assert "Silver bell" in heard()
    show_tab(user, "Stash")
    user.click("Share out…")
    user.click("Share it out")
    heard()
    stash = user.document.stash
    assert (stash.supplies, [item.name for item in stash.items]) == ({}, ["Silver bell"])
    for before in (ada, bo):
        after = user.workspace.document(before.id)
        assert getattr(after, growth) == getattr(before, growth) + 3
        assert after.coin == before.coin + 5


def test_a_foe_kept_from_the_table_comes_back_wounded(user):
    gather(user, "STILLPOINT", wren())
    write_in(user, "Add foes", {"Name": "Ogre", "Grit": 9})
    user.type("Ogre’s Grit", "-4")
    from_menu(user, "More for Ogre", "Keep in the bestiary")
    from_menu(user, "More for Ogre", "Remove")
    user.click("Add foes")
    user.pick("Start from", "Ogre")
    user.click("Add")
    assert amount(user, "Ogre’s Grit") == "5"
    from_menu(user, "More for Ogre", "Open in the bestiary")
    user.type("Grit", "12")
    assert user.sees("8 / 12")
    user.command("Undo")
    assert amount(user, "Grit") == "9"


@pytest.mark.parametrize("game", GAMES)
def test_each_copy_of_a_foe_has_its_gear(user, game):
    user.command(f"New {game} foe or NPC…")
    user.click("Add to the bestiary")
    user.type("Name", "Tollman", enter=False)
    user.click_tab(bar := user.find("Parts of the stat block"), bar.count() - 1)
    for what in ("7 coins", "Brass key"):
        user.type("Loot to add", what)
    gather(user, game, GAMES[game][0]())
    show_tab(user, "Scenes")
    user.click("Prepare a new scene")
    user.keys("Toll\tA rope")
    assert (user.document.scenes[0].notes, user.document.running_scene) == ("A rope", "")
    for _ in range(2):
        user.pick("Add a foe", "Tollman")
    user.click("Start the scene")
    for seat in user.document.seats[1:3]:
        loot = carried_on(user.document.game, seat.sheet)
        assert (loot.supplies, [item.name for item in loot.items]) == ({"coin": 7}, ["Brass key"])
    assert len(user.document.seats) == 3
    show_tab(user, "Stash")
    user.click("Add…")
    user.keys("Coin\t103")
    user.click("Add it")
    assert user.document.stash.supplies == {"coin": 103}


def test_a_long_scene_keeps_its_name_whole_and_out_of_the_way_of_keys(user):
    foes = [{"foe": each} for each in ("lurcher", "glass_hound", "last_sentry", "regulator")]
    scene = {"name": "Ford", "foes": foes, "loot": {"supplies": {"salt": 2, "coin": 3}}}
    user.session.open_requested.emit(party_of(wren(), workspace=user.workspace, scenes=[scene]).id)
    user.settle()
    user.press("Ctrl+2")
    name = user.find("Name of the scene")
    assert name.height() >= name.fontMetrics().height()
    for row, heir in (("Lurcher", "Add a foe"), ("Salt*", "Loot to add")):
        user.click(f"Take out {row}")
        assert user.find(heir).hasFocus()
