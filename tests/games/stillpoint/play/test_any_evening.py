"""Any sequence of actions keeps the trackers in range, and undoes back to the start."""

from contextlib import suppress
from random import Random

import pytest
from stillpoint_desktop.games.actions import outcome_of
from stillpoint_desktop.games.stillpoint.play import (
    trackers,
)

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.game import Wishes
from stillpoint_desktop.games.stillpoint.game import GAME
from stillpoint_desktop.library.workspace import Workspace
from stillpoint_desktop.rules.asker import everything
from tests.games.stillpoint.making import NO_EXTRAS, RULES, STANDARD
from tests.games.stillpoint.play.whims import Whimsical, open_actions


@pytest.mark.parametrize("seed", range(8))
def test_trackers_stay_in_range_and_everything_undoes(seed, home):
    rng, rule_set = Random(seed), STANDARD if seed < 6 else NO_EXTRAS
    calling = list(RULES.callings)[(seed + 2) % 6]
    start = GAME.generate(rule_set, Wishes(particular={"calling": calling}), rng)
    rules, workspace = GAME.rules(rule_set), Workspace(home)
    workspace.apply("Add", [start])
    for _ in range(120):
        character = workspace.document(start.id)
        action = rng.choice(list(open_actions(character, rules, rng)))
        with suppress(UserError):  # either end of the ladder, or a purse at its limit
            outcome = outcome_of(action(character, rules, Whimsical({}, everything, rng)))
            workspace.apply("Play", outcome.changes, outcome.events)
            assert not any(
                start.quickening.name in e.text for e in outcome.events if start.quickening
            )
        character = workspace.document(start.id)
        values = {key: each.value for key, each in GAME.values(character, rules).items()}
        for key in values.keys() & set(trackers.TRACKERS):
            assert 0 <= values[key] <= values.get(f"{key}_max", values[key])
        assert character.hush <= 10
        assert 1 <= character.level <= 10
    assert len(workspace.steps.done) > 90
    while len(workspace.steps.done) > 1:
        workspace.undo()
    assert workspace.document(start.id) == start
    workspace.close()
