"""Pillars, as shared code sees it."""

from collections.abc import Mapping, Sequence
from random import Random

from pydantic import JsonValue

from stillpoint_desktop.games.documents import Mode
from stillpoint_desktop.games.game import Game, Step, Wishes
from stillpoint_desktop.games.pillars.character import PillarsCharacter
from stillpoint_desktop.games.pillars.creation.background import BACKGROUND
from stillpoint_desktop.games.pillars.creation.body import LOOKS, POOLS
from stillpoint_desktop.games.pillars.creation.career import CAREER, USUAL_YEARS, serve_a_few_years
from stillpoint_desktop.games.pillars.creation.generate import (
    WISH_KINDS,
    CareerWish,
    generate,
    read_career_wish,
)
from stillpoint_desktop.games.pillars.creation.magic import SPELLS
from stillpoint_desktop.games.pillars.creation.paper import PAPER_STEPS
from stillpoint_desktop.games.pillars.creation.scores import SCORES
from stillpoint_desktop.games.pillars.creation.story import STORY
from stillpoint_desktop.games.pillars.details import describe, summarise
from stillpoint_desktop.games.pillars.schema.root import PillarsRules
from stillpoint_desktop.games.pillars.skills import skill_levels
from stillpoint_desktop.games.pillars.spells import casting_costs
from stillpoint_desktop.games.pillars.values import derive_values
from stillpoint_desktop.rules.explained import Values
from stillpoint_desktop.rules.layers import Layer, RuleSet
from stillpoint_desktop.rules.questions import Fact

_BUILD_STEPS = (SCORES, LOOKS, POOLS, BACKGROUND, CAREER, SPELLS, STORY)


class Pillars(Game[PillarsCharacter, PillarsRules]):
    id = "pillars"
    title = "Pillars"
    character_type = PillarsCharacter
    rules_type = PillarsRules
    layers = (Layer("pillars/book", "book"),)
    wish_kinds = WISH_KINDS

    def blank(self, rules: PillarsRules) -> PillarsCharacter:
        return PillarsCharacter(age=rules.career.starting_age)

    def steps(self, mode: Mode) -> Sequence[Step[PillarsCharacter, PillarsRules]]:
        return PAPER_STEPS if mode == "paper" else _BUILD_STEPS

    def generate(self, rule_set: RuleSet, wishes: Wishes, rng: Random) -> PillarsCharacter:
        rules = self.rules(rule_set)
        blank = self.blank(rules).but(rule_set=rule_set)
        return generate(blank, rules, wishes, read_career_wish(rules, wishes), rng)

    def surprise(self, rule_set: RuleSet, rng: Random) -> PillarsCharacter:
        rules = self.rules(rule_set)
        wish = CareerWish(years=USUAL_YEARS, plan=serve_a_few_years)
        return generate(self.blank(rules).but(rule_set=rule_set), rules, Wishes(), wish, rng)

    def values(self, character: PillarsCharacter, rules: PillarsRules) -> Values:
        values = derive_values(character, rules)
        values.update(skill_levels(character, rules))
        values.update(casting_costs(character, rules))
        return values

    def summary(self, character: PillarsCharacter, rules: PillarsRules) -> str:
        return summarise(character)

    def outline(self, character: PillarsCharacter, rules: PillarsRules) -> dict[str, JsonValue]:
        return {
            "alive": character.alive,
            "age": character.age,
            "social_class": character.social_class.name,
            "location": character.location.name,
            "wealth": character.wealth.name,
            "skills": {each.label: each.value for each in skill_levels(character, rules).values()},
        }

    def details(
        self, character: PillarsCharacter, rules: PillarsRules
    ) -> Mapping[str, Sequence[Fact]]:
        return describe(character, rules)


GAME = Pillars()
