import pytest
from PySide6.QtWidgets import QComboBox

from tests.games.playing import party_of
from tests.games.stillpoint.making import hero
from tests.journeys.gathering import from_menu


def face_foes(user):
    """Wren's longsword is at Attack Value 13, for d8+1."""
    wren = hero(name="Wren", vigor=14, gear=["longsword"])
    party = party_of(wren, workspace=user.workspace).add_foes(
        "Lurker", hidden=True, grit=4, guard=7
    )
    party.add_foes("Rat", grit=2, guard=0).add_foes("Ogre", grit=12, guard=4)
    user.session.open_requested.emit(wren.id)
    user.settle()
    return party


def grit_of_foes(party):
    return [party[name].values("grit")[0] for name in ("Lurker", "Rat", "Ogre")]


def target_number(user):
    return user.find("Attack with Longsword").question.target.value


def strike(user, to_hit, damage):
    user.click("Attack with Longsword")
    user.type("Longsword on*", to_hit)
    user.type("Damage*", damage)


def test_an_attack_from_the_sheet_wounds_the_chosen_foe_in_one_undo_step(user):
    party = face_foes(user)
    user.click("My dice")
    targets = user.find("Target", QComboBox)
    assert [targets.itemText(row) for row in range(targets.count())] == [
        "Against Rat",
        "Against Ogre",
        "Against someone else",
    ]
    user.pick("Target", "Ogre")
    user.click("Quicken")
    assert target_number(user) == 9
    strike(user, "15 9", "5")
    assert (grit_of_foes(party), user.document.quick_spent) == ([4, 2, 6], 1)
    user.workspace.undo()
    assert (grit_of_foes(party), user.document.quick_spent) == ([4, 2, 12], 0)


def test_the_aim_moves_on_when_a_foe_falls_and_a_guard_can_still_be_typed(user):
    face_foes(user)
    user.click("My dice")
    assert target_number(user) == 13
    strike(user, "5", "1")
    assert target_number(user) == 9
    user.pick("Target", "someone else")
    user.type("Their Guard", "2")
    assert target_number(user) == 11


def test_the_zone_follows_the_partys_tempo_and_its_undo(user):
    party = face_foes(user)
    party.do("set-tempo", tempo="drag")
    assert user.find("Pluck").question.target.value == 7
    user.workspace.undo()
    assert user.find("Pluck").question.target.value == 10


def test_a_partys_tempo_does_not_reach_someone_outside_it(user):
    face_foes(user).do("set-tempo", tempo="drag")
    user.add(hero())
    assert user.find("Pluck").question.target.value == 10


def test_a_hidden_foe_aimed_at_from_the_partys_page_is_not_the_sheets_target(user):
    party = face_foes(user)
    user.session.runner.set_up(party["Wren"].who, "target", party["Lurker"].id)
    assert (user.find("Target").currentText(), target_number(user)) == ("Against Rat", 13)
    user.window.commands.renew()
    assert not [each for each, _ in user.window.commands.entries() if "Lurker" in each.title]


def test_greed_is_the_partys_and_a_watch_ends_it(user):
    party = face_foes(user)
    party["Wren"].do("pluck", 5).do("pluck", 5)
    assert user.sees("Greed −4")
    user.click("Pass a watch")
    user.click("Pass the watch")
    assert user.sees("No greed")
    assert user.sees("Day 1, watch 2")


def test_a_members_sheet_runs_the_fight_and_counts_its_conditions_down(user):
    party = face_foes(user)
    from_menu(user, "Add a condition", "Another condition")
    user.type("Condition", "Pinned")
    user.type("Rounds (0*", "2", enter=False)
    user.click("Add it")
    assert user.sees("2 rounds left")
    user.command("Start the fight")
    for _ in party.order:
        user.command("Next turn")
    assert party.document.encounter.round == 2
    assert user.sees("1 round left")
    user.command("Add foes…")
    assert user.front().windowTitle() == "Add foes"
    user.click("Cancel")


@pytest.mark.parametrize("app_rolls", [True, False])
def test_the_stutter_asked_on_a_sheet_names_no_hidden_foe(user, app_rolls):
    face_foes(user)
    user.click("My dice")
    if not app_rolls:
        user.click("The app rolls for foes")
    user.command("Start the fight")
    assert (user.sees("Ogre"), user.sees("Lurker")) == (True, False)
    if not app_rolls:
        user.type("The GM’s Stutter*", "3")
    user.click("Set aside")
    assert not user.sees("Lurker")
    user.press("F7")
    user.click("Go back to it")
    assert user.find("Lurker’s Stutter*")


@pytest.mark.parametrize("vigor", [8, 14])
def test_real_dice_are_told_of_a_perfect_beats_second_die(user, vigor):
    user.add(hero(vigor=vigor, gear=["longsword"]))
    user.click("My dice")
    user.click("Attack with Longsword")
    user.type("Longsword: your*", "1")
    assert user.find("Damage: your*").placeholderText() == "My 2d8"


def test_a_cancelled_stutter_has_the_hidden_foes_die_only_on_the_partys_page(user):
    face_foes(user)
    user.click("My dice")
    user.command("Start the fight")
    user.click("Cancel")
    assert (user.sees("Ogre’s Stutter"), user.sees("Lurker")) == (True, False)
    user.press("F7")
    assert user.sees("Lurker’s Stutter")
