"""Attribute and skill checks."""

from stillpoint_desktop.base.names import sort_key
from stillpoint_desktop.games.pillars.character import PillarsCharacter, Skill
from stillpoint_desktop.games.pillars.play.figure import Figure, able_figure, figure_of
from stillpoint_desktop.games.pillars.play.results import Played
from stillpoint_desktop.games.pillars.play.rolls import Trial, roll_under
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.skills import current_skill
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.questions import ChoiceQuestion, NumberQuestion, Option

MOST_MODIFIER = 20
_NO_SKILL = "(none)"


def check(
    character: PillarsCharacter,
    rules: PillarsRules,
    ask: Asker,
    score: str,
    skill: Skill | None = None,
    modifier: int = 0,
) -> Played:
    trial = _check_trial(able_figure(character, rules, ask), score, skill, modifier)
    rolled = trial.roll(ask, "check")
    verdict = "Success" if trial.succeeds(rolled.total) else "Failure"
    return Played(character, (trial.event("check", rolled, verdict),))


def any_check(character: PillarsCharacter, rules: PillarsRules, ask: Asker) -> Played:
    """A check with the attribute, skill and modifier that the GM calls for."""
    figure = figure_of(character, rules)
    scores = tuple(Option(id=key, label=score.name) for key, score in rules.scores.items())
    score = ask.choose(
        ChoiceQuestion(key="score", label="Attribute", options=scores, default=scores[0].id)
    )
    skills = [Option(id=key, label=f"{n.label} {n.text}") for key, n in figure.levels.items()]
    options = (Option(id=_NO_SKILL, label="None"), *sorted(skills, key=lambda o: sort_key(o.label)))
    key = ask.choose(ChoiceQuestion(key="skill", label="Skill", options=options, default=_NO_SKILL))
    skill = next((each for each in character.skills if each.key == key), None)
    situation = NumberQuestion(
        key="modifier", label="Modifier", low=-MOST_MODIFIER, high=MOST_MODIFIER, default=0
    )
    modifier = ask.number(situation)
    ask.confirm("go", "Make the check", _check_trial(figure, score, skill, modifier).odds)
    return check(character, rules, ask, score, skill, modifier)


def _check_trial(figure: Figure, score: str, skill: Skill | None, modifier: int) -> Trial:
    rules = figure.rules
    name = rules.scores[score].name
    label = f"{current_skill(rules, skill).title} ({name})" if skill else f"{name} check"
    terms = figure.terms(score, skill, modifier)
    return roll_under(label, rules.checks.dice, terms, ties_succeed=rules.checks.ties_succeed)
