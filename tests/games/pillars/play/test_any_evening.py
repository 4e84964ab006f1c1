from fractions import Fraction
from functools import partial
from itertools import product
from random import Random

import pytest
from stillpoint_desktop.games.actions import outcome_of
from stillpoint_desktop.games.pillars.play import (
    checks,
    combat,
    magic,
    trackers,
)

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.pillars.character import PillarsCharacter
from stillpoint_desktop.games.pillars.weapons import UNARMED
from stillpoint_desktop.library.workspace import Workspace
from stillpoint_desktop.rules.asker import Asker, everything
from tests.games.pillars.making import RULES, SCORES, numbers
from tests.games.pillars.playing import MAIL, SWORD, attempt, caster, hero, some_action, spell

BALL = spell("ball", must_hit=False)


@pytest.mark.parametrize("seed", range(8))
def test_any_evening_keeps_the_trackers_in_range_and_undoes_to_its_start(seed, home):
    rng, workspace = Random(seed), Workspace(home)
    start = caster(spell("missile"), spell("push"), gear=[SWORD, MAIL], age=36)
    workspace.apply("Add", [start])
    for _ in range(120):
        before = workspace.document(start.id)
        try:
            result = some_action(before, RULES, rng)(
                before, RULES, Asker(fills=everything, rng=rng)
            )
        except UserError:
            continue
        outcome = outcome_of(result)
        workspace.apply("Play", outcome.changes, outcome.events)
        after = workspace.document(start.id)
        found = numbers(after)
        assert result.events or after == before
        assert after.unspent_points >= 0
        for pool in ("fatigue", "body"):
            assert found[pool] <= found[f"{pool}_max"]
            assert found[pool] > -2 * found[f"{pool}_max"] or not after.alive
    assert PillarsCharacter.model_validate_json(after.model_dump_json()) == after != start
    while len(workspace.steps.done) > 1:
        workspace.undo()
    assert workspace.document(start.id) == start
    workspace.close()


@pytest.mark.parametrize("score", [3, 8, 12, 17, 20])
@pytest.mark.parametrize(
    ("action", "fatigue"),
    [
        (partial(checks.check, score="dex", modifier=1), 5),
        (partial(combat.attack, weapon=UNARMED), 0),
        (partial(combat.parry, weapon=UNARMED, modifier=-2), 0),
        (partial(magic.cast, key=BALL.key), 20),
        (trackers.death_save, 0),
    ],
)
def test_the_odds_shown_are_the_share_of_throws_that_succeed(action, fatigue, score):
    character = hero(40 - fatigue, scores=dict.fromkeys(SCORES, score), spells=[BALL], gear=[MAIL])
    play = partial(attempt, action, character, insists=True)
    wins = {total: play(total).events[0].tone == "good" for total in range(3, 19)}
    throws = [wins[sum(faces)] for faces in product(range(1, 7), repeat=3)]
    assert play().chance == Fraction(sum(throws), 216)
