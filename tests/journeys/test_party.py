"""A three-round fight in each game, with a restart midway and the player screen watching."""

import re

import pytest
from PySide6.QtWidgets import QApplication, QLineEdit

from stillpoint_desktop.games.pillars.character import GmQuestion
from stillpoint_desktop.games.pillars.gear import own_item
from stillpoint_desktop.games.stillpoint.character import Quickening
from stillpoint_desktop.ui.party.player_screen import PlayerScreen
from tests.games.pillars import playing
from tests.games.stillpoint.making import hero
from tests.journeys.gathering import amount, from_menu, gather, screen, write_in


def check_screen(user, heading, *secrets):
    """It agrees with the GM's page, and has none of these words."""
    view = screen().view
    acting = next(turn.name for turn in view.turns if turn.is_acting)
    assert user.page.fight.heading.text() == f"Round {view.round} · {acting}" == heading
    for member in view.members:
        for vital in member.vitals:
            shown = amount(user, f"{member.name}’s {vital.label}")
            assert shown.replace("−", "-") == str(vital.value)
    without_ids = re.sub(r"[0-9a-f]{32}", "", repr(view))
    assert not [word for word in secrets if word in without_ids]


def stutter(user, **faces):
    for name, face in faces.items():
        user.type(f"{name}’s Stutter*", str(face))


def add_condition(user, who, name):
    from_menu(user, f"More for {who}", "Harm", "Add a condition")
    user.type("Condition", name)
    user.click("Add it")


def next_turns(user, count):
    for _ in range(count):
        user.click("Next turn")


def test_a_stillpoint_fight_on_typed_dice(user, tmp_path):
    secrets = ("Born in a bell", "Wraith", "trapdoor", "37", "31")
    kit, born = ["longsword", "chain_shirt"], Quickening(name=secrets[0])
    names = ("Ada", "Bo", "Cy")
    gather(user, "STILLPOINT", *(hero(gear=kit, name=name, quickening=born) for name in names))
    write_in(user, "Add a paper player", {"Name": "Pim", "Grit": 7})
    write_in(user, "Add foes", {"Name": "Ogre", "Grit": 37, "Guard": 4})
    write_in(user, "Add foes", {"Name": "Wraith"}, ["Hidden"])
    user.command("Show Notes")
    user.type("GM’s notes", "A trapdoor", enter=False)
    user.command("Show Table")
    user.click("Player screen")
    user.command("Use my own dice")
    user.command("Let the app roll for foes")

    user.click("Start the fight")
    stutter(user, Ada=6, Bo=4, Cy=3, Pim=2, Ogre=5, Wraith=1)
    assert user.find("Attack").accessibleDescription().splitlines()[0] == "40%"  # 12 − 4
    user.click("Attack")
    user.type("Longsword on Ogre: your d20", "8")
    user.type("Damage: your d8", "6")
    assert (amount(user, "Ogre’s Grit"), screen().view.first_roll.figure) == ("31", "8")
    user.click("Next turn")
    user.click("Attack Pim")
    user.type("Attack on Pim: your d20", "9")
    user.type("Damage: your d4", "4")
    assert amount(user, "Pim’s Grit") == "3"
    check_screen(user, "Round 1 · Ogre", *secrets)
    user.command("Undo")
    assert screen().view.members[3].vitals[0].value == 7
    user.command("Redo")

    next_turns(user, 5)
    stutter(user, Ada=1, Bo=6, Cy=5, Pim=4, Ogre=3, Wraith=2)
    user.press("Ctrl+Return")
    user.restart()
    check_screen(user, "Round 2 · Cy", *secrets)

    from_menu(user, "More for Ada", "Fight", "Act Out of Tick")
    assert user.sees("Ada interrupts")
    assert amount(user, "Ada’s Quick") == "3"
    user.click("Attack")
    user.type("Longsword on Ogre: your d20", "20")
    assert (amount(user, "★ banked"), screen().view.trackers["Stillpoints"]) == ("1", "★ 1")
    add_condition(user, "Ogre", "Pinned")
    user.pick("Tempo", "TUMULT")
    next_turns(user, 6)
    stutter(user, Ada=6, Bo=1, Cy=1, Pim=1, Ogre=1, Wraith=1)
    user.type("The Tumult: your d6", "5")
    user.type(user.find("Bo’s Grit", QLineEdit), "-5")
    check_screen(user, "Round 3 · Ada", *secrets)
    assert "Surge" in screen().accessibleDescription()

    user.click("End the fight")
    user.answer_file_dialog(tmp_path / "recap.md")
    user.command("Export the recap…")
    user.click("Include the full log")
    user.click("Save…")
    recap = (tmp_path / "recap.md").read_text("utf-8")
    assert "**Ada**: Longsword on Ogre: hit for 6 (rolled 8)" in recap
    assert not [word for word in secrets if word in recap.partition("\n## ")[2]]
    from_menu(user, "More for Bo", "Open the sheet")
    assert user.page.model.values["grit"].value == 3


def test_a_pillars_fight_on_typed_dice(user):
    secrets = ("Lurker", "57", "48")
    axe, ugly = own_item(name="Axe", damage="2d6"), GmQuestion(id="looks", text="Ugly how?")
    gather(
        user,
        "Pillars",
        playing.hero(name="Ada", gear=(axe,), questions=(ugly,)),
        playing.hero(name="Bo", gear=(own_item(name="Mail", stops=2, equipped=True),)),
        playing.hero(22, name="Cy"),
    )
    write_in(user, "Add a paper player", {"Name": "Pim", "DEX": 9, "Fatigue": 6, "CON": 11})
    write_in(user, "Add foes", {"Name": "Troll", "Fatigue": 57, "DEX": 13, "Damage stopped": 1})
    write_in(user, "Add foes", {"Name": "Lurker", "DEX": 3}, ["Hidden"])
    user.command("Player screen")
    user.command("Use my own dice")
    user.command("Let the app roll for foes")

    user.click("Start the fight")
    user.click("Attack Cy")
    user.type("Weapon on Cy: your 3d6", "10")
    user.click("Take the hit")
    user.type("Damage: your d6", "4")
    user.click("Next turn")
    user.click("Attack")
    user.type("Axe on Troll: your 3d6", "1 1 2")
    user.type("Damage: your 2d6", "5")
    assert (amount(user, "Troll’s Fatigue"), amount(user, "Troll’s Body")) == ("48", "11")
    check_screen(user, "Round 1 · Ada", *secrets)

    next_turns(user, 5)
    assert [place.count for place in user.document.encounter.order][:4] == ["13", "12", "12", "11"]
    user.type(user.find("Pim’s Fatigue", QLineEdit), "-12")
    next_turns(user, 3)
    user.restart()
    check_screen(user, "Round 2 · Cy", *secrets)
    user.click("Next turn")
    user.click("Death save")
    user.type("Death save: your 3d6", "11")
    assert screen().view.first_roll.text == "Death save: holds on"

    next_turns(user, 6)
    user.click("Death save")
    user.type("Death save: your 3d6", "12")
    check_screen(user, "Round 3 · Pim", *secrets)
    assert screen().view.members[3].states == ("Dead",)
    from_menu(user, "More for Lurker", "Table", "Reveal")
    assert screen().view.turns[-1].name == "Lurker"

    user.command("Show Questions")
    user.click("Answer Ada’s question")
    user.type("The GM’s answer", "A broken nose")
    user.click("Note it down")
    assert user.sees("Nothing waits for your word.")


def test_a_members_sheet_shares_the_tempo_and_the_watch(user):
    gather(user, "STILLPOINT", hero(name="Ada", finesse=14), hero(name="Bo"))
    user.pick("Tempo", "DRAG")
    from_menu(user, "More for Ada", "Open the sheet")
    assert "Target Number: 11" in user.find("Pluck").accessibleDescription()
    user.pick("Zone", "RUSH")
    user.command("Pass a watch")
    user.click("Pass the watch")
    user.command("Go to the party")
    assert (user.document.tempo, user.document.watches_passed) == ("rush", 1)


def test_a_members_row_shows_the_odds_of_a_check_and_a_pluck_and_looks_up_a_condition(
    user, monkeypatch
):
    asked = []
    monkeypatch.setattr(user.window, "request_rule", asked.append)
    gather(user, "STILLPOINT", hero(name="Ada", finesse=14))
    from_menu(user, "More for Ada", "Rolls", "FINESSE check 14 (70%)")
    from_menu(user, "More for Ada", "Rolls", "Pluck")
    assert all(map(user.sees, ("Target Number 14", "Clean 55%")))
    add_condition(user, "Ada", "Pinned")
    from_menu(user, "More for Ada", "Look up Pinned")
    assert asked == ["conditions.pinned"]


def test_foes_come_from_the_rules_and_bad_dice_keep_the_dialog_open(user):
    gather(user, "STILLPOINT", hero(name="Ada"))
    user.click("Add foes")
    user.pick("Start from", "Glass Hound")
    user.type("How many", "2", enter=False)
    user.type("Damage", "d0", enter=False)
    user.click("Add")
    assert user.front() is not user.window
    user.type("Damage", "d4", enter=False)
    user.click("Add")
    assert [amount(user, f"Glass Hound {n}’s Grit") for n in (1, 2)] == ["3", "3"]
    from_menu(user, "More for Glass Hound 2", "Table", "Edit the stat block")
    user.type("Grit", "9", enter=False)
    user.click("Save")
    assert amount(user, "Glass Hound 2’s Grit") == "9"


@pytest.mark.parametrize("deleted", ["member", "party"])
def test_the_page_and_the_screen_outlive_a_deletion_and_follow_its_undo(user, deleted):
    ada = hero(name="Ada")
    gather(user, "STILLPOINT", ada)
    user.click("Start the fight")
    user.click("Player screen")
    before = screen().view
    user.workspace.apply("Delete", trashed=[ada.id if deleted == "member" else user.document.id])
    user.settle()
    assert not (screen().view and screen().view.members)
    if deleted == "member":
        assert "No longer in the library" in user.find("Open Ada").accessibleDescription()
    user.command("Undo")
    assert (screen().view, amount(user, "Ada’s Grit")) == (before, "8")
    screen().close()
    user.restart()
    assert not [w for w in QApplication.topLevelWidgets() if isinstance(w, PlayerScreen)]


def test_beside_a_members_sheet_the_tray_keeps_the_gms_secrets(user):
    def log():
        return "\n".join(each.in_words for each in user.results)

    ada = hero(gear=["longsword"], name="Ada")
    gather(user, "STILLPOINT", ada)
    party = user.document
    write_in(user, "Add foes", {"Name": "Ogre", "Grit": 87})
    write_in(user, "Add foes", {"Name": "Wraith"}, ["Hidden"])
    user.command("Use my own dice")
    user.session.open_requested.emit(ada.id)
    for grit, is_private in ((81, False), (75, True)):
        if is_private:
            user.click("Private")
        user.press("Ctrl+Shift+A")
        user.type("Longsword on Ogre: your d20", "8")
        user.type("Damage: your d8", "6")
        assert (user.result.verdict, user.result.lead.private) == ("Hit for 6", is_private)
        assert not re.search(f"87|{grit}|Wraith", log())
    user.type("Search the log", "87", enter=False)
    assert user.results == []
    user.session.open_requested.emit(party.id)
    assert "87 → 81" in log()


def test_a_score_that_a_pillars_foe_does_not_list_shows_as_the_ordinary_one(user):
    gather(user, "Pillars", playing.hero())
    user.click("Add foes")
    user.pick("Start from", "Hedge Wizard")
    listed, unlisted = (user.find(name, QLineEdit) for name in ("INT", "CHR"))
    assert (listed.text(), unlisted.text(), unlisted.placeholderText()) == ("13", "", "10")
    user.click(unlisted)
    user.press("Up")
    assert unlisted.text() == "11"
    user.click("Cancel")


def test_a_result_under_a_rules_page_keeps_the_gms_secrets_too(user):
    ada = hero(gear=["longsword"], name="Ada")
    gather(user, "STILLPOINT", ada)
    write_in(user, "Add foes", {"Name": "Ogre", "Grit": 87})
    user.command("Use my own dice")
    user.session.open_requested.emit(ada.id)
    user.press("F1")
    user.type("Search the rules", "attack")
    user.press("Ctrl+Shift+A")
    user.type("Longsword on Ogre: your d20", "8")
    user.type("Damage: your d8", "6")
    result = user.window.side.panel("Rules").playing.result
    assert result.isVisible()
    assert "hit for 6" in result.accessibleName()
    assert not re.search("87|81", result.accessibleName())
