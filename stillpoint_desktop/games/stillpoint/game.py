"""STILLPOINT as the rest of the app sees it."""

from collections.abc import Mapping, Sequence
from random import Random

from pydantic import JsonValue

from stillpoint_desktop.base.model import row_id_for
from stillpoint_desktop.games.documents import Mode
from stillpoint_desktop.games.game import Game, Step, Wishes, WishKind
from stillpoint_desktop.games.stillpoint.callings import calling_of, features_lacked
from stillpoint_desktop.games.stillpoint.character import HeldFeature, StillpointCharacter
from stillpoint_desktop.games.stillpoint.details import describe
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.values import derive_values
from stillpoint_desktop.rules.explained import Values
from stillpoint_desktop.rules.layers import BrokenRulesError, Layer, RuleSet
from stillpoint_desktop.rules.questions import Fact


class Stillpoint(Game[StillpointCharacter, StillpointRules]):
    id = "stillpoint"
    title = "STILLPOINT"
    character_type = StillpointCharacter
    rules_type = StillpointRules
    layers = (
        Layer("stillpoint/book", "book"),
        Layer("stillpoint/essentials", "stand-in"),
        Layer("stillpoint/extras", "stand-in", is_extra=True),
    )
    secrets = ("quickening",)
    wish_kinds = (
        WishKind("calling", str, "the Calling, such as Marcher"),
        WishKind("level", int, "the level to start at"),
    )

    def blank(self, rules: StillpointRules) -> StillpointCharacter:
        return StillpointCharacter(hush=rules.hush.start)

    def steps(self, mode: Mode) -> Sequence[Step[StillpointCharacter, StillpointRules]]:
        # Creation is imported on first use, to keep the start fast.
        from stillpoint_desktop.games.stillpoint.creation import manual_entry, steps

        return manual_entry.STEPS if mode == "manual_entry" else steps.STEPS

    def generate(self, rule_set: RuleSet, wishes: Wishes, rng: Random) -> StillpointCharacter:
        from stillpoint_desktop.games.stillpoint.creation.generate import generate

        return generate(self, rule_set, wishes, rng)

    def values(self, character: StillpointCharacter, rules: StillpointRules) -> Values:
        return derive_values(character, rules)

    def summary(self, character: StillpointCharacter, rules: StillpointRules) -> str:
        name = calling_of(character, rules).name
        return f"{name} {character.level}" if character.calling else name

    def outline(
        self, character: StillpointCharacter, rules: StillpointRules
    ) -> dict[str, JsonValue]:
        calling = calling_of(character, rules)
        return {"calling": calling.id if character.calling else None, "level": character.level}

    def details(
        self, character: StillpointCharacter, rules: StillpointRules
    ) -> Mapping[str, Sequence[Fact]]:
        return describe(character, rules)

    def under_rules(self, character: StillpointCharacter, rule_set: RuleSet) -> StillpointCharacter:
        """A feature that they could have had before, and have not, was given up."""
        moved = character.but(rule_set=rule_set)
        if character.rule_set.is_partial:  # it cannot tell what was given up
            return moved
        try:
            given_up = {x.id for x in features_lacked(character, self.rules(character.rule_set))}
            due = [x for x in features_lacked(moved, self.rules(rule_set)) if x.id not in given_up]
        except BrokenRulesError:
            return moved
        # Two copies of a character gain the same rows, so that merging them doubles none.
        gained = (HeldFeature.of(x).but(id=row_id_for(f"features.{x.id}")) for x in due)
        return moved.but(features=(*moved.features, *gained))

    def has_secret(self, character: StillpointCharacter) -> bool:
        return character.quickening is not None

    def redact(self, character: StillpointCharacter) -> StillpointCharacter:
        return character.but(quickening=None, quickening_withheld=True)


GAME = Stillpoint()
