"""Each mechanical feature and condition does what its text says."""

import pytest

from stillpoint_desktop.rules.effects import HasEffects
from stillpoint_desktop.rules.schema import walk
from tests.games.effects.making import knowing, marks, start, take_offer, uses_left, with_ogre
from tests.games.playing import alone
from tests.games.stillpoint.making import RULES

ONLY_STORY = {
    "features": """never_planted set_the_pace weigh_the_moment between_footfalls fair_exchange
        already_gone steal_the_instant read_the_seams marginal_notes wound_spring
        keeper_of_the_flame long_reach_of_light vigil the_world_must_wake one_of_the_crowd
        old_acquaintance fidget up_the_rain done_already""",
    "workings": "pin turn_back_the_glass",
    "backlash.rows": "sudden_age ripple the_chime",
    "encounter_check.rows": "nothing tracks lurchers hounds robbers wraith",
    "hush_check.rows": "nothing",
    "tumult.rows": "loose_moment",
    "star_spends": "something_slips a_head_turns thaw",
    "hush_stages": "stiff fading",
    "tempos": "ordinary drag rush tumult",
}


def test_every_entry_has_an_effect_or_is_known_to_be_story():
    story = {f"{section}.{key}" for section, keys in ONLY_STORY.items() for key in keys.split()}
    carriers = (each for each in walk(RULES) if isinstance(each[1], HasEffects))
    bare = {path for path, entry in carriers if not entry.effects and not path.startswith("gear.")}
    assert bare == story


def test_a_limit_is_counted_and_never_left_to_a_text():
    limited = {
        "round": {"carry_through"},
        "fight": {"earned_in_blood"},
        "scene": {"fair_exchange", "done_already"},
        "day": {"set_the_pace"},
        "rest": {"the_last_step", "steal_the_instant", "marginal_notes", "master_of_the_hour"}
        | {"the_world_must_wake", "there_and_back", "a_season_in_a_second"},
    }
    features = RULES.features.values()
    assert {
        per: {f.id for f in features if (f.uses, f.per) == (1, per)} for per in limited
    } == limited
    assert not [f.name for f in features if "Once " in f.text]


def fell(party, name):
    party.add_foes(name, grit=1, guard=0)
    return party["Ada"].do("attack", 5, target=name)


def test_earned_in_blood_gives_quick_for_the_first_foe_of_each_fight():
    party, ada, _, _ = with_ogre(knowing("earned_in_blood", quick_spent=5))
    start(party)
    assert fell(party, "Rat").values("quick") == [4]
    assert fell(party, "Bat").values("quick") == [4]
    party.do("end-fight")
    assert uses_left(ada) == [1]


def test_carry_through_is_offered_once_a_round():
    party, ada, _, _ = with_ogre(knowing("carry_through"))
    start(party)
    fell(party, "Rat")
    take_offer(party)
    assert party.document.encounter.interrupter == ada.id
    assert not fell(party, "Bat").outcome.follow_ups
    party["Ogre"].do("take-turn")
    party.do("next-turn", 6, 4, 2)
    assert fell(party, "Cat").outcome.follow_ups


def test_the_last_step_rises_once_between_rests():
    party, ada, _, _ = with_ogre(knowing("the_last_step"))
    start(party).do("next-turn")
    ada.do("damage", amount=99)
    assert take_offer(party).values("grit") == [1]
    assert party.acting == "Ada"
    assert not ada.do("damage", amount=1).outcome.follow_ups
    assert uses_left(ada.do("rest", grit=1)) == [1]


def test_escapement_rerolls_backlash_for_the_rest_of_the_scene():
    ada = alone(knowing("escapement", "pin")).do("cast", 1, 6, spell="Pin")
    assert ada.preview("cast", spell="Pin").chance * 36 == 35
    assert "No Backlash" in [event.detail for event in ada.do("cast", 1, 4, spell="Pin").events]
    assert ada.do("new-scene").preview("cast", spell="Pin").chance * 6 == 5


def test_master_of_the_hour_changes_the_tempo():
    party, ada, _, _ = with_ogre(knowing("master_of_the_hour"))
    ada.do("use", feature="Master of the Hour", tempo="RUSH")
    assert (party.document.tempo, uses_left(ada)) == ("rush", [0])


def test_shoulder_the_cold_takes_an_allys_hush_afterwards():
    party, ada, bo, ogre = with_ogre(knowing("shoulder_the_cold"))
    assert not bo.do("damage", amount=2).outcome.follow_ups
    assert not ogre.do("damage", amount=2, kind="chill").outcome.follow_ups
    assert bo.do("damage", amount=3, kind="chill").values("hush") == [3]
    take_offer(party)
    assert ada.values("hush") + bo.values("hush") == [3, 0]


def test_an_echo_is_closer_to_the_hush_and_needs_less_quick():
    ada = alone(knowing("half_claimed", "slow_burning", quick_spent=3))
    assert ada.preview("save", attribute="will").dice == "2d20kh1"
    assert ada.preview("save", attribute="wits").dice == "d20"
    assert ada.do("pass-watch").values("quick") == [6]


def test_last_thought_costs_hush():
    assert alone(knowing("last_thought")).do("use", feature="Last Thought").values("hush") == [1]


def test_afterimage_costs_quick_and_lasts_the_scene():
    ada = alone(knowing("afterimage")).do("use", feature="Afterimage")
    assert (ada.values("quick"), marks(ada)) == ([7], [("Afterimage", "this scene")])
    assert not marks(ada.do("new-scene"))


def test_there_and_back_is_beyond_harm_until_ended():
    party, ada, _, _ = with_ogre(knowing("there_and_back"))
    ada.do("use", feature="There and Back").do("damage", amount=5)
    assert (ada.sheet.hurt, start(party).acting) == (0, "Bo")
    assert ada.do("end-condition", name="There and Back").do("damage", amount=5).sheet.hurt == 5


def test_drag_along_brings_an_ally_up_for_this_round():
    party, ada, _, _ = with_ogre(knowing("drag_along"))
    party.do("start-fight", 6, 1, 3)
    ada.do("use", feature="Drag Along", target="Bo")
    assert party.order == ["Ada", "Bo", "Ogre"]
    assert party.do("next-turn").do("next-turn").do("next-turn", 6, 1, 3).order[-1] == "Bo"


def test_a_season_in_a_second_gives_two_turns_and_hush():
    party, ada, _, _ = with_ogre(knowing("a_season_in_a_second"))
    start(party)
    assert ada.do("use", feature="A Season in a Second").values("hush") == [1]
    assert [party.do("next-turn").acting for _ in range(2)] == ["Ada", "Bo"]


def test_blur_is_first_even_when_lagging():
    party, ada, _, _ = with_ogre(knowing("blur"))
    ada.do("condition", name="Lagging")
    assert party.do("start-fight", 6, 5).order == ["Ada", "Bo", "Ogre"]


def test_lagging_acts_last():
    party, _, bo, _ = with_ogre(knowing())
    start(party)
    bo.do("condition", name="Lagging")
    assert party.order == ["Ada", "Ogre", "Bo"]
    assert party.do("next-turn").do("next-turn").do("next-turn", 1, 6, 2).order[-1] == "Bo"


def test_shaken_spoils_one_roll():
    ada = alone(knowing()).do("condition", name="Shaken")
    assert ada.do("check", "3 15", attribute="wits").verdict == "Failure"
    assert (ada.texts[-1], marks(ada)) == ("No longer Shaken", [])


def test_blinded_is_ticked_on_what_needs_sight_and_can_be_unticked():
    ada = alone(knowing()).do("condition", name="Blinded")
    for action in ("attack", "pluck"):
        roll, plain = ada.preview(action), ada.preview(action, without="Blinded")
        assert (roll.dice, [tick.is_ticked for tick in roll.ticks]) == ("2d20kh1", [True])
        assert (plain.dice, [tick.is_ticked for tick in plain.ticks]) == ("d20", [False])
    assert "(Blinded)" in ada.preview("attack").label
    assert ada.preview("save", attribute="will").dice == "d20"


def test_bleeding_hurts_each_round_in_a_fight_or_alone():
    party, _, _, ogre = with_ogre(knowing())
    ogre.do("condition", name="Bleeding")
    start(party).do("next-turn").do("next-turn").do("next-turn", 6, 4, 2)
    assert ogre.values("grit") == [28]
    ada = alone(knowing()).do("condition", name="Bleeding", rounds=2)
    assert [ada.do("next-round").sheet.hurt for _ in range(3)] == [1, 2, 2]


@pytest.mark.parametrize(("name", "words"), [("Pinned", "cannot move"), ("Hastened", "twice")])
def test_a_rule_about_moving_is_recalled_on_the_turn(name, words):
    party, _, bo, _ = with_ogre(knowing())
    bo.do("condition", name=name)
    assert not any(words in text for text in start(party).texts)
    assert any(words in text for text in party.do("next-turn").texts)


def test_help_gives_advantage_on_the_allys_next_roll():
    _, ada, bo, _ = with_ogre(knowing())
    ada.do("help", ally="Bo")
    assert bo.do("check", "18 4", attribute="wits").verdict == "Success"
    assert bo.preview("check", attribute="wits").dice == "d20"
