from fractions import Fraction

import pytest
from stillpoint_desktop.games.stillpoint.play import advancement, harm, inventory, kinds, magic
from stillpoint_desktop.games.stillpoint.play.march import pass_watch, take_rest
from stillpoint_desktop.games.stillpoint.play.quick import (
    act_out_of_tick,
    drink_dropglass,
    spend_quick,
)
from stillpoint_desktop.games.stillpoint.play.trackers import change_tracker

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.stillpoint.character import HeldWorking
from stillpoint_desktop.rules.explained import Adjustment
from tests.games.stillpoint.making import NO_EXTRAS, RULES, hero
from tests.games.stillpoint.play.table import kinds_of, play, shown, texts


def ware(name):
    return next(each for each in inventory.wares(RULES) if each.gear.name == name)


def test_hurt_takes_grit_and_chill_gives_hush():
    hurt = play(harm.take_hurt, hero(hush=1), 3).character
    assert shown(play(harm.take_chill, hurt, 2), "grit", "hush") == [5, 3]


def test_down_and_still_go_no_further_and_can_be_reversed():
    down = play(harm.take_hurt, hero(), 50)
    assert texts(down) == ["50 Hurt: Grit 8 → 0", "Now Down"]
    assert texts(play(harm.heal, down.character, 1)) == ["Healed 1: Grit 0 → 1", "No longer Down"]
    still = play(harm.take_chill, hero(), 50).character
    assert shown(change_tracker(still, RULES, "hush", -1), "hush") == [9]


def test_an_overridden_tracker_still_moves_and_a_surplus_is_used_up_first():
    blessed = hero(adjustments=(Adjustment(key="grit", mode="set", amount=11, reason="Boon"),))
    grazed = play(harm.take_hurt, blessed, 1)
    assert shown(grazed, "grit") == [10]
    hurt = play(harm.take_hurt, grazed.character, 4)
    assert shown(hurt, "grit") == [6]
    assert shown(play(harm.heal, hurt.character, 9), "grit") == [8]


def test_salt_is_offered_as_hush_is_gained():
    assert shown(play(harm.take_chill, hero(salt=3), 2), "hush", "salt") == [2, 3]
    salted = play(harm.take_chill, hero(salt=3), 3, says={"Doses of salt": 2})
    assert shown(salted, "hush", "salt") == [1, 1]
    assert shown(play(harm.use_salt, hero(salt=3, hush=2)), "hush", "salt") == [1, 2]


def test_a_dropglass_never_overfills_and_says_what_is_wasted():
    character = hero(will=13, quick_spent=1, dropglasses=2)
    result = play(drink_dropglass, character, says={"Quick in the glass": 3})
    assert shown(result, "quick", "dropglasses") == [5, 1]
    assert texts(result)[0] == "Drinks a dropglass: +1 Quick, 2 wasted"


def test_out_of_tick_costs_one_quick():
    assert shown(play(act_out_of_tick, hero()), "quick") == [3]
    assert shown(play(act_out_of_tick, hero(quick_spent=4), breaks="has 0"), "quick") == [0]


def test_quick_is_spent_on_anything_with_a_note():
    result = play(spend_quick, hero(), says={"Quick spent": 3, "What for": "A leap"})
    assert texts(result) == ["A leap: Quick 4 → 1"]


def test_six_slowed_watches_are_six_hush_and_a_day():
    character = hero(gear=["rope"] * 11, hush=2)
    for _ in range(6):
        result = play(pass_watch, character)
        character = result.character
    assert shown(result, "hush") == [8]
    assert texts(result)[0] == "A watch passes. Day 2, watch 1 of 6"
    assert shown(play(pass_watch, hero(gear=["rope"] * 10)), "hush") == [0]


def test_a_tier_two_working_out_of_tick_costs_three_and_backlashes_on_a_one():
    caster, working = hero("horologist", level=3), RULES.workings["long_second"]
    result = play(magic.cast_working, caster, working, out_of_tick=True, dice=[1, 6])
    assert shown(result, "quick_max", "quick") == [5, 2]
    assert kinds.BACKLASH in kinds_of(result)
    assert play(magic.cast_working, caster, working, dice=[2]).events[0].verdict == "No Backlash"
    assert magic.backlash_chance(RULES) == Fraction(1, 6)


def test_a_working_is_held_to_its_tier_and_timing():
    caster = hero("horologist")
    play(magic.cast_working, caster, RULES.workings["long_second"], dice=[4], breaks="Tier 2")
    pin = RULES.workings["pin"]
    play(magic.cast_working, caster, pin, out_of_tick=True, dice=[4], breaks="Out of Tick")


def test_without_extras_backlash_is_the_tickwardens_call():
    caster = hero("horologist", rule_set=NO_EXTRAS)
    assert kinds.TICKWARDEN in kinds_of(
        play(magic.cast_working, caster, RULES.workings["pin"], dice=[1])
    )


@pytest.mark.parametrize(("whom", "grit"), [("self", 5), ("other", 1)])
def test_a_tending_takes_a_use_and_quick_and_heals_whom_it_is_for(whom, grit):
    hands, says = RULES.tendings["warm_hands"], {"On whom?": whom}
    result = play(magic.perform_tending, hero("warden", hurt=5), hands, dice=[4], says=says)
    assert shown(result, "grit", "quick", "tendings") == [grit, 3, 0]
    play(magic.perform_tending, result.character, hands, dice=[4], says=says, breaks="no Tendings")


def test_a_rest_proposes_amounts_that_can_be_changed():
    weary = hero("warden", hurt=5, quick_spent=3, hush=2, tendings_used=1)
    keys = ("grit", "quick", "hush", "tendings")
    camp, wellspring = RULES.rests["camp"], RULES.rests["wellspring"]
    assert shown(play(take_rest, weary, camp, dice=[3]), *keys) == [4, 2, 2, 1]
    assert shown(play(take_rest, weary, wellspring, dice=[3]), *keys) == [4, 4, 1, 1]
    changed = play(take_rest, weary, camp, dice=[3], says={"Grit regained": 0, "Hush shed": 2})
    assert shown(changed, *keys) == [1, 2, 0, 1]


def test_the_market_charges_the_right_money_and_warns_of_a_shortfall():
    bought = play(inventory.buy, hero(coin=7), ware("Shield"))
    assert shown(bought, "coin", "guard") == [1, 2]
    sold = play(
        inventory.sell, bought.character, bought.character.items[0], says={"Still-coin received": 3}
    )
    assert shown(sold, "coin", "guard") == [4, 0]
    vials = play(inventory.buy, hero(ticks=5), ware("Dropglass"), says={"How many": 2})
    assert shown(vials, "ticks", "dropglasses") == [1, 2]
    assert shown(play(inventory.buy, hero(coin=2), ware("Shield"), breaks="4 more"), "coin") == [0]


def test_a_marcher_climbs_to_ten_on_the_books_dice():
    character, grit = hero(grains=320), {}
    for dice in ([5], [3], [8], [1], [6], [], [], [], []):
        result = play(advancement.gain_level, character, dice=dice)
        character = result.character
        grit[character.level] = shown(result, "grit_max")[0]
    assert [grit[6], grit[7], grit[10]] == [31, 33, 39]
    assert [held.fallback.level for held in character.features] == [3, 5, 7, 9]
    with pytest.raises(UserError, match="top of the ladder"):
        play(advancement.gain_level, character)


def test_a_level_needs_grains_refills_nothing_and_can_be_taken_back():
    before = hero(grains=4, hurt=3, quick_spent=4)
    result = play(advancement.gain_level, before, dice=[5], breaks="6 more Grains")
    assert (result.character.hurt, result.character.quick_spent) == (3, 4)
    assert play(advancement.lose_level, result.character).character == before


def test_a_caster_learns_at_each_level_from_the_list_or_their_own_book():
    known = (HeldWorking.of(RULES.workings["pin"]),)
    caster = hero("horologist", level=2, grains=25, workings=known)
    result = play(advancement.gain_level, caster, dice=[2], says={"A new Working": "unspill"})
    assert [held.entry for held in result.character.workings] == ["pin", "unspill"]
    says = {"Your own Working": "Slip", "Tier": 2}
    own = play(advancement.gain_level, caster.but(rule_set=NO_EXTRAS), dice=[2], says=says)
    learned = own.character.workings[1].fallback
    assert (learned.name, learned.tier, learned.source) == ("Slip", 2, "house")
    assert advancement.level_brings(caster, RULES, 3) == [
        "+d4 Grit",
        "Marginal Notes\N{NO-BREAK SPACE}◇",
        "1 Working",
        "Tier 2",
    ]


def test_grains_say_when_a_level_is_due():
    assert texts(advancement.award_grains(hero(grains=8), RULES, 2, "A haul")) == [
        "A haul: Grains 8 → 10",
        "Ready for level 2",
    ]
