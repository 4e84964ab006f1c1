"""Each mechanical Working, Tending, Backlash, Tumult row and use of ★ does what its text says."""

from random import Random

import pytest

from stillpoint_desktop.games.game import Wishes
from stillpoint_desktop.games.stillpoint.game import GAME
from tests.games.effects.making import knowing, marks, start, with_ogre
from tests.games.playing import alone
from tests.games.stillpoint.making import RULES, STANDARD

NO_BACKLASH = 6


def cast(key, *dice, bo=None, in_fight=False, **arguments):
    party, ada, bo, ogre = with_ogre(knowing(key), bo)
    if in_fight:
        start(party)
    is_working = key in RULES.workings
    name = (RULES.workings if is_working else RULES.tendings)[key].name
    tier = "Tier" if is_working and RULES.workings[key].tier > ada.values("tier_max")[0] else None
    ada.do("cast", *[NO_BACKLASH] * is_working, *dice, spell=name, breaks=tier, **arguments)
    return party, ada, bo, ogre


@pytest.mark.parametrize(
    ("key", "dice", "after"),
    [
        ("unspill", [4], [5, 1, 5]),
        ("warm_hands", [6], [7, 1, 5]),
        ("rekindle", ["3 2"], [6, 1, 5]),
        ("breath_on_the_glass", [], [1, 1, 4]),
        ("small_dawn", [], [1, 1, 2]),
        ("shared_ember", [], [1, 2, 5]),
    ],
)
def test_relief(key, dice, after):
    worn = knowing(name="Bo", level=1, hurt=7, quick_spent=3, hush=5)
    assert cast(key, *dice, bo=worn, target="Bo")[2].values("grit", "quick", "hush") == after


@pytest.mark.parametrize(
    ("key", "dice", "grit"), [("rust_and_ruin", "3 4", 23), ("a_centurys_weather", "6 6 6 1", 11)]
)
def test_harm(key, dice, grit):
    assert cast(key, dice, target="Ogre")[3].values("grit") == [grit]


def test_hasten_step_tells_its_target_to_move():
    party, *_ = cast("hasten_step", target="Bo")
    assert party.headline == "Casts Hasten Step: Bo may move again at once"


def test_thicken_the_air_waits_for_an_attack():
    *_, ogre = cast("thicken_the_air", target="Ogre")
    ogre.do("check", 5, attribute="wits")
    assert ogre.do("attack", "2 19", target="Bo").verdict == "Miss"
    assert not marks(ogre)


def test_long_second_hinders_only_ranged_attacks():
    archer = knowing(name="Bo", gear=("sling", "dagger"))
    _, _, bo, _ = cast("long_second", bo=archer)
    assert [bo.preview("attack", weapon=x).dice for x in ("Sling", "Dagger")] == ["2d20kh1", "d20"]


def test_hold_the_beat_takes_one_turn_and_keeps_from_harm():
    party, _, bo, _ = cast("hold_the_beat", in_fight=True, target="Bo")
    assert bo.do("damage", amount=3).sheet.hurt == 0
    assert (party.do("next-turn").acting, marks(bo)) == ("Ogre", [])


def test_double_time_doubles_two_turns():
    party, *_ = cast("double_time", in_fight=True, target="Bo")
    acting = []
    for _ in range(11):
        acting.append(party.do("next-turn", *[6, 4, 2] * (party.acting == "Ogre")).acting[0])
    assert "".join(acting) == "BBOABBOABOA"


def test_second_draft_rolls_one_failure_again():
    _, _, bo, _ = cast("second_draft", target="Bo")
    assert bo.do("check", 17, 3, attribute="wits").verdict == "Success"
    assert bo.do("check", 17, attribute="wits").verdict == "Failure"


def test_stop_the_room_reaches_the_foes_unless_told_otherwise():
    party, *_ = cast("stop_the_room", in_fight=True)
    assert party.do("next-turn").acting == "Bo"
    assert party.do("next-turn", 1, 2, 6).acting == "Ogre"
    assert party.document.encounter.round == 2


def test_hearth_circle_lasts_a_watch():
    party, _, bo, ogre = cast("hearth_circle")
    assert [x.preview("save", attribute="will").dice for x in (bo, ogre)] == ["2d20kl1", "d20"]
    assert marks(party.do("new-scene")["Bo"])
    assert not marks(party.do("pass-watch")["Bo"])


def test_hearth_circle_counts_for_the_hush_check_of_its_watch_and_no_later_one():
    party, _, bo, ogre = cast("hearth_circle", targets="Ada,Bo,Ogre")
    assert marks(ogre)
    checks = {"encounter": "nothing", "hush-check": "creeping_cold"}

    def dice_of_bos_save():
        party.do("pass-watch", *dice, **checks)
        return [len(e.roll.dice) for e in party.events if e.roll and e.subject == bo.id][-1]

    dice = ["1 1", "1 1"]
    assert (dice_of_bos_save(), marks(bo), marks(ogre)) == (2, [], [])
    dice = [1, 1]
    assert dice_of_bos_save() == 1


def test_stir_the_blood_ends_the_chosen_condition():
    _, ada, bo, _ = with_ogre(knowing("stir_the_blood"))
    bo.do("condition", name="Pinned").do("condition", name="Blinded")
    ada.do("cast", spell="Stir the Blood", target="Bo", condition="Blinded")
    assert marks(bo) == [("Pinned", "")]


def test_stand_behind_me_holds_until_the_wardens_turn():
    party, _, bo, ogre = cast("stand_behind_me", in_fight=True, target="Bo")
    party.do("next-turn").do("next-turn").do("next-turn", 1, 2, 6)
    assert [ogre.preview("attack", target=x).dice for x in ("Bo", "Ada")] == ["2d20kh1", "d20"]
    assert (party.do("next-turn").do("next-turn").acting, marks(bo)) == ("Ada", [])


def test_banked_coals_lessens_hurt_but_not_chill():
    _, _, bo, _ = cast("banked_coals", target="Bo")
    bo.do("damage", amount=3).do("damage", amount=3, kind="chill")
    assert bo.values("grit", "hush") == [6, 3]


def test_steady_flame_is_a_term_of_each_save_once():
    _, _, bo, _ = cast("steady_flame", target="Bo")
    assert bo.combatant.values["will_save"].terms[-1].label == "Steady Flame"
    assert bo.preview("save", attribute="will").target.value == 12


def test_common_table_heals_all_by_one_roll():
    _, _, bo, _ = cast("common_table", 3, bo=knowing(name="Bo", hurt=5), targets=["Ada", "Bo"])
    assert bo.sheet.hurt == 2


def test_noon_glare_is_saved_against():
    _, _, bo, ogre = cast("noon_glare", 10, 11, targets=["Bo", "Ogre"])
    assert (marks(bo), ogre.preview("attack").dice) == ([], "2d20kh1")


@pytest.mark.parametrize(("row", "after"), [(2, [7, 1]), (3, [6, 0])])
def test_cold_return_and_leak(row, after):
    assert alone(knowing("pin")).do("cast", 1, row, spell="Pin").values("quick", "hush") == after


def test_skipped_beat_costs_the_next_turn_and_not_this_one():
    party, ada, _, _ = with_ogre(knowing("pin"))
    start(party)
    ada.do("cast", 1, 1, spell="Pin").do("damage", amount=3)
    party.do("next-turn").do("next-turn").do("next-turn", 6, 4, 2)
    assert (party.acting, ada.sheet.hurt, marks(ada)) == ("Bo", 0, [])


def tumult(row, *dice):
    party, *others = with_ogre(knowing(quick_spent=2), tempo="tumult")
    return start(party, row, *dice), *others


@pytest.mark.parametrize(("row", "name"), [(1, "Dead Calm"), (5, "Surge")])
def test_a_tumult_about_moving_marks_everyone_for_the_round(row, name):
    party, *everyone = tumult(row)
    assert [marks(each) for each in everyone] == [[(name, "1 round")]] * 3
    party.do("next-turn").do("next-turn").do("next-turn", 6, 4, 2, 4)
    assert not any(map(marks, everyone))


def test_cold_gust_has_everyone_save():
    _, *everyone = tumult(2, 13, 11, 11)
    assert [each.sheet.hush for each in everyone] == [0, 1, 1]


def test_backwash_runs_from_the_lowest_count():
    party, *_ = tumult(3)
    assert (party.order, party.acting) == (["Ogre", "Bo", "Ada"], "Ogre")


def test_golden_spray_refills_only_the_quick():
    assert [each.values("quick") for each in tumult(6)[1:]] == [[7], [4], [0]]


def test_the_uses_of_stars():
    party, _, bo, _ = with_ogre(knowing(), stars=5)
    start(party).do("spend-stars", 11, spend="The Cold Leans In", target="Bo")
    party.do("spend-stars", spend="Stolen Beat", target="Ogre")
    party.do("spend-stars", spend="The Tempo Turns", tempo="DRAG")
    stored = party.document
    assert (bo.sheet.hush, party.acting, stored.tempo, stored.stars) == (1, "Ogre", "drag", 0)


def test_every_rolled_warden_can_heal_and_the_top_level_has_its_tendings():
    def warden(seed, level):
        wishes = Wishes(particular={"calling": "warden", "level": level})
        return GAME.generate(STANDARD, wishes, Random(seed))

    healing = {"warm_hands", "rekindle", "common_table"}
    assert all({x.entry for x in warden(seed, 1).tendings} & healing for seed in range(25))
    assert len(warden(0, 10).tendings) == 11
