from fractions import Fraction

import pytest

from stillpoint_desktop.games.stillpoint.character import HeldWorking
from stillpoint_desktop.games.stillpoint.schema.magic import Working
from stillpoint_desktop.rules.effects import Effect
from tests.games.playing import alone, party_of
from tests.games.stillpoint.making import NO_EXTRAS, RULES, hero, tendings, workings, wren


def horologist(**fields):
    return hero("horologist", workings=workings("long_second", "pin"), **fields)


def test_a_tier_two_working_out_of_tick_costs_three_and_backlashes_on_a_one():
    caster = alone(horologist(level=3)).do("cast", 1, 6, spell="Long Second", out_of_tick=True)
    assert (caster.values("quick_max", "quick"), caster.verdict) == ([5, 2], "Backlash")
    assert f"with Backlash ({RULES.backlash.row_for(6).name}" in caster.headline
    assert caster.preview("cast", spell="Long Second").chance == Fraction(5, 6)
    caster.do("cast", 2, spell="Long Second")
    assert (caster.verdict, caster.events[-1].tone) == ("", "good")
    assert caster.headline.startswith("Casts Long Second")


def test_a_working_is_held_to_its_tier_and_timing():
    caster = alone(horologist())
    assert "is Tier 2" in caster.stops_at("cast", spell="Long Second").label
    assert "cannot be cast Out of Tick" in caster.stops_at("cast", spell="Pin", out_of_tick=1).label


def test_without_extras_backlash_is_the_tickwardens_call():
    caster = alone(horologist(rule_set=NO_EXTRAS)).do("cast", 1, spell="Pin")
    assert [e.text for e in caster.events if e.kind == "for_gm"] == [
        "Tickwarden: how does time misbehave?"
    ]


@pytest.mark.parametrize(("whom", "grit"), [("Ward", 5), ("elsewhere", 1)])
def test_a_tending_takes_a_use_and_quick_and_heals_whom_it_is_for(whom, grit):
    warden = alone(hero("warden", name="Ward", hurt=5, tendings=tendings("warm_hands")))
    warden.do("cast", 4, spell="Warm Hands", target=whom)
    assert warden.values("grit", "quick", "tendings") == [grit, 3, 0]
    warden.do("cast", 4, spell="Warm Hands", target=whom, breaks="no Tendings")


def test_magic_heals_an_ally_and_hurts_a_foe():
    hurts = Effect(when="used", to="foe", does="damage", on="hurt", dice="d6")
    jolt = HeldWorking.of(Working(name="Jolt", effects={"main": hurts}))
    ward = hero("warden", name="Ward", tendings=tendings("warm_hands"), workings=[jolt])
    party = party_of(wren(hurt=6), ward).add_foes("Ogre", grit=12)
    party["Ward"].do("cast", 4, spell="Warm Hands", target="Wren")
    assert party.headline == "Performs Warm Hands: Wren regains 4 Grit"
    party["Ward"].do("cast", 6, 5, spell="Jolt", target="Ogre")
    assert party.headline == "Casts Jolt: 5 Hurt to Ogre"
    assert [party[name].vitals[0] for name in ("Wren", "Ogre")] == [7, 7]
    assert party["Ward"].values("quick") == [2]


def test_a_working_with_no_dice_of_its_own_still_names_its_target():
    party = party_of(horologist()).add_foes("Ogre")
    assert party[0].do("cast", 4, spell="Pin", target="Ogre").headline == "Casts Pin: aimed at Ogre"


def test_a_stat_block_casts_what_it_lists_and_cannot_learn_it_twice():
    witch = party_of(wren()).add_foes("Witch", quick=3, workings=["pin"])["Witch"]
    assert witch.do("cast", 4, spell="Pin").values("quick") == [2]
    assert "Pin" not in [option.label for option in witch.stops_at("learn").options]
