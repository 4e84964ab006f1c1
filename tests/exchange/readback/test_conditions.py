from functools import cache

import pytest

from stillpoint_desktop.exchange.boxes.conditions import Conditions
from stillpoint_desktop.games.documents import Condition
from stillpoint_desktop.rules.effects import ConditionRule, Effect
from tests.exchange.pdf.reading import GAMES, exported
from tests.exchange.pdf.samples import ordinary
from tests.exchange.readback.editing import by_pypdf, parsed, read_back, review_of

DAZED = Condition.called("Dazed").but(rounds=3)
SOAKED = Condition.called("Soaked")


@cache
def sheet(game_id):
    return exported(ordinary(game_id).but(conditions=[DAZED, SOAKED]))


def conditions_after(game_id, text):
    return read_back(sheet(game_id), {"conditions": text}).conditions


@pytest.mark.parametrize("game_id", GAMES)
def test_an_untouched_condition_keeps_its_id_and_rounds(game_id):
    assert parsed(sheet(game_id)).typed["conditions"] == "Dazed (3 rounds), Soaked"
    dazed, singed = conditions_after(game_id, "Singed (1 round); dazed (3 rounds)")
    assert (dazed, singed.name, singed.rounds) == (DAZED, "Singed", 1)


@pytest.mark.parametrize("game_id", GAMES)
def test_rounds_can_be_changed_given_and_taken(game_id):
    assert conditions_after(game_id, "Dazed, Soaked (2)") == (
        DAZED.but(rounds=None),
        SOAKED.but(rounds=2),
    )
    assert conditions_after(game_id, "Dazed (0 rounds)") == ()


@pytest.mark.parametrize(
    ("aside", "fields"),
    [
        ("2 turns", {"turns": 2}),
        ("this turn", {"turns": 0}),
        ("10 minutes", {"minutes": 10}),
        ("2 Hours", {"minutes": 120}),
        ("This scene", {"until": "scene"}),
        ("until a rest, ignored", {"until": "rest", "is_ignored": True}),
        ("ignored", {"is_ignored": True}),
    ],
)
def test_every_kind_of_time_is_read_and_written(aside, fields):
    wanted = DAZED.with_fields({"rounds": None, **fields})
    assert conditions_after("pillars", f"Dazed ({aside}), Soaked") == (wanted, SOAKED)
    shown = Conditions().cell(ordinary("pillars").but(conditions=[wanted])).text
    assert shown.casefold() == f"dazed ({aside.casefold()})"


def test_a_time_that_cannot_be_read_is_reported_and_the_condition_stays():
    result = read_back(
        sheet("pillars"), {"conditions": "Dazed (till dawn), Soaked, Bitten (adder)"}
    )
    assert result.conditions[:2] == (DAZED, SOAKED)
    assert result.conditions[2].name == "Bitten (adder)"
    assert "Dazed (till dawn)" in result.notes


def test_what_waits_on_someone_keeps_them_through_an_edit():
    held = DAZED.but(held_by="0a1b2c3d", given_by="a" * 32)
    waiting = SOAKED.but(until="giver_turn", given_by="a" * 32, giver_name="Oda")
    data = exported(ordinary("pillars").but(conditions=[held, waiting]))
    text = "Dazed (until concentration ends, then 3 rounds), Soaked (until Oda’s turn)"
    assert parsed(data).typed["conditions"] == text
    edit = text.replace("3", "1").replace("’s turn", "'s turn, ignored")
    assert read_back(data, {"conditions": edit}).conditions == (
        held.but(rounds=1),
        waiting.but(is_ignored=True),
    )


def test_chinese_punctuation_parts_and_times_them():
    dazed, poisoned = conditions_after("pillars", "Dazed (3 rounds)\uff0c中毒\uff082\uff09")
    assert (dazed, poisoned.name, poisoned.rounds) == (DAZED, "中毒", 2)


@pytest.mark.parametrize("game_id", GAMES)
def test_an_own_condition_keeps_its_effects_and_giver_when_the_box_is_drawn_again(game_id):
    cursed = Condition.of(ConditionRule(name="Cursed", effects={"0": Effect(does="act_last")}))
    cursed = cursed.but(until="giver_turn", given_by="a" * 32, giver_name="Oda")
    data = exported(ordinary(game_id).but(conditions=[cursed]))

    def after(text):
        return review_of(by_pypdf(data, {"conditions": text})).result().conditions

    kept, singed = after("Cursed (until Oda’s turn), Singed")
    assert (kept, singed.name) == (cursed, "Singed")
    (blessed,) = after("Blessed")
    assert (blessed.name, blessed.fallback.effects) == ("Blessed", {})
