from fractions import Fraction
from itertools import product
from random import Random

import pytest

from stillpoint_desktop.games.game import Wishes
from stillpoint_desktop.games.pillars.game import GAME
from stillpoint_desktop.games.play import catalogue
from stillpoint_desktop.rules.explained import Adjustment
from stillpoint_desktop.rules.layers import RuleSet
from tests.games.pillars.making import PIRACY, SCORES
from tests.games.pillars.playing import MAIL, hero, spell
from tests.games.playing import Player, alone, party_of


def test_a_check_must_roll_under_unless_ties_succeed():
    tying = hero(rule_set=RuleSet(changes={"checks": {"ties_succeed": True}}))
    cases = ((hero(), 11), (hero(), 12), (tying, 12))
    events = [alone(who).do("check", roll, attribute="str").events[0] for who, roll in cases]
    assert [(e.against, e.verdict) for e in events] == [
        ("11 < 12", "Success"),
        ("12 ≥ 12", "Failure"),
        ("12 ≤ 12", "Success"),
    ]


def test_a_skill_check_shows_every_term():
    climber = alone(hero(20, skills={"Climbing": 3}, gear=[MAIL]))
    question = climber.preview("check", attribute="dex", skill="Climbing", modifier=-3)
    assert [(term.label, term.amount) for term in question.target.terms] == [
        ("DEX", 12),
        ("Climbing", 2),
        ("Gear", -1),
        ("Wounds", -1),
        ("Situation", -3),
    ]


def test_adjustments_reach_the_roll():
    numb = hero(20, adjustments=[Adjustment(key="wound_penalty", mode="set", amount=0)])
    assert alone(numb).preview("check", attribute="str").target.value == 12


def test_the_unconscious_cannot_roll():
    assert alone(hero(0)).stops_at("check", attribute="str").breaks_rule


def test_a_pirate_plays_with_what_the_ninth_track_taught():
    wishes = Wishes(scores=(12,) * 6, particular={"track": "Pirate", "years": 3})
    pirate = alone(GAME.generate(RuleSet(changes=PIRACY), wishes, Random(1)))
    # Three points of Plunder are level 2, and the entry point in Cutlass is level 1.
    assert pirate.preview("check", attribute="wis", skill="Plunder").target.value == 14
    terms = pirate.preview("attack", weapon="Cutlass").target.terms
    assert [term.amount for term in terms[:2]] == [12, 1]


@pytest.mark.parametrize("score", [3, 8, 12, 17, 20])
@pytest.mark.parametrize(
    ("action", "arguments", "lost"),
    [
        ("check", {"attribute": "dex", "modifier": 1}, 5),
        ("attack", {}, 0),
        ("parry", {"modifier": -2}, 0),
        ("cast", {"spell": "Knock"}, 20),
        ("death-save", {}, 0),
    ],
)
def test_the_odds_shown_are_the_share_of_throws_that_succeed(action, arguments, lost, score):
    scores, spells = dict.fromkeys(SCORES, score), [spell("knock")]
    who = alone(hero(40 - lost, scores=scores, spells=spells, gear=[MAIL]))
    state, request = who.state, who.request(action, **arguments)
    wins = {
        total: catalogue.run(state, request, Player(total, 1, breaks=" ")).events[0].tone == "good"
        for total in range(3, 19)
    }
    throws = [wins[sum(faces)] for faces in product(range(1, 7), repeat=3)]
    assert who.preview(action, **arguments).chance == Fraction(sum(throws), 216)


def test_a_skill_is_checked_with_its_usual_attribute_unless_another_is_named():
    who = alone(hero(skills={"Literacy": 1, "Climbing": 1, "Juggling": 1, "Axe hit": 1}))
    rolls = [who.preview("check", skill=name) for name in ("Literacy", "Climbing", "Juggling")]
    rolls += [
        who.preview("check", skill="Axe hit"),
        who.preview("check", skill="Literacy", attribute="wis"),
    ]
    assert [roll.target.terms[0].label for roll in rolls] == ["INT", "STR", "INT", "DEX", "WIS"]
    assert who.do("check", 3, skill="Literacy").events[0].text.startswith("Literacy (INT)")


def test_in_a_check_by_several_a_skill_counts_for_those_who_have_it():
    party = party_of(hero(name="Ada", skills={"Climbing": 3}), hero(name="Bo"))
    party.do("group-save", 13, 12, check="str", skill="Climbing")
    assert party.headline == "Climbing check: Bo fails"
