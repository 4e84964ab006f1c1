import json
from random import Random

import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.documents import Draft
from stillpoint_desktop.games.drafting import roll_the_rest, run_draft
from stillpoint_desktop.games.game import Wishes
from stillpoint_desktop.games.pillars.creation import generate
from stillpoint_desktop.games.pillars.game import GAME
from stillpoint_desktop.rules.layers import RuleSet
from tests.games.pillars import legality
from tests.games.pillars.making import RULES, numbers


def rolled(seed=1, name="", scores=(), **particular):
    return GAME.generate(RuleSet(), Wishes(name, scores, particular), Random(seed))


def assert_sound(character):
    text = character.model_dump_json()
    legality.check(json.loads(text), numbers(character), GAME.outline(character, RULES)["skills"])
    assert GAME.character_type.model_validate_json(text) == character
    assert character.name
    assert GAME.details(character, RULES)["Background"]


def test_any_rolled_character_is_legal_and_survives_saving():
    characters = [rolled(seed, years=seed % 61, allow_death=True) for seed in range(200)]
    for character in characters:
        assert_sound(character)
    assert {character.alive for character in characters} == {True, False}
    assert {year.track.entry for each in characters for year in each.career} == set(legality.TRACKS)


def test_a_draft_rolled_to_its_end_replays_the_same_after_saving():
    for seed in range(60):
        progress = roll_the_rest(GAME, Draft(game="pillars"), Random(seed))
        again = run_draft(GAME, Draft.model_validate_json(progress.draft.model_dump_json()))
        assert (progress.is_done, again.is_done) == (True, True)
        assert again.character == progress.character
        assert_sound(progress.character)
        for step in again.steps.values():
            keys = [each.question.key for each in step.asked]
            assert len(keys) == len(set(keys))
            assert step.step.brief(again.character, RULES)
            facts = step.step.facts(again.character, RULES) if step.step.facts else ()
            assert all(fact.label for fact in facts)


@pytest.mark.parametrize("track", legality.TRACKS)
def test_a_track_alone_serves_four_years_alive(track):
    character = rolled(track=track.upper())
    assert [year.track.entry for year in character.career] == [track] * 4
    assert character.alive
    assert_sound(character)


def test_without_a_track_or_years_none_are_served():
    character = rolled(name="Łucja", scores=(15, 12, 14, 7, 10, 9))
    assert (character.name, character.career, numbers(character)["con"]) == ("Łucja", (), 12)


def test_a_seed_gives_the_same_character():
    first = rolled(7, years=45)
    assert (first.age, first.alive) == (61, True)
    assert rolled(7, years=45).but(id=first.id) == first


def test_surprises_are_alive_and_vary_in_career_and_length():
    characters = [GAME.surprise(RuleSet(), Random(seed)) for seed in range(80)]
    for character in characters:
        assert_sound(character)
        assert character.alive
    assert len({len(character.career) for character in characters}) >= 8
    assert len({character.career[0].track.entry for character in characters}) >= 6
    mages = [character for character in characters if len(character.spells) >= 3]
    assert 10 <= len(mages) <= 35


def test_a_mage_has_several_spells_and_the_wits_to_cast_them():
    for seed in range(40):
        mage = rolled(seed, mage=True)
        assert_sound(mage)
        assert [year.track.entry for year in mage.career] == ["crafts"] * 4
        assert len([spell for spell in mage.spells if not spell.is_counter]) >= 3
        assert mage.scores["int"] >= 12


def test_a_mage_goes_on_to_the_track_that_was_asked_for():
    mage = rolled(mage=True, track="army", years=3)
    assert [year.track.entry for year in mage.career] == ["crafts", "army", "army"]
    assert GAME.summary(mage, RULES) == f"{mage.schools[0].name} mage, age 19"


@pytest.mark.parametrize(
    ("wishes", "cause"),
    [
        ({"track": "pirate"}, "no track called “pirate”"),
        ({"years": 101}, "0 to 100 years"),
        ({"mage": True, "years": 0}, "at least 1 year"),
        ({"years": -1}, "0 to 100 years"),
        ({"scores": (10, 10)}, "takes 6 scores"),
        ({"scores": (10, 19, 10, 10, 10, 10)}, "DEX must be from 3 to 18"),
        ({"scores": (10,) * 6, "track": "rangers"}, "Needs a bonus"),
        ({"scores": (3,) * 6, "track": "army"}, "Army never accepts"),
        ({"scores": (3,) * 6, "years": 1}, "can survive a year"),
    ],
)
def test_impossible_wishes_name_their_cause(wishes, cause):
    with pytest.raises(UserError, match=cause):
        rolled(**wishes)


def test_hopeless_wishes_give_up(monkeypatch):
    monkeypatch.setattr(generate, "TRIES", 30)
    with pytest.raises(UserError, match=r"In 30 tries.*30 died"):
        rolled(scores=(3, 3, 6, 10, 10, 10), track="worker", years=20)
