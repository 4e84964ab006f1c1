import pytest

from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.rules.explained import Adjustment
from stillpoint_desktop.rules.layers import RuleSet
from tests.exchange.pdf.casters import fire_mage, horologist
from tests.exchange.pdf.reading import exported, printed_text, values
from tests.exchange.pdf.samples import rolled


@pytest.mark.parametrize(
    "make", [fire_mage, horologist, lambda: rolled("stillpoint", "Tallow", calling="warden")]
)
def test_every_number_that_can_be_adjusted_gives_its_reason(make):
    character = make()
    game = game_named(character.game)
    keys = game.values(character, game.rules())
    changes = [Adjustment(key=key, amount=1, reason=f"Why{n:03}") for n, key in enumerate(keys)]
    text = printed_text(exported(character.but(adjustments=changes)))
    assert [each.key for each in changes if each.reason not in text] == []


def test_adjusted_costs_levels_and_wound_penalty_are_in_their_fields():
    mage = fire_mage()
    amounts = {mage.spells[0].key: 2, mage.skills[0].key: 7, "wound_penalty": -3}
    changes = [Adjustment(key=key, mode="set", amount=amount) for key, amount in amounts.items()]
    assert values(exported(mage))["spells_1_cost"] == "3"
    fields = values(exported(mage.but(adjustments=changes)))
    assert [fields[key] for key in ("spells_1_cost", "skills_1_level", "wound_penalty")] == [
        "2",
        "7",
        "−3",
    ]


def test_a_spell_has_the_level_and_cost_of_the_rules_in_force():
    cheaper = RuleSet(changes={"spells": {fire_mage().spells[0].entry: {"level": 3}}})
    fields = values(exported(fire_mage().but(rule_set=cheaper)))
    assert (fields["spells_1_level"], fields["spells_1_cost"]) == ("3", "2")
