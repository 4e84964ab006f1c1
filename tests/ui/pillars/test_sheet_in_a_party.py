import pytest
from PySide6.QtWidgets import QLabel

from tests.games.pillars.playing import SWORD, hero
from tests.games.playing import party_of


@pytest.fixture
def party(user):
    """Marta has hit the Wolf with an 8, and it is offered the parry."""
    marta = hero(gear=[SWORD]).but(name="Marta")
    party = party_of(marta, workspace=user.workspace).add_foes("Lurker", hidden=True)
    party.add_foes("Bandit").add_foes("Wolf")
    user.session.open_requested.emit(marta.id)
    user.settle()
    user.command("Start the fight")
    user.click("My dice")
    user.click("The app rolls for foes")
    assert user.find("Target").findText("Against Lurker") == -1
    user.pick("Target", "Wolf")
    user.click("Attack: Longsword")
    user.type("Longsword on Wolf: your 3d6", "8")
    return party


def test_a_parried_attack_is_headlined_as_parried_everywhere(user, party, monkeypatch):
    spoken = []
    monkeypatch.setattr("stillpoint_desktop.ui.tray.tray.announce", lambda _, t: spoken.append(t))
    user.click("Parry", user.prompt)
    user.type("Parry: your 3d6", "7")
    assert (user.result.verdict, user.result.attempt) == ("Parried", "Longsword on Wolf")
    assert user.result.lead.text == "Longsword on Wolf: parried"
    assert spoken[-1].startswith("Longsword on Wolf: parried")


def test_a_hit_waits_through_other_actions_and_pages_until_it_is_finished(user, party):
    before, acting = party["Wolf"].values("fatigue")[0], party.acting
    user.command("Next turn")
    assert ("Finish or cancel" in user.toast, party.acting) == (True, acting)
    user.click("Attack: Longsword")
    user.add(hero())
    user.click(user.find("Name"))
    user.press("Esc")
    user.click("Go back to it")
    user.click("Take the hit")
    user.type("Damage: your 2d6", "3 4")
    assert party["Wolf"].values("fatigue") == [before - 7]


def test_a_cancelled_hit_is_logged_with_its_dice(user, party):
    user.click("Cancel")
    assert user.sees("Cancelled: Attack with Longsword")
    assert user.sees("Longsword on Wolf: 8")


def test_a_foes_parry_has_its_numbers_only_on_the_partys_page(user, party):
    def shows_odds():
        return any("%" in each.text() for each in user.prompt.findChildren(QLabel))

    assert not shows_odds()
    user.click("Parry", user.prompt)
    assert not shows_odds()
    user.press("F7")
    user.click("Go back to it")
    assert shows_odds()


def test_what_a_hidden_foe_began_waits_for_the_partys_page(user, party):
    user.click("Cancel")
    marta = user.document.id
    user.press("F7")
    user.session.perform(party["Lurker"].request("attack", target=marta))
    user.type("Weapon on Marta: your 3d6", "8")
    user.session.open_requested.emit(marta)
    user.settle()
    user.click("Attack: Longsword")
    assert (user.document.id, user.sees("Lurker"), user.find_all("Cancel")) == (marta, False, [])
    user.press("F6")
    assert (user.document.kind, user.sees("Lurker", user.prompt)) == ("party", True)


def test_a_hidden_foes_death_save_is_for_the_gm_on_a_sheet(user, party):
    user.click("Cancel")
    (most,) = party["Lurker"].values("fatigue_max")
    party["Lurker"].do("damage", amount=2 * most)
    party["Marta"].do("take-turn")
    user.press("Ctrl+Return")
    assert (user.sees("For the GM"), user.sees("dying"), user.sees("Lurker")) == (
        True,
        False,
        False,
    )


def test_a_card_tells_a_new_wound_state_once(user, party):
    user.click("Cancel")
    user.type("Fatigue", "0")
    assert user.result.in_words.count("Unconscious") == 1
