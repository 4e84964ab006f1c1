import pytest

from stillpoint_desktop.app.runner import ActionRunner
from stillpoint_desktop.app.unattended import GivenDice
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.play.player_view import concerns
from stillpoint_desktop.games.play.requests import Request, Who
from stillpoint_desktop.library.parties import view_for_players
from stillpoint_desktop.rules.questions import Answer
from tests.games.pillars import playing as pillars
from tests.games.playing import alone, party_of
from tests.games.stillpoint.making import hero, wren


def against_a_wolf(workspace):
    party = party_of(pillars.hero(gear=[pillars.SWORD]), workspace=workspace)
    return party.add_foes("Wolf").do("start-fight")


def latest(workspace):
    return next(iter(workspace.log.newest())).events


def test_a_twenty_from_a_members_own_sheet_banks_a_star_in_the_same_undo_step(workspace):
    party = party_of(hero(), workspace=workspace)
    runner = ActionRunner(workspace, GivenDice([20]))
    runner.perform(Request(Who(party[0].id), "check", {"attribute": "will"}))
    assert party.document.stars == 1
    workspace.undo()
    assert party.document.stars == 0


def test_a_members_own_sheet_attacks_the_partys_foe_and_rolled_dice_are_never_replaced(workspace):
    party, runner = against_a_wolf(workspace), ActionRunner(workspace, GivenDice([3, 3, 2, 4, 5]))
    attack = Request(Who(party["Marta"].id), "attack")
    runner.perform(attack)
    waiting = runner.waiting
    assert (waiting.rolls, waiting.question.key) == (["Longsword on Wolf: 8"], "parry")
    for other in (party.request("next-turn"), attack):
        with pytest.raises(UserError, match="Dice were rolled for “Attack”"):
            runner.perform(other)
    assert (runner.waiting, party.acting) == (waiting, "Marta")
    runner.answer({"parry": Answer(value="no")})
    assert (runner.waiting, party["Wolf"].vitals) == (None, [21, 20])


def test_cancelled_dice_are_logged_for_that_party_and_change_nothing(workspace):
    party, runner = against_a_wolf(workspace), ActionRunner(workspace, GivenDice([3, 3, 2]))
    before = party.document
    runner.perform(party["Marta"].request("attack"))
    runner.cancel()
    (event,) = latest(workspace)
    assert (event.who, event.text, event.detail) == (
        "Marta",
        "Cancelled: Attack",
        "Longsword on Wolf: 8",
    )
    assert concerns(before, event)
    assert (party.document, runner.waiting) == (before, None)


def test_a_form_with_no_dice_rolled_gives_way(workspace):
    who, runner = alone(hero(), workspace), ActionRunner(workspace)
    runner.perform(who.request("heal"))
    runner.perform(who.request("damage"))
    runner.answer({"amount": Answer(value=3)})
    assert (who.values("grit"), runner.waiting) == ([5], None)


def test_a_modifier_counts_for_every_request_of_that_character_and_no_other(workspace):
    party = party_of(pillars.hero(name="A"), pillars.hero(name="B"), workspace=workspace)
    runner = ActionRunner(workspace, GivenDice([3, 3, 3]))
    runner.set_up(Who(party["A"].id), "modifier", -4)
    assert [runner.preview(party[n].request("attack")).target.value for n in "AB"] == [8, 12]
    runner.perform(party["A"].request("attack"))
    assert latest(workspace)[0].against == "9 > 8"
    assert runner.set_up_of(party["A"].who, "attack")["modifier"] == -4


def test_advantage_and_difficulty_last_for_one_roll(workspace):
    who, runner = party_of(hero(), workspace=workspace)[0], ActionRunner(workspace)
    check = who.request("check", attribute="wits")
    runner.set_up(who.who, "advantage", True)
    runner.set_up(who.who, "difficulty", "hard")
    before = runner.preview(check)
    runner.perform(check)
    after = runner.preview(check)
    assert [(q.dice, q.target.value) for q in (before, after)] == [("2d20kl1", 7), ("d20", 10)]


def test_a_kept_target_is_dropped_once_it_falls(workspace):
    party = party_of(wren(), workspace=workspace).add_foes("Rat").add_foes("Ogre", guard=4)
    runner, attack = ActionRunner(workspace), party["Wren"].request("attack")
    runner.set_up(attack.who, "target", party["Ogre"].id)
    assert runner.preview(attack).target.value == 9
    party["Ogre"].do("damage", amount=9)
    assert runner.preview(attack).target.value == 12


def test_a_partys_tempo_never_reaches_someone_in_no_party(workspace):
    party = party_of(hero(), workspace=workspace).do("set-tempo", tempo="drag")
    runner, stranger = ActionRunner(workspace), alone(hero(), workspace)
    plucks = (Request(Who(who.id), "pluck") for who in (party[0], stranger))
    assert [runner.preview(pluck).target.value for pluck in plucks] == [7, 10]


def test_a_private_roll_is_not_seen(workspace):
    party, runner = party_of(hero(), workspace=workspace), ActionRunner(workspace)
    runner.is_private = True
    runner.perform(party[0].request("check", attribute="will"))
    assert latest(workspace)[0].roll
    assert view_for_players(workspace, party.id).story == ()


@pytest.mark.parametrize("asks_first", [False, True])
def test_a_hit_lands_on_whom_it_was_rolled_at_whatever_happens_while_it_waits(
    workspace, asks_first
):
    party = party_of(pillars.hero(gear=[pillars.SWORD]), workspace=workspace)
    party.add_foes("Lynx", hidden=True).add_foes("Wolf").do("start-fight")
    runner, unhurt = ActionRunner(workspace, GivenDice([3, 3, 2, 4, 5])), party["Lynx"].vitals
    runner.perform(party["Marta"].request("attack", asks_first=asks_first))
    if asks_first:
        runner.answer({runner.waiting.question.key: Answer(value=True)})
    party["Lynx"].do("reveal")
    runner.answer({"parry": Answer(value="no")})
    assert (party["Lynx"].vitals, party["Wolf"].vitals) == (unhurt, [21, 20])


def test_a_hit_on_someone_who_has_left_does_not_pass_to_the_next_foe(workspace):
    party = against_a_wolf(workspace).add_foes("Lynx")
    runner, unhurt = ActionRunner(workspace, GivenDice([3, 3, 2, 4, 5])), party["Lynx"].vitals
    runner.perform(party["Marta"].request("attack"))
    party.do("remove", who="Wolf")
    with pytest.raises(UserError, match="The target is no longer there"):
        runner.answer({"parry": Answer(value="no")})
    assert party["Lynx"].vitals == unhurt
