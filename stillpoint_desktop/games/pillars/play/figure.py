"""A character's numbers as rolls use them."""

from dataclasses import dataclass, replace

from stillpoint_desktop.games.pillars.character import PillarsCharacter, Skill
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.skills import skill_levels
from stillpoint_desktop.games.pillars.values import derive_values, health_of
from stillpoint_desktop.games.pillars.wounds import OUT_OF_ACTION, Health, WoundState, wound_state
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.explained import Term, Values


@dataclass(frozen=True)
class Figure:
    character: PillarsCharacter
    rules: PillarsRules
    values: Values
    levels: Values

    @property
    def health(self) -> Health:
        return health_of(self.character, self.values)

    @property
    def state(self) -> WoundState:
        return wound_state(self.rules, self.health)

    def score_term(self, score: str) -> Term:
        return replace(self.values[score].as_term(), entry=f"scores.{score}")

    def terms(self, score: str, skill: Skill | None = None, modifier: int = 0) -> tuple[Term, ...]:
        """A score, with all that raises or lowers it as a target."""
        others = []
        if skill and skill.key in self.levels:
            level = self.levels[skill.key].as_term(source="ruling")
            others.append(replace(level, entry="skill_levels"))
        if score == self.rules.attacks.score:
            others.append(self.values["dex_penalty"].as_term("Gear"))
        others.append(replace(self.values["wound_penalty"].as_term("Wounds"), entry="wounds"))
        others.append(Term("Situation", modifier, "house"))
        return (self.score_term(score), *(term for term in others if term.amount))


_latest: list[Figure] = []


def figure_of(character: PillarsCharacter, rules: PillarsRules) -> Figure:
    """The latest is kept, since a sheet previews dozens of rolls for one frozen character."""
    for figure in _latest:
        if figure.character is character and figure.rules is rules:
            return figure
    values, levels = derive_values(character, rules), skill_levels(character, rules)
    figure = Figure(character, rules, values, levels)
    _latest[:] = [figure]
    return figure


def able_figure(character: PillarsCharacter, rules: PillarsRules, ask: Asker) -> Figure:
    """The figure of someone about to act, which the unconscious may not."""
    figure = figure_of(character, rules)
    if figure.state in OUT_OF_ACTION:
        ask.insist("unable", f"{character.title} is {figure.state.lower()}, and cannot act.")
    return figure
