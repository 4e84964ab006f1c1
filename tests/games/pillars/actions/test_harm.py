import pytest

from stillpoint_desktop.rules.layers import RuleSet
from tests.games.pillars.playing import MAIL, hero
from tests.games.playing import alone, party_of


@pytest.mark.parametrize(
    ("fatigue", "body", "state", "penalty"),
    [
        (21, 16, "Fit", 0),
        (20, 30, "Hurt", -1),
        (40, 15, "Hurt", -1),
        (6, 6, "Hurt", -1),
        (5, 15, "Gravely hurt", -2),
        (40, 1, "Gravely hurt", -2),
        (0, 30, "Unconscious", -2),
        (-39, -29, "Unconscious", -2),
        (-40, 30, "Dying", -2),
        (-79, -59, "Dying", -2),
        (-80, 30, "Dead", -2),
        (40, -60, "Dead", -2),
    ],
)
def test_the_worse_pool_sets_the_wound_state(fatigue, body, state, penalty):
    marta = alone(hero(fatigue, body))
    assert (marta.combatant.wound_state, marta.values("wound_penalty")) == (state, [penalty])


@pytest.mark.parametrize(
    ("hit", "left"),
    [
        ({"amount": 10}, [33, 30]),
        ({"amount": 10, "critical": True}, [33, 23]),
        ({"amount": 10, "ignores_armour": True}, [30, 30]),
        ({"amount": 2, "critical": True}, [40, 30]),
    ],
)
def test_hits_come_off_fatigue_and_criticals_off_body_too(hit, left):
    assert alone(hero(gear=[MAIL])).do("damage", **hit).vitals == left


def test_armour_with_a_count_of_none_neither_stops_nor_hinders():
    bare = alone(hero(gear=[MAIL.but(quantity=0)]))
    assert bare.do("damage", amount=10).values("fatigue", "armour", "dex_penalty") == [30, 0, 0]


def test_a_foe_takes_hits_and_dies_as_anyone_does():
    wolf = party_of(hero()).add_foes("Wolf", fatigue=10, body=8, stops=2)["Wolf"]
    wolf.do("damage", amount=26, critical=True)
    assert (wolf.vitals, wolf.sheet.alive) == ([-14, -16], False)
    assert wolf.headline.endswith("Body 8 → −16. Dead: beyond healing")


def test_a_death_save_is_at_or_under_bare_con():
    assert alone(hero(-40)).do("death-save", 12).sheet.alive
    assert not alone(hero(-40)).do("death-save", 13).sheet.alive
    assert alone(hero(-39)).stops_at("death-save").breaks_rule


def test_the_dying_are_asked_to_save_each_turn_and_the_unconscious_are_passed_over():
    party = party_of(hero(name="Fit"), hero(0, name="Out"), hero(-40, name="Dying"))
    saves = {"Dying is dying": "yes"}
    offer = party.do("start-fight").stops_at("next-turn")
    assert offer.options[0].text.endswith("74.1%")  # 160 throws of 216 are 12 or less
    party.do("next-turn", 12, says=saves)
    assert (party.acting, party.verdict) == ("Dying", "Holds on")
    party.do("next-turn").do("next-turn", 13, says=saves)
    assert party["Dying"].card.states == ("Dead",)
    assert party.do("next-turn").do("next-turn").headline == "Round 4: Fit’s turn"


def test_healing_does_not_raise_the_dead_but_the_table_can():
    dead = alone(hero()).do("damage", amount=120).sheet
    assert not alone(dead).do("track", tracker="fatigue", change=200).sheet.alive
    revived = alone(dead).do("revive", breaks="brings back the dead")
    assert (revived.sheet.alive, revived.vitals, revived.headline) == (
        True,
        [1, 30],
        "Back to life",
    )


def test_a_rest_restores_what_the_gm_says_up_to_the_maximum():
    assert alone(hero(3, 10)).do("rest").vitals == [40, 10]
    rested = alone(hero(3, 10)).do("rest", fatigue=5, body=99)
    assert (rested.vitals, rested.headline) == ([8, 30], "Rest: Fatigue +5, Body +20")
    assert alone(hero()).do("rest").headline == "Rest: nothing regained"


def test_the_party_rests_by_each_ones_amounts():
    party = party_of(hero(10, 20, name="A"), hero(30, name="B"))
    party.do("rest", says={"A: Fatigue regained": 5, "A: Body regained": 1})
    assert (party["A"].vitals, party["B"].vitals) == ([15, 21], [40, 30])
    assert party.headline == "Rest: A (Fatigue +5, Body +1), B (Fatigue +10)"


def test_death_saves_go_on_after_the_fight():
    party = party_of(hero(name="Osk"), hero(body=-30), hero(name="Bo", body=-30))
    party.do("start-fight").do("end-fight")
    ((sentence, offer),) = party.outcome.follow_ups
    assert (sentence, offer.request.action) == ("Marta is still dying.", "next-round")
    party.do("next-round", 12, 13, says={"Marta is dying": "yes", "Bo is dying": "yes"})
    assert (party["Marta"].sheet.alive, party["Bo"].sheet.alive) == (True, False)


def test_a_house_condition_can_be_looked_up():
    rule_set = RuleSet(changes={"conditions": {"soaked": {"name": "Soaked"}}})
    marta = alone(hero(rule_set=rule_set)).do("condition", name="Soaked")
    assert marta.combatant.rules_in_effect() == {"conditions.soaked": "Soaked"}
