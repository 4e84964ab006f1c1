from fractions import Fraction
from itertools import product

import pytest

from stillpoint_desktop.games.play import catalogue
from tests.games.playing import Player, alone, party_of
from tests.games.stillpoint.making import hero

ADVANTAGE, DISADVANTAGE = {"advantage": True}, {"disadvantage": True}


@pytest.mark.parametrize(
    ("face", "against", "verdict"), [(11, "11 ≤ 11", "Success"), (12, "12 > 11", "Failure")]
)
def test_a_check_succeeds_at_or_under_score_and_difficulty(face, against, verdict):
    (event,) = alone(hero(wits=14)).do("check", face, attribute="wits", difficulty="hard").events
    assert (event.against, event.verdict) == (against, verdict)
    assert event.detail == "WITS 14, Hard −3 · 55%"


def test_a_twenty_fails_any_target_and_banks_a_star_and_a_one_always_succeeds():
    party = party_of(hero(name="Keen", wits=18), hero(name="Dull", wits=3))
    party["Keen"].do("check", 20, attribute="wits", difficulty="easy")
    assert (party.events[0].against, party.verdict) == ("20 always fails", "Failure")
    party["Dull"].do("check", 1, attribute="wits", difficulty="desperate")
    assert (party.texts, party.document.stars) == (["WITS check: success, a Perfect Beat"], 1)


@pytest.mark.parametrize(
    ("how", "dice", "verdict"),
    [
        (ADVANTAGE, "15 7", "Success"),
        (DISADVANTAGE, "15 7", "Failure"),
        ({**ADVANTAGE, **DISADVANTAGE, "quicken": True}, "15 7", "Success"),
        ({**ADVANTAGE, **DISADVANTAGE}, "15", "Failure"),
        (ADVANTAGE, "20 7", "Success"),
    ],
)
def test_advantages_are_netted_and_only_the_kept_die_counts(how, dice, verdict):
    party = party_of(hero())
    party[0].do("check", dice, attribute="wits", **how)
    assert (party.verdict, party.document.stars) == (verdict, 0)


def test_a_save_stacks_the_strong_bonus_save_bonus_and_difficulty():
    warden, hard = alone(hero("warden", will=11, level=3)), {"difficulty": "hard"}
    assert warden.do("save", 9, attribute="will", **hard).events[0].against == "9 ≤ 11"
    assert warden.do("check", 9, attribute="will", **hard).events[0].against == "9 > 8"


def test_a_stat_block_has_strong_saves_too():
    party = party_of(hero()).add_foes("Ogre", vigor=15, strong_saves=["vigor"], save_bonus=1)
    targets = [party["Ogre"].preview("save", attribute=key).target for key in ("vigor", "wits")]
    assert [target.value for target in targets] == [18, 11]


def test_quickening_a_roll_costs_quick_and_is_barred_when_slowed():
    nimble = alone(hero()).do("check", "15 7", attribute="wits", quicken=True)
    assert (nimble.verdict, nimble.values("quick")) == ("Success", [3])
    laden = alone(hero(gear=["rope"] * 11))
    laden.do("check", "15 7", attribute="wits", quicken=True, breaks="Slowed")
    assert laden.do("check", 7, attribute="wits").verdict == "Success"


@pytest.mark.parametrize(
    ("how", "keep"), [({}, lambda pair: pair[0]), (ADVANTAGE, min), (DISADVANTAGE, max)]
)
@pytest.mark.parametrize("score", [-4, 11, 24])
@pytest.mark.parametrize("action", ["check", "attack", "pluck"])
def test_shown_odds_are_those_of_every_way_the_dice_can_fall(action, score, how, keep):
    character = hero(finesse=score, gear=["dagger"])
    arguments = (
        how
        | {
            "check": {"attribute": "finesse"},
            "attack": {"guard": 12 - score},
            "pluck": {"object": "held"},
        }[action]
    )

    def wins(face):
        player = Player(f"{face} {face}" if how else face, "2 2" if face == 1 else 2)
        return catalogue.run(picker.state, request, player).events[0].tone == "good"

    picker = alone(character)
    request = picker.request(action, **arguments)
    won = {face: wins(face) for face in range(1, 21)}
    ways = sum(won[keep(pair)] for pair in product(range(1, 21), repeat=2))
    assert picker.preview(action, **arguments).chance == Fraction(ways, 400)
    assert 0 < ways < 400
