import pytest

from stillpoint_desktop.games.play.loot import with_loot
from stillpoint_desktop.games.play.requests import Who
from stillpoint_desktop.games.play.stash import Stash
from stillpoint_desktop.library.parties import state_for
from tests.games.pillars.playing import hero
from tests.games.playing import party_of


@pytest.mark.parametrize(
    ("typed", "coin"),
    [("101 coins", 101), ("101 Gold", 101), ("3 gold pieces", 3), ("7 gp", 7), ("2 gold rings", 0)],
)
def test_a_pillars_coin_is_a_gold_piece(workspace, typed, coin):
    state = state_for(workspace, Who(party_of(hero(), workspace=workspace).id))
    assert with_loot(state, Stash(), typed, 1).supplies.get("coin", 0) == coin
