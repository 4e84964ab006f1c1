"""Four rolled characters against six foes, in processor time."""

import gc
from random import Random
from time import process_time

from stillpoint_desktop.app.forecast import Forecast
from stillpoint_desktop.cli.main import ALLOCATIONS_PER_COLLECTION
from stillpoint_desktop.games.game import Wishes
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.rules.layers import RuleSet
from tests.benchmarks.probe import report
from tests.games.playing import party_of

FIGHTS = 200


def four_against_six(game, workspace=None):
    rng = Random(1)
    members = [game_named(game).generate(RuleSet(), Wishes(), rng) for _ in range(4)]
    party = party_of(*members, workspace=workspace)
    if game == "pillars":  # the usual stat block, which makes a long fight
        return party.add_foes("Bandit", 6)
    return party.do("add-foes", foe="lurcher", count=6)


if __name__ == "__main__":
    gc.set_threshold(ALLOCATIONS_PER_COLLECTION)  # as the app does
    for game in ("stillpoint", "pillars"):
        state, start = four_against_six(game).state, process_time()
        Forecast(state, Random(1)).play(FIGHTS)
        report(game, process_time() - start)
