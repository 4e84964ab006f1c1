"""The steps for looks, size, Fatigue and Body."""

from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.games.pillars.character import GmQuestion, PillarsCharacter, Pool, named
from stillpoint_desktop.games.pillars.creation.asking import ask_row
from stillpoint_desktop.games.pillars.details import height_text
from stillpoint_desktop.games.pillars.gm import put_question
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.schema.body import WeightRow
from stillpoint_desktop.games.pillars.values import derive_values
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.questions import Fact, RollQuestion


def make_looks(character: PillarsCharacter, rules: PillarsRules, ask: Asker) -> PillarsCharacter:
    def pounds(row: WeightRow) -> list[Fact]:
        weight = derive_values(character.but(base_stone=row.stone), rules)["weight_lb"]
        return [Fact("You would weigh", f"{weight.text} lb")]

    with ask.allow_unanswered():
        looks = ask_row(ask, "appearance", rules.appearance)
        character = character.but(appearance=named(looks))
        if looks.question:
            character = put_question(character, GmQuestion(id="appearance", text=looks.question))
    with ask.allow_unanswered():
        character = character.but(height_hands=_ask_height(rules, ask))
    with ask.allow_unanswered():
        character = character.but(base_stone=ask_row(ask, "weight", rules.weight, pounds).stone)
    return character


def _ask_height(rules: PillarsRules, ask: Asker) -> int:
    table = rules.height
    row = ask_row(ask, "height", table, lambda r: [Fact("Height", height_text(rules, r.hands))])
    hands, repeats = row.hands, 0
    goes_on = bool(row.again and ask.answers["height"].roll and len(table.rows) > 1)
    while goes_on and hands + row.again > 0:
        repeats += 1
        question = RollQuestion(
            key=f"height.{row.id}.{repeats}",
            label="Height, again",
            hint=f"The same roll again makes you {counted(abs(row.again), 'hand')} "
            f"{'taller' if row.again > 0 else 'shorter'}.",
            dice=table.dice,
            source=row.source_of("again"),
        )
        if goes_on := table.row_for(ask.roll(question).total).id == row.id:
            hands += row.again
        ask.outcome(f"{counted(hands, 'hand')}, {height_text(rules, hands)}")
    return hands


def roll_pools(character: PillarsCharacter, rules: PillarsRules, ask: Asker) -> PillarsCharacter:
    for rule in (rules.fatigue, rules.body):
        question = RollQuestion(
            key=rule.id, label=rule.name, hint=rule.text, dice=rule.dice, source=rule.source
        )
        with ask.allow_unanswered():
            character = character.with_fields({rule.id: Pool(die=ask.roll(question).total)})
            most = derive_values(character, rules)[f"{rule.id}_max"]
            ask.outcome(f"{most.text} at age {character.age}")
    return character
