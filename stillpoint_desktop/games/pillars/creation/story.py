"""The last step: a name and a backstory."""

from random import Random

from stillpoint_desktop.games.game import NAME_KEY, Step
from stillpoint_desktop.games.pillars.character import PillarsCharacter
from stillpoint_desktop.games.pillars.gm import open_questions
from stillpoint_desktop.games.pillars.schema.root import PillarsRules
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.questions import Fact, TextQuestion


def tell_story(character: PillarsCharacter, rules: PillarsRules, ask: Asker) -> PillarsCharacter:
    def invent_name(rng: Random) -> str:
        lists = (rules.names.given, rules.names.bynames)
        return " ".join(rng.choice(names) for names in lists if names)

    name = TextQuestion(
        key=NAME_KEY,
        label="Name",
        hint="Type your own, or take one from our list.",
        source=rules.names.source_of("given"),
        suggest=invent_name,
    )
    backstory = TextQuestion(
        key="backstory",
        label="Backstory",
        hint="Optional. It becomes fact once your GM approves it.",
        default="",
        long=True,
    )
    with ask.apart():
        character = character.but(name=ask.text(name))
    return character.but(backstory=ask.text(backstory))


STORY = Step(
    id="story",
    title="Name and story",
    intro="Say who this is. Any questions for the GM stay on your sheet until answered, "
    "and need not hold you up.",
    run=tell_story,
    facts=lambda character, _rules: [Fact("Ask the GM", q.text) for q in open_questions(character)],
    brief=lambda character, _rules: character.name,
)
