from functools import partial

from PySide6.QtWidgets import QComboBox
from stillpoint_desktop.games.table import seating
from stillpoint_desktop.games.table.sitting import Sitting

from stillpoint_desktop.games.stillpoint.party import StillpointParty, tickwarden
from stillpoint_desktop.library.parties import deed_of, sitting_of
from tests.games.stillpoint.making import hero


def face_foes(user):
    """Wren's longsword is at Attack Value 13, for d8+1."""
    wren = hero(name="Wren", vigor=14, gear=["longsword"])
    scene = Sitting(StillpointParty(), {wren.id: wren})
    seating.join(scene, [wren])
    seating.add_foes(scene, "Lurker", {}, is_hidden=True)
    seating.add_foes(scene, "Rat", {"grit": 2, "guard": 0})
    seating.add_foes(scene, "Ogre", {"grit": 12, "guard": 4})
    user.add(wren, scene.party)
    return scene.party.id


def grit_of_foes(user, party_id):
    return [actor.values["grit"].value for actor in sitting_of(user.workspace, party_id).actors[1:]]


def target_number(user):
    return user.find("Attack with Longsword").question.target.value


def strike(user, to_hit, damage):
    user.click("Attack with Longsword")
    user.type("Longsword on*", to_hit)
    user.type("Damage*", damage)


def test_an_attack_from_the_sheet_wounds_the_chosen_foe_in_one_undo_step(user):
    party_id = face_foes(user)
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
    assert (grit_of_foes(user, party_id), user.document.quick_spent) == ([4, 2, 6], 1)
    user.workspace.undo()
    assert (grit_of_foes(user, party_id), user.document.quick_spent) == ([4, 2, 12], 0)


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
    party_id = face_foes(user)
    drag = deed_of(user.workspace, party_id, partial(tickwarden.set_tempo, key="drag"))
    user.session.performer.perform("Tempo", drag)
    assert user.find("Pluck").question.target.value == 7
    user.workspace.undo()
    assert user.find("Pluck").question.target.value == 10
