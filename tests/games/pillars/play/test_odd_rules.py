"""Whatever house rules the editor accepts, play gives a result or a clear refusal."""

from contextlib import suppress
from random import Random

import pytest
from stillpoint_desktop.games.pillars.play.checks import check
from stillpoint_desktop.games.pillars.play.combat import attack

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.game import Wishes
from stillpoint_desktop.games.pillars.character import PillarsCharacter
from stillpoint_desktop.games.pillars.game import GAME
from stillpoint_desktop.games.pillars.scores import next_aging
from stillpoint_desktop.games.pillars.weapons import weapons_of
from stillpoint_desktop.rules.asker import Asker, everything
from stillpoint_desktop.rules.layers import RuleSet
from tests.games.pillars.making import PIRACY
from tests.games.pillars.playing import MAIL, SWORD, attempt, caster, some_action, spell
from tests.library.house_rules.test_any_valid_set import odd_set


def play_on(character, rng, actions):
    """How many of the actions went through."""
    rules, done = GAME.rules(character.rule_set), 0
    for _ in range(actions):
        with suppress(UserError):
            action = some_action(character, rules, rng)
            character = action(character, rules, Asker(fills=everything, rng=rng)).character
            done += 1
    assert PillarsCharacter.model_validate_json(character.model_dump_json()) == character
    assert GAME.details(character, rules)["Background"]
    assert next_aging(character, rules)
    return done


def test_a_pirate_plays_with_what_the_ninth_track_taught():
    wishes = Wishes(scores=(12,) * 6, particular={"track": "Pirate", "years": 3})
    pirate = GAME.generate(RuleSet(changes=PIRACY), wishes, Random(1))
    plunder = next(skill for skill in pirate.skills if skill.name == "Plunder")
    cutlass = weapons_of(pirate, GAME.rules(pirate.rule_set))[0]
    # Three points of Plunder are level 2, and the entry point in Cutlass is level 1.
    assert attempt(lambda *given: check(*given, "wis", plunder), pirate).target.value == 14
    assert attempt(lambda *given: attack(*given, cutlass), pirate).target.value == 13
    assert play_on(pirate, Random(1), 100) > 50


@pytest.mark.parametrize("seed", range(3))
def test_an_evening_under_odd_rules(seed):
    rng = Random(seed)
    rule_set = odd_set(rng, GAME, 40)
    old = caster(spell("ball"), spell("push"), gear=[SWORD, MAIL], rule_set=rule_set)
    for character in (old, GAME.surprise(rule_set, rng)):
        assert play_on(character, rng, 100) > 20
