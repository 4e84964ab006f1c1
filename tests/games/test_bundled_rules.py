import pytest

from stillpoint_desktop.games.registry import GAME_IDS, game_named
from stillpoint_desktop.rules.layers import RuleSet, build_rules


@pytest.mark.parametrize("extras", [True, False])
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_rules_that_the_app_takes_unchecked_pass_every_check(game_id, extras):
    game, rule_set = game_named(game_id), RuleSet(extras=extras)

    checked = build_rules(game.rules_type, game.layers, rule_set)

    assert game.rules(rule_set) == checked
    assert repr(game.rules(rule_set)) == repr(checked)  # 1 equals 1.0, but is written otherwise
