from itertools import product
from random import Random

import pytest

from stillpoint_desktop.games.drafting import reroll_unlocked, roll_the_rest
from stillpoint_desktop.games.stillpoint.game import GAME
from tests.games.stillpoint.making import (
    NO_EXTRAS,
    RULES,
    drafted,
    house,
    inventory,
    number,
    questions,
    rolled,
    scores,
)

AVERAGE = scores(10, 10, 10, 10)
PICKER = {**AVERAGE, "calling": "picker", "coin": rolled("2d6", 7)}


def step_facts(progress, step):
    return {fact.label: fact for fact in progress.steps[step].step.facts(progress.character, RULES)}


def test_all_four_rolls_are_asked_together():
    asked = drafted({}).steps["scores"].asked
    assert [a.question.dice for a in asked if not a.answer] == ["3d6"] * 4


def test_a_calling_and_a_name_can_come_before_the_scores_and_survive_a_reroll():
    progress = drafted({"calling": "echo", "name": "Łucja"})
    assert progress.steps["calling"].is_done
    assert progress.steps["gear"].waits_for == ("Attributes",)
    character = roll_the_rest(GAME, reroll_unlocked(GAME, progress.draft, Random(1))).character
    assert (character.name, character.calling.entry, len(character.scores)) == ("Łucja", "echo", 4)


def test_bolder_dice_come_from_the_rules_or_the_flag_and_void_the_old_rolls():
    for progress in (
        drafted({**AVERAGE, "scores.bolder": True}),
        drafted(AVERAGE, house(scores={"use_bolder_dice": True})),
    ):
        assert questions(progress, "scores")["scores.will"].dice == "4d6dl1"
        assert progress.character.scores == {}


@pytest.mark.parametrize(("allowed", "expected"), [(True, [15, 9, 12, 6]), (False, [6, 9, 12, 15])])
def test_a_swap_counts_only_while_it_is_allowed(allowed, expected):
    answers = {**scores(6, 9, 12, 15), "scores.may_swap": allowed, "scores.swap": "vigor-will"}
    assert list(drafted(answers).character.scores.values()) == expected


def test_callings_are_compared_for_these_scores():
    options = questions(drafted(scores(13, 9, 17, 8)), "calling")["calling"].options
    facts = {option.id: {fact.label: fact for fact in option.facts} for option in options}
    assert [each["Starting Grit"].number.value for each in facts.values()] == [9, 7, 5, 7, 7, 7]
    assert facts["horologist"]["Prime Attribute"].text == "WITS 17, your best"
    assert facts["warden"]["Strong save"].text == "WILL 10"


@pytest.mark.parametrize(
    ("calling", "vials", "salt"), [("marcher", 5, 3), ("warden", 5, 13), ("echo", 4, 6)]
)
def test_supplies_add_to_the_kit_by_default(calling, vials, salt):
    character = drafted({**AVERAGE, "calling": calling}).character
    assert (character.dropglasses, character.salt) == (vials, salt)


def test_supplies_can_be_declined():
    declined = dict.fromkeys(("supplies.dropglasses", "supplies.salt", "supplies.coin"), False)
    character = drafted(PICKER | declined).character
    assert (character.dropglasses, character.salt, character.coin) == (4, 0, 0)


@pytest.mark.parametrize("calling", RULES.callings.values(), ids=list(RULES.callings))
def test_every_kit_fits_ten_slots(calling):
    keys = [f"kit.{calling.id}.{choice}" for choice in calling.kit_choices]
    for picks in product(*(choice.options for choice in calling.kit_choices.values())):
        progress = drafted({**PICKER, "calling": calling.id, **dict(zip(keys, picks, strict=True))})
        assert progress.steps["gear"].is_done
        assert number(progress.character, "slots_used") <= 10


def test_a_shield_and_a_two_handed_weapon_chosen_by_hand_are_never_both_in_use():
    marcher = {**PICKER, "calling": "marcher", "kit.marcher.defense": "shield"}
    progress = drafted(marcher | {"kit.marcher.weapon": "two_handed_weapon"})
    in_use = {item.entry: item.equipped for item in progress.character.items}
    assert (in_use["shield"], in_use["two_handed_weapon"]) == (True, False)
    options = questions(progress, "gear")["kit.marcher.weapon"].options
    assert options[-1].facts[-1].text == "Not used with Shield"


def test_the_app_answers_a_draft_with_a_pair_that_can_be_used_together():
    marcher = {**PICKER, "calling": "marcher"}
    for chosen in ({"kit.marcher.defense": "shield"}, {"kit.marcher.weapon": "two_handed_weapon"}):
        draft = drafted(marcher | chosen).draft
        for seed in range(10):
            kit = inventory(roll_the_rest(GAME, draft, Random(seed)).character)
            assert ("shield" in kit) != ("two_handed_weapon" in kit)


def test_a_kit_that_slows_a_weak_character_says_so():
    assert "Slowed" in step_facts(drafted(PICKER | scores(3, 10, 10, 10)), "gear")
    assert "Slowed" not in step_facts(drafted(PICKER), "gear")


def test_the_market_charges_for_what_it_adds():
    character = drafted({**PICKER, "market": {"dagger": 1, "supplies.salt": 2}}).character
    assert (character.coin, character.salt, inventory(character)["dagger"]) == (1, 5, 3)


def test_overspending_buys_nothing_until_it_is_settled():
    greedy = {**PICKER, "market": {"rope": 1, "scale": 1}}
    progress = drafted(greedy)
    assert not progress.steps["gear"].is_done
    assert (progress.character.coin, "rope" in inventory(progress.character)) == (7, False)

    trimmed = roll_the_rest(GAME, progress.draft, Random(1)).character
    assert (trimmed.coin, inventory(trimmed).keys() & {"rope", "scale"}) == (5, {"rope"})

    allowed = greedy | {progress.steps["gear"].asked[-1].question.key: "anyway"}
    character = drafted(allowed).character
    assert (character.coin, number(character, "guard")) == (0, 3)
    assert not drafted(allowed | {"market": {"scale": 2}}).steps["gear"].is_done


def test_changing_the_calling_and_level_leaves_nothing_of_the_old_ones():
    first = drafted({"calling": "horologist", "level": 5})
    answers = roll_the_rest(GAME, first.draft, Random(2)).draft.answers
    assert drafted(answers | {"level": 1}).character.workings == ()
    changed = drafted(answers | {"calling": "marcher", "level": 2}).character
    assert (changed.workings, changed.hit_dice, changed.grains) == ((), {}, 10)
    assert {held.fallback.calling for held in changed.features} == {"marcher"}
    assert "chronometer" not in inventory(changed)


def test_a_name_is_rolled_mixed_or_typed():
    mixed = {"name.given": rolled("d40", 39), "name.march": "Ashfall"}
    assert drafted(mixed).character.name == "Wren Ashfall"
    assert drafted(mixed | {"name": " Pip "}).character.name == "Pip"


def test_without_extras_the_player_types_instead():
    progress = drafted(
        {
            **PICKER,
            "calling": "horologist",
            "level": 3,
            "grit.2": rolled("d4", 2),
            "grit.3": rolled("d4", 3),
            "features.horologist": "Tinker: mends clocks\n\nNight owl",
            "workings.own.1": "Snap",
            "workings.own.1.tier": 2,
            "market.own": {"Kettle": 1, "rope": 2},
            "market.paid": 4,
            "quickening.own": "I sneezed",
            "name": "Pip",
        },
        NO_EXTRAS,
    )
    character = progress.character
    assert progress.is_done
    features = [(held.fallback.name, held.fallback.text) for held in character.features]
    assert features == [("Tinker", "mends clocks"), ("Night owl", "")]
    assert [(held.fallback.name, held.fallback.tier) for held in character.workings] == [
        ("Snap", 2)
    ]
    assert (inventory(character)["Kettle"], inventory(character)["rope"], character.coin) == (
        1,
        2,
        3,
    )
    assert (character.quickening.name, character.quickening.source) == ("I sneezed", "house")


def test_manual_entry_keeps_what_is_typed():
    written = {
        "name": "Old Tam",
        "scores.vigor": 14,
        "scores.finesse": 9,
        "scores.wits": 8,
        "scores.will": 16,
        "calling": "warden",
        "level": 4,
        "tendings": {"warm_hands": 1, "Lullaby": 1},
        "grit_max": 19,
        "gear": {"scale": 1, "Iron rations": 2, "Kettle": 1},
        "coin": 31,
        "quickening.own": "fever",
    }
    progress = drafted(written, mode="manual_entry")
    character = progress.character
    assert progress.is_done
    assert inventory(character) == {"scale": 1, "rations": 2, "Kettle": 1}
    assert [held.fallback.name for held in character.tendings] == ["Warm Hands", "Lullaby"]
    keys = ("grit_max", "quick_max", "guard", "coin", "grains")
    assert [number(character, key) for key in keys] == [19, 8, 3, 31, 45]
    assert character.quickening.name == "Fever"
    assert number(character.but(level=5, hit_dice={5: 2}), "grit_max") == 22


@pytest.mark.parametrize("mode", ["build", "manual_entry"])
def test_every_finished_step_can_describe_itself(mode):
    progress = roll_the_rest(GAME, drafted({}, mode=mode).draft, Random(3))
    values = GAME.values(progress.character, RULES)
    assert progress.is_done
    for step in GAME.steps(mode):
        assert step.brief(progress.character, RULES)
        assert set(step.settles) <= values.keys()
        assert all(
            fact.label for fact in (step.facts(progress.character, RULES) if step.facts else ())
        )
