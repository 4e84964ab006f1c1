from random import Random

import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.game import Wishes
from stillpoint_desktop.games.stillpoint.game import GAME
from stillpoint_desktop.games.stillpoint.levels import level_brings
from tests.games.playing import alone, party_of
from tests.games.stillpoint.making import NO_EXTRAS, RULES, attacks, hero, house, tendings, workings


def test_a_marcher_climbs_to_ten_on_the_books_dice():
    marcher, grit = alone(hero(grains=320)), {}
    for dice in ([5], [3], [8], [1], [6], [], [], [], []):
        marcher.do("gain-level", *dice)
        grit[marcher.sheet.level] = marcher.values("grit_max")[0]
    assert [grit[6], grit[7], grit[10]] == [31, 33, 39]
    assert [held.fallback.level for held in marcher.sheet.features] == [3, 5, 7, 9]
    with pytest.raises(UserError, match="top of the ladder"):
        marcher.do("gain-level")


def test_a_level_needs_grains_refills_nothing_and_can_be_taken_back():
    before = hero(grains=4, hurt=3, quick_spent=4)
    marcher = alone(before).do("gain-level", 5, breaks="6 more Grains")
    assert (marcher.sheet.hurt, marcher.sheet.quick_spent) == (3, 4)
    assert marcher.do("lose-level").sheet == before


def test_a_caster_learns_at_each_level_from_the_list_or_their_own_book():
    caster = hero("horologist", level=2, grains=25, workings=workings("pin"))
    listed = alone(caster).do("gain-level", 2, says={"A new Working": "workings.unspill"})
    assert [held.entry for held in listed.sheet.workings] == ["pin", "unspill"]
    says = {"Your own Working": "Slip", "Tier": 2}
    own = alone(caster.but(rule_set=NO_EXTRAS)).do("gain-level", 2, says=says)
    learned = own.sheet.workings[1].fallback
    assert (learned.name, learned.tier, learned.source) == ("Slip", 2, "house")
    assert level_brings(caster, RULES, 3) == [
        "+d4 Grit",
        "Marginal Notes\N{NO-BREAK SPACE}◇",
        "1 Working",
        "Tier 2",
    ]


def test_magic_is_learned_and_given_up_by_name():
    caster = alone(hero("horologist")).do("learn", name="pin")
    assert caster.combatant.magic_names() == ["Pin"]
    assert (caster.do("forget", name="Pin").headline, caster.sheet.workings) == ("Gives up Pin", ())


def test_a_seventh_calling_fights_tends_rests_and_gains_its_feature():
    ringer = {"name": "Ringer", "hit_die": "d10", "strong_saves": ["wits"], "guard_bonus": 1}
    ringers = house(
        callings={"ringer": ringer | {"magic": "tendings", "kit": ["bell"]}},
        gear={"bell": {"name": "Hand bell", "kind": "melee", "damage": "d12"}},
        features={
            "peal": {
                "name": "Peal",
                "calling": "ringer",
                "level": 2,
                "effects": {"a": {"does": "act_first"}},
            }
        },
    )
    wishes = Wishes("Bell", (10, 10, 10, 10), {"calling": "ringer"})
    made = GAME.generate(ringers, wishes, Random(1)).but(grains=10, tendings=tendings("warm_hands"))
    party = party_of(made).add_foes("Ogre", grit=20, attacks=attacks(10, "d10"))
    bell = party["Bell"].do("attack", 11, 12)
    party["Ogre"].do("attack", 10).do("attack", 9, 9)
    assert (party["Ogre"].vitals[0], bell.vitals[0]) == (8, 1)
    assert bell.do("save", 12, attribute="wits").events[0].against == "12 ≤ 12"
    assert bell.do("cast", 2, spell="Warm Hands", target="Bell").do("rest", 7).vitals == [10, 4, 0]
    bell.do("gain-level", 9, says={"A new Tending": "tendings.rekindle"})
    assert (bell.vitals[0], party.do("start-fight", 6).order) == (19, ["Bell", "Ogre"])
