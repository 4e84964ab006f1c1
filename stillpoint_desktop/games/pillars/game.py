"""Pillars, as shared code sees it."""

from collections.abc import Mapping, Sequence
from random import Random

from pydantic import JsonValue

from stillpoint_desktop.games.documents import Mode
from stillpoint_desktop.games.game import Game, Step, Wishes, WishKind
from stillpoint_desktop.games.pillars.character import PillarsCharacter
from stillpoint_desktop.games.pillars.details import describe, summarise
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.skills import skill_levels
from stillpoint_desktop.games.pillars.values import all_values
from stillpoint_desktop.rules.explained import Values
from stillpoint_desktop.rules.layers import Layer, RuleSet
from stillpoint_desktop.rules.questions import Fact


class Pillars(Game[PillarsCharacter, PillarsRules]):
    id = "pillars"
    title = "Pillars"
    character_type = PillarsCharacter
    rules_type = PillarsRules
    layers = (
        Layer("pillars/book", "book"),
        Layer("pillars/spell_figures", "author", is_extra=True),
        Layer("pillars/extras", "stand-in", is_extra=True),
    )
    wish_kinds = (
        WishKind("track", str, "the track to serve in, for four years unless told"),
        WishKind("years", int, "years of prior experience, in open tracks at random unless told"),
        WishKind("mage", bool, "a mage, with four years of spells unless told"),
        WishKind("allow_death", bool, "keep a character who dies during prior experience"),
    )

    def blank(self, rules: PillarsRules) -> PillarsCharacter:
        return PillarsCharacter(age=rules.career.starting_age)

    def steps(self, mode: Mode) -> Sequence[Step[PillarsCharacter, PillarsRules]]:
        # Creation is imported on first use, to keep the start fast.
        from stillpoint_desktop.games.pillars.creation import manual_entry, steps

        return manual_entry.STEPS if mode == "manual_entry" else steps.STEPS

    def generate(self, rule_set: RuleSet, wishes: Wishes, rng: Random) -> PillarsCharacter:
        from stillpoint_desktop.games.pillars.creation.generate import generate

        rules = self.rules(rule_set)
        return generate(self.blank(rules).but(rule_set=rule_set), rules, wishes, rng)

    def surprise(self, rule_set: RuleSet, rng: Random) -> PillarsCharacter:
        from stillpoint_desktop.games.pillars.creation.generate import surprise

        rules = self.rules(rule_set)
        return surprise(self.blank(rules).but(rule_set=rule_set), rules, rng)

    def values(self, character: PillarsCharacter, rules: PillarsRules) -> Values:
        return all_values(character, rules)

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
