"""What creation's pages show about the character so far."""

from stillpoint_desktop.base.wording import counted, listed
from stillpoint_desktop.games.pillars.character import PillarsCharacter
from stillpoint_desktop.games.pillars.details import height_text
from stillpoint_desktop.games.pillars.gm import open_questions
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.values import derive_values, score_values
from stillpoint_desktop.games.trackers import trackers_of
from stillpoint_desktop.rules.questions import Fact

_POOLS = trackers_of(PillarsCharacter, "vital")
POOL_KEYS = tuple(f"{key}_max" for key in _POOLS)
SIZE_KEYS = ("height_hands", "weight_lb")


def scores(character: PillarsCharacter, rules: PillarsRules) -> list[Fact]:
    scoring = rules.scoring
    if not (character.con_bonus and scoring.bonus_to):
        return []
    score = score_values(character.but(age=0, score_grants=()), rules)[scoring.bonus_to]
    label = f"{score.label} with your {rules.scores[scoring.bonus_from].name} modifier"
    return [Fact(label, source=scoring.source_of("bonus_to"), number=score)]


def scores_brief(character: PillarsCharacter, rules: PillarsRules) -> str:
    values = score_values(character.but(age=0, score_grants=()), rules)
    return " · ".join(values[key].text for key in character.scores)


def looks_brief(character: PillarsCharacter, rules: PillarsRules) -> str:
    hands, pounds = (derive_values(character, rules)[key].value for key in SIZE_KEYS)
    parts = (hands and height_text(rules, hands), pounds and f"{pounds} lb")
    return ", ".join(str(part) for part in parts if part) or "Not given"


def pools(character: PillarsCharacter, rules: PillarsRules) -> list[Fact]:
    values = derive_values(character, rules)
    return [Fact(values[key].label, number=values[key]) for key in POOL_KEYS]


def pools_brief(character: PillarsCharacter, rules: PillarsRules) -> str:
    values = derive_values(character, rules)
    return ", ".join(f"{values[key].label} {values[key].text}" for key in _POOLS)


def background_brief(character: PillarsCharacter, _rules: PillarsRules) -> str:
    parts = (character.social_class, character.location, character.wealth)
    return ", ".join(part.name for part in parts if part.name) or "Not given"


def career_brief(character: PillarsCharacter, _rules: PillarsRules) -> str:
    if not character.alive:
        return f"Died at {character.age}"
    tracks = listed(dict.fromkeys(year.track.name for year in character.career))
    return f"{counted(len(character.career), 'year')}: {tracks}" if tracks else "Straight into play"


def spells_brief(character: PillarsCharacter, _rules: PillarsRules) -> str:
    return listed(spell.name for spell in character.spells) or "None"


def questions(character: PillarsCharacter, _rules: PillarsRules) -> list[Fact]:
    return [Fact("Ask the GM", question.text) for question in open_questions(character)]
