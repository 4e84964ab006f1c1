import json
import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.game import Wishes
from stillpoint_desktop.games.stillpoint.game import GAME
from stillpoint_desktop.rules.layers import RuleSet
from stillpoint_desktop.rules.schema import walk
from tests.games.stillpoint import legality
from tests.games.stillpoint.making import RULES, STANDARD, house, inventory, number

PATHS = {"", *dict(walk(RULES))}


def generate(rule_set=STANDARD, seed=1, name="", scores=(), **particular):
    return GAME.generate(rule_set, Wishes(name, scores, particular), Random(seed))


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(
    st.integers(0, 2**32),
    st.integers(1, 10),
    st.booleans(),
    st.just(()) | st.tuples(*[st.integers(3, 18)] * 4),
)
def test_any_character_is_legal_adds_up_and_survives_saving(seed, level, extras, scores):
    character = generate(RuleSet(extras=extras), seed, scores=scores, level=level)
    saved = json.loads(character.model_dump_json())
    legality.check_facts(saved)
    if extras:
        legality.check_extras(saved)
    values = GAME.values(character, GAME.rules(character.rule_set))
    for key, expected in legality.expected_numbers(saved).items():
        assert sum(term.amount for term in values[key].terms) == expected, key
    for term in (term for value in values.values() for term in value.terms):
        assert term.source != "house"
        assert term.entry in PATHS
    assert GAME.character_type.checked(saved) == character


def test_wishes_are_granted_whatever_their_case():
    character = generate(name="Wren", scores=(13, 9, 8, 16), calling="MARCHER", level=3)
    assert (character.name, list(character.scores.values())) == ("Wren", [13, 9, 8, 16])
    assert GAME.outline(character, RULES) == {"calling": "marcher", "level": 3}


def test_a_seed_gives_the_same_character():
    first, second = (
        re.sub(r'"id":"[0-9a-f]+"', "", generate(seed=7).model_dump_json()) for _ in "ab"
    )
    assert first == second


def test_the_roller_never_pairs_a_shield_with_a_two_handed_weapon():
    kits = [inventory(generate(seed=seed, calling="marcher")) for seed in range(60)]
    pairs = {("shield" in kit, "two_handed_weapon" in kit) for kit in kits}
    assert pairs == {(False, False), (False, True), (True, False)}


def test_an_unwished_calling_suits_the_best_score():
    assert {generate(seed=n, scores=(8, 8, 17, 8)).calling.entry for n in range(5)} == {
        "horologist"
    }


@pytest.mark.parametrize(
    ("wish", "cause"),
    [
        ({"calling": "bard"}, "no Calling called “bard”"),
        ({"level": 0}, "from 1 to 10, not 0"),
        ({"level": 11}, "from 1 to 10, not 11"),
        ({"scores": (10, 10, 10)}, "four scores"),
        ({"scores": (10, 19, 10, 10)}, "FINESSE must be from 3 to 18"),
    ],
)
def test_an_impossible_wish_is_refused(wish, cause):
    with pytest.raises(UserError, match=cause):
        generate(**wish)


def test_a_seventh_calling_works_like_the_others():
    ringer = {
        "name": "Bell-Ringer",
        "hit_die": "d10",
        "strong_saves": ["wits", "will"],
        "guard_bonus": 1,
        "magic": "tendings",
        "kit": ["bell"],
    }
    rule_set = house(
        callings={"ringer": ringer},
        gear={"bell": {"name": "Hand bell", "kind": "melee", "damage": "d6"}},
        features={
            "peal": {"name": "Peal", "calling": "ringer", "effects": {"a": {"on": "quick_max"}}}
        },
    )
    character = generate(rule_set, scores=(10, 10, 10, 10), calling="bell-ringer")
    rules = GAME.rules(rule_set)
    keys = ("grit_max", "wits_save", "will_save", "guard", "quick_max")
    assert [number(character, key, rules) for key in keys] == [10, 12, 12, 1, 5]
    assert (inventory(character), len(character.tendings)) == ({"bell": 1}, 2)
    assert GAME.values(character, rules)["grit_max"].terms[0].source == "house"


def test_redacting_hides_which_quickening_and_whether_there_is_one():
    character = generate()
    hidden = GAME.redact(character)
    assert character.quickening.name in repr(GAME.details(character, RULES))
    assert character.quickening.name not in hidden.model_dump_json()
    assert hidden == GAME.redact(character.but(quickening=None))
    assert [fact.label for fact in GAME.details(hidden, RULES)["Quickening"]] == ["Withheld"]
