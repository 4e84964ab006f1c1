"""Effects: what a feature, condition, spell, item or table row does, as data."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Generic, Literal, Self, TypeVar

from pydantic import Field

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.merging import Merging
from stillpoint_desktop.base.model import Number, Text
from stillpoint_desktop.dice.notation import OptionalDice
from stillpoint_desktop.rules.entries import Entry, Row
from stillpoint_desktop.rules.rule_refs import Held

MOST_ROUNDS, MOST_USES, MOST_COST = 999, 99, 999

Does = Literal[
    "add",
    "advantage",
    "disadvantage",
    "reroll",
    "damage",
    "gain",
    "lose",
    "lessen",
    "block",
    "soak",
    "take_over",
    "condition",
    "clear",
    "tempo",
    "act_first",
    "act_last",
    "act_again",
    "skip_turn",
    "reverse",
    "remind",
]
To = Literal["self", "ally", "foe", "one", "several", "allies", "foes", "everyone", "other"]
When = Literal[
    "always",
    "used",
    "turn",
    "round",
    "fell",
    "down",
    "harm",
    "ally_harm",
    "backlash",
    "rest",
    "scene",
    "watch",
]
Until = Literal["ended", "roll", "giver_turn", "fight", "scene", "watch", "rest", "day"]
Lasts = Literal["instant", "rounds", "turns", Until]
Break = Literal["attack", "cast", "harm"]
Period = Literal["round", "fight", "scene", "rest", "day"]

ON_ROLLS: tuple[Does, ...] = ("add", "advantage", "disadvantage", "reroll")
PROTECTIONS: tuple[Does, ...] = ("lessen", "block", "soak")
# These hold for a time. The others happen, and if they last they happen again each turn.
STATES: tuple[Does, ...] = (*ON_ROLLS, *PROTECTIONS, "act_first", "act_last", "skip_turn")
BY_DICE: tuple[Does, ...] = ("damage", "gain", "lose")
CHOSEN: tuple[To, ...] = ("ally", "foe", "one", "several")


class Effect(Entry):
    """`on` and `save` are words of the game's `Vocabulary`. Its `text` is what `remind` says."""

    name: Text = Field("", title="Name (if not the entry’s)")
    when: When = Field("always", title="When")
    may: bool = Field(False, title="Only if I choose")
    to: To = Field("self", title="To")
    does: Does = Field("add", title="Does")
    on: Text = Field("", title="On")
    amount: Number = Field(1, title="Amount")
    dice: OptionalDice = Field("", title="Dice (in place of the amount)")
    save: Text = Field("", title="Save")
    halves: bool = Field(False, title="A save only halves it")
    lasts: Lasts = Field("instant", title="Lasts")
    count: int = Field(1, title="Rounds or turns", ge=1, le=MOST_ROUNDS)
    only_if: Text = Field("", title="Only if (for the table to judge)")


@frozen
class Shorthand:
    """A common effect that one figure gives: as a pasted column's `title`, or after its `label`.

    `field` is the effect's field that takes the figure. Without one it is a yes or a no.
    """

    title: str
    label: str
    field: Literal["dice", "amount", ""]
    effect: Effect

    def key_in(self, effects: Mapping[str, Effect]) -> str | None:
        kind = (self.effect.does, self.effect.on)
        return next((key for key, each in effects.items() if (each.does, each.on) == kind), None)


class HasEffects(Entry):
    shorthands: ClassVar[Mapping[str, Shorthand]] = {}

    effects: dict[str, Effect] = Field(default_factory=dict, title="Effects")

    def effects_at(self, when: When) -> dict[str, Effect]:
        return {key: each for key, each in self.effects.items() if each.when == when}


class Usable(HasEffects):
    """The limit and the cost are for using or triggering it. What always holds is free."""

    uses: int = Field(0, title="Uses (0 for no limit)", ge=0, le=MOST_USES)
    per: Period = Field("rest", title="Uses come back each")
    cost: int = Field(0, title="Cost to use", ge=0, le=MOST_COST)

    @property
    def can_be_used(self) -> bool:
        return bool(self.uses or self.cost) or any(
            each.when != "always" for each in self.effects.values()
        )

    @property
    def does_something(self) -> bool:
        return bool(self.effects) or self.can_be_used


LIMIT_FIELDS = ("uses", "per", "cost")


class ConditionRule(HasEffects):
    until: Until = Field("ended", title="Usually lasts until")


class Circumstance(HasEffects):
    """It follows from a place or from the numbers, so it changes rolls and never a number."""


class LastingMagic(HasEffects):
    """It has a duration of its own, which is how long its effects that last until "ended" do.

    Those that answer a moment go to whoever it lasts on.
    """


class EffectRow(Row, HasEffects):
    """Its effects that happen `when` "used" happen when it is rolled."""


HasEffectsT = TypeVar("HasEffectsT", bound=HasEffects)


class HeldWithEffects(Held[HasEffectsT], Generic[HasEffectsT]):
    """`effects` are the user's, laid over the rule's by id. None takes one of the rule's away."""

    effects: Annotated[dict[str, Effect | None], Merging.WHOLE] = Field(default_factory=dict)

    def resolve(self, section: Mapping[str, HasEffectsT]) -> HasEffectsT:
        entry = super().resolve(section)
        if not self.effects:
            return entry
        kept = {key: each for key, each in {**entry.effects, **self.effects}.items() if each}
        return entry.with_fields({"effects": kept})

    def with_effects(
        self, section: Mapping[str, HasEffectsT], effects: Mapping[str, Effect]
    ) -> Self:
        """So that it resolves to just these. One that is as the rules have it follows them."""
        listed = self._unedited(section).effects
        keys = (key for key in {**listed, **effects} if effects.get(key) != listed.get(key))
        return self.but(effects={key: effects.get(key) for key in keys})

    def __hash__(self) -> int:
        return super().__hash__()
