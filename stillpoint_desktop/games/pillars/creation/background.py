"""The step for class, home and wealth."""

from fractions import Fraction

from stillpoint_desktop.base.wording import listed, percent
from stillpoint_desktop.games.pillars.character import GmQuestion, PillarsCharacter, named
from stillpoint_desktop.games.pillars.creation.asking import ask_row
from stillpoint_desktop.games.pillars.gm import put_question
from stillpoint_desktop.games.pillars.odds import chance_over
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.schema.background import LocationRow, WealthRow
from stillpoint_desktop.games.pillars.skills import add_skill, listed_skill
from stillpoint_desktop.games.pillars.values import score_values
from stillpoint_desktop.rules.asker import Asker, option_for
from stillpoint_desktop.rules.explained import Explained, Term
from stillpoint_desktop.rules.questions import ChoiceQuestion, Fact, RollQuestion


def make_background(
    character: PillarsCharacter, rules: PillarsRules, ask: Asker
) -> PillarsCharacter:
    for part in (_ask_class, _ask_location, _ask_wealth):
        with ask.allow_unanswered():
            character = part(character, rules, ask)
    return character


def _ask_class(character: PillarsCharacter, rules: PillarsRules, ask: Asker) -> PillarsCharacter:
    row = ask_row(ask, "class", rules.classes)
    character = character.but(social_class=named(row))
    if row.sub_table:
        with ask.allow_unanswered():
            place = ask_row(ask, f"class.{row.id}", rules.sub_classes[row.sub_table])
            character = character.but(sub_class=named(place))
    return character


def _ask_location(character: PillarsCharacter, rules: PillarsRules, ask: Asker) -> PillarsCharacter:
    score = score_values(character, rules)[rules.literacy.score]

    def facts(row: LocationRow) -> list[Fact]:
        skills = listed((rules.skills[skill].name for skill in row.skills), "or")
        reading = percent(literacy_chance(rules, score.value, row))
        return [Fact("Skill", skills or "None"), Fact("Chance to read", reading)]

    row = ask_row(ask, "location", rules.locations, facts)
    character = character.but(location=named(row))
    if row.question:
        question = GmQuestion(id="location", text=row.question, settles="location")
        character = put_question(character, question)
    if row.skills:
        with ask.allow_unanswered():
            character = add_skill(character, listed_skill(rules, _home_skill(rules, ask, row)))
    with ask.allow_unanswered():
        if _learns_to_read(rules, ask, row, score):
            for skill in rules.literacy.skills:
                character = add_skill(character, listed_skill(rules, skill))
    return character


def literacy_chance(rules: PillarsRules, score: int, home: LocationRow) -> Fraction:
    return 1 - chance_over(rules.literacy.dice, score - home.literacy_penalty - 1)


def _home_skill(rules: PillarsRules, ask: Asker, home: LocationRow) -> str:
    if len(home.skills) == 1:
        return home.skills[0]
    question = ChoiceQuestion(
        key=f"location.{home.id}.skill",
        label="What home taught you",
        source=home.source_of("skills"),
        options=tuple(option_for(rules.skills[skill]) for skill in home.skills),
    )
    return ask.choose(question)


def _learns_to_read(rules: PillarsRules, ask: Asker, home: LocationRow, score: Explained) -> bool:
    target = Explained("Roll under", (score.as_term(),))
    if home.literacy_penalty:
        source = home.source_of("literacy_penalty")
        target = target.plus(Term(home.name, -home.literacy_penalty, source, "locations"))
    question = RollQuestion(
        key="literacy",
        label=rules.literacy.name,
        hint=f"Roll under {target.text} to start out able to read.",
        source=rules.literacy.source_of("dice"),
        dice=rules.literacy.dice,
        target=target,
        chance=literacy_chance(rules, score.value, home),
    )
    reads = ask.roll(question).total < target.value
    ask.outcome("You can read" if reads else "You cannot read yet", "good" if reads else "plain")
    return reads


def _ask_wealth(character: PillarsCharacter, rules: PillarsRules, ask: Asker) -> PillarsCharacter:
    row = ask_row(ask, "wealth", rules.wealth, _coin_facts)
    coin = row.coin
    if row.coin_dice:
        question = RollQuestion(
            key=f"wealth.{row.id}.coin",
            label="Starting coin",
            hint=f"Added to {row.coin}.",
            source=row.source_of("coin_dice"),
            dice=row.coin_dice,
        )
        coin += ask.roll(question).total
        ask.outcome(f"{coin} coin")
    if row.question:
        for_gm = GmQuestion(id="wealth", text=row.question, settles="coin")
        character = put_question(character, for_gm)
    return character.but(wealth=named(row), coin=coin)


def _coin_facts(row: WealthRow) -> list[Fact]:
    parts = (row.coin, row.coin_dice, row.question and "what the GM gives")
    return [Fact("Coin", " + ".join(str(part) for part in parts if part) or "0")]
