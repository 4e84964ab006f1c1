"""STILLPOINT as the rest of the app sees it."""

from collections.abc import Mapping, Sequence
from random import Random

from pydantic import JsonValue

from stillpoint_desktop.games.documents import Mode
from stillpoint_desktop.games.game import Game, Step, Wishes, WishKind
from stillpoint_desktop.games.stillpoint.callings import calling_of
from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.details import describe
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.values import derive_values
from stillpoint_desktop.rules.explained import Values
from stillpoint_desktop.rules.layers import Layer, RuleSet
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

    def has_secret(self, character: StillpointCharacter) -> bool:
        return character.quickening is not None

    def redact(self, character: StillpointCharacter) -> StillpointCharacter:
        return character.but(quickening=None, quickening_withheld=True)


GAME = Stillpoint()
