"""Four characters from one click each are ready for a fight as they come."""

from random import Random

from stillpoint_desktop.games.pillars.game import GAME
from stillpoint_desktop.games.pillars.shaping import rule_of
from stillpoint_desktop.rules.layers import RuleSet
from stillpoint_desktop.rules.questions import ChoiceQuestion, GoAheadQuestion, RollQuestion
from tests.journeys.gathering import from_menu, write_in


def attack_spell(character):
    rules = GAME.rules()
    found = (s for s in character.spells if s.must_hit and rule_of(rules, s).effects)
    return next(found, None)


def roll_four(user):
    """The last one's dice are the first that give a mage with a spell to throw."""
    lucky = next(n for n in range(200) if attack_spell(GAME.surprise(RuleSet(), Random(n))))
    rolled = []
    for seed in (1001, 1002, 1003, lucky):
        user.session.rng.seed(seed)
        user.command("Pillars: Roll one for me")
        rolled.append(user.document)
    return rolled


def answer_all(user):
    """Every die shows 2, so each roll succeeds and none is critical. Choices take one click."""
    while waiting := user.session.runner.waiting:
        question = waiting.question
        if isinstance(question, RollQuestion):
            count = int(question.dice.partition("d")[0] or 1)
            user.type(f"{question.label}: your*", " ".join("2" * count))
        elif isinstance(question, ChoiceQuestion):
            is_parry = question.key == "parry"
            user.click(f"{question.options[is_parry].label}*")
        else:
            assert isinstance(question, GoAheadQuestion), question
            assert not question.breaks_rule, question.label
            user.click(question.button)


def test_four_rolled_characters_fight_three_rounds_with_only_dice_typed(user):
    *_, mage = four = roll_four(user)
    user.command("New Pillars party")
    user.click("Add characters")
    for row in range(4):
        user.click_cell(user.find("Characters"), row)
    user.click("Add to the party")
    write_in(user, "Add foes", {"Name": "Troll", "Fatigue": 400})
    user.command("Use my own dice")
    outcomes = []
    user.session.runner.on_outcome.append(outcomes.append)
    user.click("Start the fight")

    assert len(user.page.model.state.members) == 4
    while (encounter := user.page.model.state.encounter).round <= 3:
        if encounter.acting == mage.id:
            from_menu(user, f"More for {mage.name}", "Magic", f"Cast {attack_spell(mage).title}")
        else:
            user.click("Attack")
        answer_all(user)
        user.click("Next turn")

    events = [event for outcome in outcomes for event in outcome.events]
    for each in four:
        assert sum(e.kind == "damage" and e.subject == each.id for e in events) == 3, each.name
    assert sum("cast; hit; Troll takes" in outcome.headline for outcome in outcomes) == 3
    troll = user.page.model.state.combatants[-1]
    assert troll.amount_of("fatigue") < 400
