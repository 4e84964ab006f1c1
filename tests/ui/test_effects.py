"""Playing with effects: chips, pips, ticks and offers."""

import re

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QAbstractButton

from stillpoint_desktop.cli.main import main
from stillpoint_desktop.games.play.requests import Request
from stillpoint_desktop.rules.events import Event, headline_parts
from stillpoint_desktop.ui.tray.offers import Offers
from stillpoint_desktop.ui.widgets.dice import DiceStrip
from tests.games.playing import alone, party_of
from tests.games.stillpoint.making import hero
from tests.journeys.gathering import choose, from_menu, screen
from tests.ui.made import marcher, soldier


def show(user, sender):
    user.session.open_requested.emit(sender.id)
    user.settle()
    return sender


def chip(user, name):
    return user.find(name, QAbstractButton)


def note_on(user, name):
    return chip(user, name).accessibleDescription()


@pytest.mark.parametrize("made", [marcher, soldier])
def test_a_quick_effect_is_a_term_that_is_ignored_extended_counted_down_and_ended(user, made):
    def target():
        return user.find("Attack*", QAbstractButton).question.target

    user.add(made())
    usual, name = target().value, "−2 to attacks"
    from_menu(user, "Add a condition", "A quick effect")
    user.pick("On", "Attacks")
    user.type("Amount", "-2")
    user.type("How many", "3", enter=False)
    user.click("Apply it")
    assert (target().value, note_on(user, name)) == (usual - 2, "3 rounds")
    assert name in [term.label for term in target().terms]
    user.click(name)
    choose(user, "Ignore it")
    assert (target().value, note_on(user, name)) == (usual, "3 rounds, ignored")
    for title in ("Apply it again", "One more round"):
        user.click(name)
        choose(user, title)
    assert note_on(user, name) == "4 rounds"
    user.click("Count a round")
    assert note_on(user, name) == "3 rounds"
    user.click_at(chip(user, name), QPoint(chip(user, name).width() - 12, 16))
    assert (user.document.conditions, target().value) == ((), usual)


def test_a_cleared_tick_leaves_an_effect_out_of_one_roll(user):
    user.add(hero(finesse=10))
    from_menu(user, "Add a condition", "Blinded")
    check, tick = user.find("FINESSE check"), user.find("Count Blinded in the next roll")
    assert check.question.chance == pytest.approx(0.25)
    user.click(tick)
    assert check.question.chance == pytest.approx(0.5)
    user.click(check)
    assert (tick.isChecked(), check.question.chance) == (True, pytest.approx(0.25))


def test_a_feature_is_used_from_its_chip_and_a_pip_gives_the_use_back(user):
    wren = alone(hero(level=3, quick_spent=2), user.workspace)
    show(user, wren.do("learn", name="features.earned_in_blood"))
    user.click("Use Earned in Blood")
    assert (user.document.quick_spent, note_on(user, "Use Earned in Blood")) == (1, "○")
    user.command("Show Features")
    assert user.sees("Once a fight, when I fell a foe: regain 1 Quick")
    user.click(user.find("Uses of Earned in Blood"))
    user.command("Show Play")
    assert note_on(user, "Use Earned in Blood") == "●"


def test_offers_stand_with_the_result_until_the_next_action_or_undo(user):
    wardens = [hero("warden", name=name, level=3) for name in ("Odile", "Bram")]
    party = party_of(hero(name="Wren"), *wardens, workspace=user.workspace)
    for name in ("Odile", "Bram"):
        party[name].do("learn", name="features.shoulder_the_cold")
    show(user, party["Wren"])
    user.click("Chill")
    offers = user.window.findChild(Offers)
    assert len(user.find_all("Use Shoulder the Cold", within=offers)) == 2
    assert user.session.runner.waiting is None
    user.click("Undo")
    assert not offers.isVisible()
    user.click("Chill")
    user.click("Use Shoulder the Cold", offers)
    assert [party[name].values("hush") for name in ("Wren", "Odile")] == [[0], [1]]
    assert [x for _, x in user.session.follow_ups if x.undoes_harm_to == party["Wren"].who.id] == []
    user.click("Lower Quick")
    assert not offers.isVisible()


def test_taking_an_offer_leaves_those_about_other_harm(user):
    party = party_of(hero(name="Wren"), hero(name="Bram"), workspace=user.workspace)
    for name in ("Wren", "Bram"):
        party[name].do("track", tracker="salt", change=3)
    show(user, party["Wren"])
    arguments = {"does": "gain", "on": "hush", "who": "Wren,Bram"}
    user.session.perform(Request(party.who, "effect", arguments))
    user.click("Apply it")
    offers = user.window.findChild(Offers)
    for left in (2, 1):
        assert len(user.find_all("Use salt", within=offers)) == left
        user.click("Use salt", offers)
        user.click("Use a dose")
    assert [party[name].values("hush") for name in ("Wren", "Bram")] == [[0], [0]]
    assert not offers.isVisible()


def test_offers_beyond_the_first_two_are_in_a_menu(user):
    names = ("Wren", "Bram", "Odile", "Tam")
    party = party_of(*(hero(name=name) for name in names), workspace=user.workspace)
    for name in names:
        party[name].do("track", tracker="salt", change=3)
    show(user, party)
    user.session.perform(
        Request(party.who, "effect", {"does": "gain", "on": "hush", "who": ",".join(names)})
    )
    user.click("Apply it")
    assert len(user.find_all("Use salt", within=user.window.findChild(Offers))) == 2
    from_menu(user, "2 more offers", user.session.follow_ups[-1][0])
    user.click("Use a dose")
    assert [party[name].values("hush") for name in names] == [[1], [1], [1], [0]]


def test_a_sheet_offers_a_feature_of_its_calling_that_it_lacks(user):
    echo = hero("echo", name="Wren", features=())
    party = party_of(echo, workspace=user.workspace)
    show(user, party["Wren"])
    user.command("Show Features")
    user.click("Take Slow Burning")
    assert [each.name for each in party["Wren"].combatant.features().values()] == ["Slow Burning"]
    assert user.find_all("Take Half Claimed")
    assert not user.find_all("Take Slow Burning")


def test_an_entrys_form_grows_for_pickers_that_wrap(user):
    party = party_of(hero(name="Wren"), workspace=user.workspace)
    show(user, party["Wren"])
    user.command("Show Features")
    user.pick("Add a feature", "My own")
    user.click("Add an effect")
    user.pick("When", "When I am harmed")
    (field,) = user.find_all("Only if")
    assert field.visibleRegion().boundingRect().size() == field.size()


def test_the_tray_tells_in_one_line_what_befell_several(user):
    party = party_of(hero(name="Wren"), hero(name="Bram"), workspace=user.workspace)
    show(user, party["Wren"])
    user.session.perform(Request(party.who, "effect", {"who": "Wren,Bram", "name": "Lucky"}))
    user.click("Apply it")
    (line,) = (step.text for step in user.result.steps)
    assert re.search("Wren.* and .*Bram.*: Lucky, for 1 round", line)


def test_a_foes_row_takes_a_condition_and_uses_a_feature_and_players_see_only_the_first(user):
    mend = {"when": "used", "does": "gain", "on": "grit", "amount": 3}
    features = {"knit": {"name": "Knit", "uses": 2, "per": "fight", "effects": {"main": mend}}}
    party = party_of(hero(name="Wren"), workspace=user.workspace)
    party.add_foes("Troll", grit=12, own_features=features)["Troll"].do("damage", amount=5)
    show(user, party)
    user.click("Start the fight")
    from_menu(user, "Add a condition to Troll", "Shaken")
    assert note_on(user, "Shaken*") == "next roll"
    user.click("Open Troll")
    user.click("Use Knit")
    assert (party["Troll"].values("grit"), note_on(user, "Use Knit")) == ([10], "●○")
    user.click("Player screen")
    assert "Shaken\xa0◇ (next roll)" in next(t.states for t in screen().view.turns if t.is_foe)
    assert "●" not in repr(screen().view)


def test_magic_takes_one_click_for_its_target_and_marks_them(user):
    party = party_of(hero("warden", name="Odile"), hero(name="Wren"), workspace=user.workspace)
    party["Odile"].do("learn", name="tendings.stand_behind_me")
    show(user, party)
    from_menu(user, "More for Odile", "Magic", "Cast Stand Behind Me")
    user.click("Wren")
    assert user.find_all(
        "Stand Behind Me*", QAbstractButton, user.find("Wren", within=user.page.seats)
    )


def test_a_group_save_is_one_form(user):
    heroes = [hero(name=name) for name in ("Wren", "Odile", "Bram")]
    show(user, party_of(*heroes, workspace=user.workspace))
    user.click("My dice")
    user.click("Group save")
    user.click("WILL")
    user.click("Bram")
    user.click("Roll the saves")
    user.type("Wren: WILL*", "19")
    user.type("Odile: WILL*", "2")
    assert user.sees("WILL save: Wren fails")


def test_three_clicks_hurt_or_mark_the_whole_party_or_pass_a_watch(user):
    party = party_of(hero(name="Wren"), hero(name="Odile"), workspace=user.workspace)
    show(user, party)
    for name in ("Group damage", "Apply it", "Group condition", "Blinded", "Apply it"):
        user.click(name)
    for name in ("Wren", "Odile"):
        assert (party[name].sheet.hurt, party[name].sheet.conditions[0].name) == (1, "Blinded")
    for name in ("Pass a watch", "Tend the wounded", "Pass the watch"):
        user.click(name)
    assert (party.document.watches_passed, party["Odile"].sheet.hurt) == (1, 0)


def test_beside_real_dice_the_app_rolls_for_foes_until_told_not_to(user):
    party = party_of(hero(name="Wren"), workspace=user.workspace).add_foes("Ogre")
    show(user, party)

    def left_to_type():
        user.click("Start the fight")
        asked = user.session.runner.waiting.asked
        user.click("Cancel")
        return [party.state.find(each.question.asked_of).name for each in asked if not each.answer]

    user.click("My dice")
    assert left_to_type() == ["Wren"]
    user.click("The app rolls for foes")
    user.restart()
    assert left_to_type() == ["Wren", "Ogre"]


def test_the_result_card_follows_the_command_line(user, monkeypatch, qtbot):
    user.add(marcher())
    user.click("Lower Quick")
    user.restart()
    monkeypatch.setenv("STILLPOINT_HOME", str(user.home))
    assert main(["do", "Wren Ashfall", "damage", "amount=3"]) == 0
    user.session.look_for_outside_changes()
    qtbot.waitUntil(lambda: user.sees("3 Hurt"))


def test_three_dice_stay_whole_in_the_prompt(user):
    party = party_of(soldier(), workspace=user.workspace).add_foes("Bandit")
    show(user, party)
    user.click("My dice")
    user.click("Attack")
    user.keys("3 3 3\n")
    strip = user.find("Dice: 3, 3, 3", DiceStrip)
    assert strip.width() >= 3 * 24


@pytest.mark.parametrize(
    ("verdict", "text", "shown"),
    [
        ("Hit for 1", "Mace on Rat: hit for 1", ("Hit for 1", "", "Mace on Rat")),
        ("Hit for 2", "Claw: hit for 2 Chill, Still", ("Hit for 2 Chill", "Still", "Claw")),
        ("Miss", "Mace on Rat: miss", ("Miss", "", "Mace on Rat")),
    ],
)
def test_a_headline_gives_its_verdict_once(verdict, text, shown):
    assert headline_parts(Event(kind="outcome", text=text, verdict=verdict)) == shown


def test_a_helpful_mark_is_told_apart_and_its_tick_for_saves_is_not_under_the_attack(user):
    party = party_of(hero("warden", name="Odile"), workspace=user.workspace)
    party["Odile"].do("learn", name="tendings.hearth_circle").do("cast", spell="Hearth Circle")
    party["Odile"].do("condition", name="Blinded")
    show(user, party.add_foes("Troll", grit=12))
    user.click("Start the fight")
    assert "helpful" in note_on(user, "Hearth Circle*")
    assert "helpful" not in note_on(user, "Blinded*")
    assert not user.find_all("Count Hearth Circle in the next roll")
    user.click("Player screen")
    assert screen().view.members[0].helpful[0].startswith("Hearth Circle")


def test_the_player_screen_has_room_for_several_conditions_and_a_long_tumult(user, monkeypatch):
    party = party_of(*(hero(name=name) for name in "ABCDE"), workspace=user.workspace)
    names = ("Blinded", "Bleeding", "Shaken")
    for name in names:
        party["A"].do("condition", name=name)
    show(user, party.add_foes("Troll", grit=12))
    user.click("Start the fight")
    omen, now = "A wind from nowhere takes the warmth of all. " * 4, user.document
    user.workspace.apply("Tumult", [now.but(encounter=now.encounter.but(omen=omen.strip()))])
    user.click("Player screen")
    shown, drawn = screen(), []
    with monkeypatch.context() as patch:
        patch.setattr(QPainter, "drawText", lambda *arguments: drawn.append(arguments[-1]))
        shown.grab()
    assert omen.strip() in drawn
    assert all(any(text.startswith(name) for text in drawn) for name in names)
