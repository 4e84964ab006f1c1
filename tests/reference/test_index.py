import tomllib
from pathlib import Path

import pytest

from stillpoint_desktop.reference.book import book_for

QUESTIONS = tomllib.loads(Path(__file__).with_name("questions.toml").read_text(encoding="utf-8"))


def found(game_id, text):
    return [page.path for page in book_for(game_id).search(text)]


@pytest.mark.parametrize(
    ("game_id", "question"), [(game, each) for game, asked in QUESTIONS.items() for each in asked]
)
def test_a_question_is_answered_in_the_top_three(game_id, question):
    assert set(found(game_id, question)[:3]) & set(QUESTIONS[game_id][question])


@pytest.mark.parametrize(
    ("game_id", "text", "path"),
    [
        ("stillpoint", "hp", "grit"),
        ("stillpoint", "GRIT", "grit"),
        ("stillpoint", "Grït", "grit"),
        ("stillpoint", "will", "attributes.will"),
        ("stillpoint", "hit po", "grit"),
        ("stillpoint", "dropglases", "dropglasses"),
        ("stillpoint", "encumberance", "slots"),
        ("stillpoint", "stuttre", "stutter"),
        ("pillars", "longbo", "gear.longbow"),
        ("pillars", "lightningbolt", "spells.bolt"),
        ("pillars", "crit dmg", "critical"),
        ("pillars", "IQ", "scores.int"),
        ("pillars", "baronet", "sub_classes.nobility"),
    ],
)
def test_case_accents_typos_and_other_names_are_forgiven(game_id, text, path):
    assert found(game_id, text)[0] == path


def test_a_word_is_found_while_it_is_being_typed():
    for length in range(3, len("initiative") + 1):
        assert found("pillars", "initiative"[:length])[0] == "turn_order"


@pytest.mark.parametrize("text", ["", "  ", '"', "*", "(", "\0", "李小龍", "zzzzqq", "x" * 300])
def test_nonsense_finds_nothing(text):
    assert found("stillpoint", text) == []


def test_query_syntax_is_only_words():
    assert found("stillpoint", '"salt* AND (')[0] == "salt"
