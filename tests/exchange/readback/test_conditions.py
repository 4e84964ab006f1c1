from functools import cache

import pytest

from stillpoint_desktop.games.documents import Condition
from tests.exchange.pdf.reading import GAMES, exported
from tests.exchange.pdf.samples import ordinary
from tests.exchange.readback.editing import parsed, read_back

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
