"""The last step: a name and a backstory."""

from random import Random

from stillpoint_desktop.games.game import NAME_KEY
from stillpoint_desktop.games.pillars.character import PillarsCharacter
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.questions import TextQuestion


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
    return _ask_story(character, ask, name)


def copy_story(character: PillarsCharacter, _rules: PillarsRules, ask: Asker) -> PillarsCharacter:
    return _ask_story(character, ask, TextQuestion(key=NAME_KEY, label="Name"))


def _ask_story(character: PillarsCharacter, ask: Asker, name: TextQuestion) -> PillarsCharacter:
    backstory = TextQuestion(
        key="backstory",
        label="Backstory",
        hint="Optional. It becomes fact once your GM approves it.",
        default="",
        long=True,
    )
    with ask.allow_unanswered():
        character = character.but(name=ask.text(name))
    return character.but(backstory=ask.text(backstory))
