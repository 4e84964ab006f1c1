from fractions import Fraction
from random import Random

import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.drafting import (
    roll_the_rest,
    run_draft,
    with_answers,
    without_answers,
)
from stillpoint_desktop.games.pillars.creation.keys import year_of
from stillpoint_desktop.games.pillars.creation.timeline import (
    enlist,
    keep_epitaph,
    resume,
    roll_on,
    start_again,
    stop,
    take_back_year,
    timeline,
)
from stillpoint_desktop.games.pillars.game import GAME
from tests.games.pillars.making import (
    RULES,
    character_of,
    choose,
    dice,
    numbers,
    outlook,
    play,
    points,
    serve,
    year,
    youth,
)

SCORE_FOR = dict(zip(range(-5, 6), [3, 4, 5, 6, 7, 10, 14, 15, 16, 17, 18], strict=True))
HARDY = (18, 18, 18, 18, 10, 10)


def with_modifier(total):
    return youth((SCORE_FOR[min(total, 5)], SCORE_FOR[max(total - 5, 0)], 10, 10, 10, 10))


def test_deaths_in_an_army_year():
    deaths = [216 * (1 - outlook(with_modifier(m), "army").survival(1)) for m in range(-5, 4)]
    assert deaths == [108, 81, 56, 35, 20, 10, 4, 1, 0]


def test_deaths_in_other_tracks():
    tracks = ("rangers", "worker", "crafts", "random")
    assert [216 * (1 - outlook(youth(), t).survival(1)) for t in tracks] == [20, 4, 1, 8]


def test_surviving_ten_years():
    odds = [outlook(youth(), t).survival(10) for t in ("rangers", "army", "worker")]
    assert odds == [Fraction(ways, 216) ** 10 for ways in (196, 206, 212)]


def test_acceptance_odds():
    odds = [36 * outlook(with_modifier(m), "army").admission.chance for m in range(-5, 7)]
    assert odds == [0, 1, 3, 6, 10, 15, 21, 26, 30, 33, 35, 36]


@pytest.mark.parametrize(
    ("social", "wealth", "ways"),
    [
        ("commoner", "subsistence", 6),
        ("commoner", "moderate", 15),
        ("commoner", "merchant", 26),
        ("merchant", "subsistence", 36),
    ],
)
def test_merchants_accept_by_standing(social, wealth, ways):
    found = outlook(youth(social=social, wealth=wealth), "merchant")
    assert found.admission.chance == Fraction(ways, 36)


def test_closed_tracks_say_why():
    closed = {each.track.id: each.admission.closed for each in timeline(youth()).outlooks}
    assert {track: why for track, why in closed.items() if why} == {
        "rangers": "Needs a bonus in STR, DEX, INT or WIS",
        "officer": "Needs a promotion or Rich wealth",
    }
    with pytest.raises(UserError, match="Officer is closed"):
        enlist(youth(), "officer")


def test_an_army_year_gives_entry_skills_a_lesson_pay_and_age():
    draft = year(youth(), "army", 8, 6, 1, 42)
    assert points(draft) == {"Survival": 1, "Sword hit": 2, "Sword parry": 1}
    assert (character_of(draft).coin, character_of(draft).age) == (242, 17)
    assert points(year(draft, "army", 6, 1, 1))["Sword parry"] == 2


def test_coming_back_needs_acceptance_and_gives_no_entry_skills():
    draft = year(year(youth(), "army", 8, 6, "roll_2", 1), "worker", 10, "roll_7")
    assert outlook(draft, "army").entry == ()
    assert points(year(draft, "army", 8, 6, "roll_2", 1))["Sword hit"] == 1


@pytest.mark.parametrize(("wealth", "laborer", "pay"), [("moderate", 3, 120), ("merchant", 2, 110)])
def test_workers_are_paid_by_their_best_skill(wealth, laborer, pay):
    draft = year(youth(wealth=wealth), "worker", 5, 1)
    assert (points(draft)["Laborer"], character_of(draft).career[0].pay) == (laborer, pay)


def test_a_promotion_opens_officer_and_rank_sets_the_pay():
    draft = year(year(youth(), "army", 8, 6, 12, 1), "officer", 6, 11, 30)
    assert (character_of(draft).rank, character_of(draft).career[1].pay) == (2, 230)
    assert points(choose(draft, "year.2.officer.weapon", "Axe"))["Axe parry"] == 1


def test_the_rich_start_at_rank_one():
    assert character_of(year(youth(wealth="rich"), "officer", 6, 1, 2)).coin == 102


def test_results_are_followed_from_table_to_table():
    # Worker 12 leads to Crafts, 11 to Merchant, 11 is Random: Rangers, row 12, a Talent.
    draft = year(youth(), "worker", 10, 12, 11, 11, 2, 12, "juggling")
    assert points(draft) == {"Survival": 1, "Laborer": 2, "juggling": 1}


def test_the_random_track_rerolls_its_own_number_and_asks_the_gm_once():
    draft = year(youth(), "random", 5, 7, 4, 1, 2, 4)
    character = character_of(year(draft, "random", 2, 7, 3))
    assert [each.target for each in character.career] == [3, 6]
    assert numbers(character)["str"] == 9
    assert ["2 years" in question.text for question in character.questions] == [True]


def test_only_skills_can_be_picked():
    lesson = timeline(year(youth(), "army", 8, 6)).pending
    assert [option.rolled_on[0] for option in lesson.options if option.closed] == [8, 9, 11, 12]


def test_a_craft_goes_down_its_sub_tables():
    assert points(year(youth(), "crafts", 10, 4, 6, 3, 1))["Mason"] == 1


def test_a_caster_saves_points_for_spells_in_order():
    draft = year(youth(), "crafts", 10, "magic", 70, 1, "missile", "(save)")
    draft = stop(year(year(draft, "worker", 10, "(save)"), "crafts", 10, "(save)"))
    assert character_of(choose(draft, "spell.1", "fire.bolt.1")).unspent_points == 3
    caster = character_of(choose(draft, "spell.1", "fire.ball.1"))
    assert [spell.title for spell in caster.spells] == ["Missile (Fire)", "Ball (Fire)"]
    assert caster.unspent_points == 1
    master = character_of(choose(draft, "spell.1", "fire.missile.2"))
    assert ([spell.mastery for spell in master.spells], master.unspent_points) == ([2], 1)


def test_a_refusal_stands_for_the_year_and_no_longer():
    draft = year(youth(), "army", 7)
    assert timeline(draft).stage == "choosing"
    served = year(draft, "worker", 10, 1)
    assert character_of(served).career[0].refused_by == ("Army",)
    assert not outlook(served, "army").admission.closed
    for dodge in (draft, resume(stop(draft)), take_back_year(served)):
        assert outlook(dodge, "army").admission.closed == "Refused you this year"
    assert character_of(choose(served, "year.1.track", "army")).career == ()


def test_changing_a_track_reuses_none_of_its_rolls():
    draft = choose(year(youth(), "army", 8, 18, 8, 99), "year.1.track", "worker")
    assert timeline(draft).pending.key == "year.1.worker.survival"
    assert character_of(draft).but(id="0" * 32) == character_of(youth()).but(id="0" * 32)


def test_weaker_scores_judge_the_same_rolls_afresh():
    draft = year(year(youth(), "worker", 5, 1), "worker", 18, 1)
    weaker = character_of(with_answers(draft, {"scores.roll.wis": dice("3d6", 7)}))
    assert (weaker.alive, len(weaker.career)) == (False, 1)


def test_a_fatal_year_grants_nothing_and_waits_for_a_decision():
    draft = play(enlist(youth(), "army", 3), 8, 5)
    dead = character_of(draft)
    assert (dead.alive, dead.age, dead.coin, points(draft)) == (False, 16, 100, {"Survival": 1})
    assert timeline(draft).stage == "dying"
    for move in (stop, resume, lambda each: enlist(each, "crafts")):
        with pytest.raises(UserError, match="has died"):
            move(draft)
    kept = timeline(keep_epitaph(draft, "Too young"))
    assert (kept.stage, kept.character.epitaph) == ("dead", "Too young")


def test_stepping_back_from_a_death_is_noted():
    draft = take_back_year(year(youth(), "worker", 3))
    character = character_of(stop(take_back_year(year(draft, "crafts", 3))))
    assert character.alive
    assert [fact.text for fact in GAME.details(character, RULES)["Career"]] == [
        "From a death in year 1 (Worker)",
        "From a death in year 1 (Crafts)",
    ]


def test_starting_again_keeps_only_the_name():
    assert list(start_again(choose(year(youth(), "worker", 3), "name", "Ivo")).answers) == ["name"]


def test_the_career_waits_for_the_background():
    with pytest.raises(UserError, match="Finish Background first"):
        serve(without_answers(youth(), lambda key: key == "wealth"), "worker")


def test_picking_leaves_the_table_open():
    line = timeline(serve(youth(HARDY), "army", 3, Random(1), picks=True))
    assert (line.stage, line.pending.key) == ("serving", "year.1.army.lesson")
    assert (year_of(line.pending.key), year_of("wealth")) == (1, None)


def test_rolling_the_rest_adds_no_years_to_the_players_own():
    progress = roll_the_rest(GAME, year(youth(), "worker", 10, 1), Random(1))
    assert (progress.is_done, len(progress.character.career)) == (True, 1)


def test_a_career_of_45_years_and_its_limit():
    draft = serve(youth(HARDY), "army", 45, Random(2), decides=True)
    line = timeline(stop(draft))
    assert (line.stage, line.character.age, len(line.asked)) == ("stopped", 61, 46)
    assert len(character_of(take_back_year(draft)).career) == 44
    with pytest.raises(UserError, match="100 at most"):
        enlist(draft, "army", 56)
    assert (
        run_draft(GAME, serve(draft, "army", 55, Random(2), decides=True)).steps["career"].is_done
    )


def test_years_already_worked_out_follow_a_change_to_any_earlier_answer():
    draft = year(year(youth(), "worker", 10, 1), "worker", 5, 1)
    assert (character_of(draft).alive, character_of(draft).coin) == (True, 340)
    weaker = with_answers(draft, {"scores.roll.dex": dice("3d6", 7)})
    unlucky = with_answers(draft, {"year.1.worker.survival": dice("3d6", 4)})
    assert [each.survived for each in character_of(weaker).career] == [True, False]
    assert [each.survived for each in character_of(unlucky).career] == [False]


def test_a_mages_years_go_to_magic_and_are_spent_under_spells():
    draft = play(enlist(youth((12, 12, 16, 12, 12, 12)), "crafts", 6, as_mage=True), 10, 70, 1)
    draft = stop(roll_on(play(draft, "missile"), Random(1)))
    waiting = run_draft(GAME, draft)
    assert (waiting.character.unspent_points, waiting.steps["spells"].is_done) == (6, False)
    mage = roll_the_rest(GAME, draft, Random(1)).character
    assert [spell.name for spell in mage.spells] == ["Missile", "Ball", "Bolt", "Push"]
    assert mage.unspent_points == 0


def test_the_mages_path_closes_with_another_craft():
    ways = {each.name: each for each in timeline(year(youth(), "crafts", 10, "smith", 1)).outlooks}
    assert ways["Mage"].admission.closed == "Your craft is Smith"
    assert not ways["Crafts"].admission.closed


def test_the_career_says_which_years_brought_aging():
    old = character_of(
        serve(youth((12, 12, 18, 12, 12, 12)), "worker", 27, Random(1), decides=True)
    )
    years = GAME.details(old, RULES)["Career"]
    assert {f.label: f.text.split("; ")[-1] for f in years if "Aging" in f.text} == {
        "Age 37, Worker": "Aging at 38: STR −1, DEX −1",
        "Age 41, Worker": "Aging at 42: CON −1",
    }
    assert "Aging" not in str(GAME.details(old.but(entered_at_age=43), RULES)["Career"])


def test_the_roll_for_con_says_what_str_makes_of_it():
    progress = run_draft(GAME, youth((16, 10, 10, 10, 13, 10)))
    step = progress.steps["scores"]
    assert step.asked[5].outcome == "16 with +3 from STR. Modifier +3"
    assert step.step.brief(progress.character, RULES) == "16 · 10 · 10 · 10 · 16 · 10"
