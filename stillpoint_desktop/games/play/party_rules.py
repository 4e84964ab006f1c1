"""What a game provides for its parties. Its package has it as `party_rules.PARTY_RULES`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import Any, Generic, cast

from stillpoint_desktop.games.carriers import Carrier
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.play.bestiary import BestiaryEntry
from stillpoint_desktop.games.play.combatant import AnyItem, CombatantT
from stillpoint_desktop.games.play.context import ActionContext
from stillpoint_desktop.games.play.party import PartyT, Place, Seat
from stillpoint_desktop.games.play.scenes import Scene
from stillpoint_desktop.games.play.state import Characters, LoadedCharacters, PartyState
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.explained import Term
from stillpoint_desktop.rules.layers import RulesT
from stillpoint_desktop.rules.questions import Option


class PartyRules(ABC, Generic[PartyT, CombatantT, RulesT]):
    """`kept_alone` are the fields of a party that a character in none stores instead.

    `award_tracker` is the key of what members earn towards growth.
    """

    party_type: type[PartyT]
    seat_type: type[Seat]
    combatant_type: type[CombatantT]
    stat_block_type: type[Entry]
    bestiary_type: type[BestiaryEntry]
    scene_type: type[Scene]
    item_type: type[AnyItem]
    award_tracker: str
    kept_alone: tuple[str, ...] = ()

    def state(
        self, party: PartyT, characters: Characters | None = None
    ) -> PartyState[PartyT, CombatantT, RulesT]:
        return PartyState(party, characters or LoadedCharacters(()), self.combatant_type)

    def party_of_one(self, character: Character) -> PartyState[PartyT, CombatantT, RulesT]:
        fields = ("game", "id", "name", "rule_set", *self.kept_alone)
        # All of it is valid already, and a party’s validator is slow to build.
        party = self.party_type.model_construct(
            seats=(self.seat_type.model_construct(id=character.id, name=character.name),),
            **{field: getattr(character, field) for field in fields},
        )
        characters = LoadedCharacters([character])
        return PartyState(cast("PartyT", party), characters, self.combatant_type, self.kept_alone)

    @abstractmethod
    def foes(self, rules: RulesT) -> Mapping[str, Entry]:
        """The stat blocks that the rules list."""

    @abstractmethod
    def gear(self, rules: RulesT) -> Mapping[str, Entry]: ...

    def tempos(self, rules: RulesT, /) -> Mapping[str, Entry]:
        return {}

    @abstractmethod
    def usual_stat_block(self, rules: RulesT, *, is_foe: bool) -> Entry:
        """Where a new foe or paper player starts from."""

    @abstractmethod
    def stat_block_of(self, who: CombatantT, /) -> Entry:
        """The numbers of someone with a full sheet."""

    @abstractmethod
    def order_round(self, ctx: ActionContext[PartyT, CombatantT, RulesT], /) -> list[Place]:
        """The order of those who take turns, before effects put anyone first or last."""

    def open_round(self, ctx: ActionContext[PartyT, CombatantT, RulesT], /) -> None:
        """Whatever comes once the order is known, and before the first turn."""

    def circumstances(
        self, state: PartyState[PartyT, CombatantT, RulesT], who: CombatantT, /
    ) -> list[Carrier]:
        """What has effects on someone without being on their sheet."""
        return []

    @abstractmethod
    def roll_save(
        self,
        ctx: ActionContext[PartyT, CombatantT, RulesT],
        who: CombatantT,
        save: str,
        against: str,
        situation: tuple[Term, ...] = (),
        /,
    ) -> bool:
        """Roll and log a save that was called for. `against` names its cause, if it has one."""

    @abstractmethod
    def roll_check(
        self,
        ctx: ActionContext[PartyT, CombatantT, RulesT],
        who: CombatantT,
        attribute: str,
        skill: str,
        situation: tuple[Term, ...],
        /,
    ) -> bool:
        """Roll and log a check that was called for. A skill counts for those who have it."""

    def difficulties(self, rules: RulesT, /) -> list[tuple[Option, tuple[Term, ...]]]:
        """Those that the GM can name for a check or save. One of them changes nothing."""
        return [(Option(id="(none)", label="No change"), ())]

    def skills(self, who: CombatantT, /) -> Mapping[str, str]:
        """The names of those that can count in a check, by key."""
        return {}

    @abstractmethod
    def deal_damage(
        self,
        ctx: ActionContext[PartyT, CombatantT, RulesT],
        who: CombatantT,
        kind: str,
        amount: int,
        cause: str,
        /,
    ) -> str:
        """An effect's damage. Gives words to end a headline with, if it fells them."""

    def change_pool(
        self,
        ctx: ActionContext[PartyT, CombatantT, RulesT],
        who: CombatantT,
        pool: str,
        change: int,
        cause: str,
        /,
    ) -> int:
        """An effect's gain or loss. Gives how far the pool moved."""
        before = who.amount_of(pool)
        if change and who.moved(who.trackers()[pool], change) != who.sheet:
            ctx.change_trackers(who, cause, **{pool: change})
        return who.amount_of(pool) - before

    def award(
        self, ctx: ActionContext[PartyT, CombatantT, RulesT], who: CombatantT, amount: int, /
    ) -> None:
        ctx.change_trackers(who, **{self.award_tracker: amount})

    def set_tempo(self, ctx: ActionContext[PartyT, CombatantT, RulesT], tempo: str, /) -> None:
        """For a game whose vocabulary has Tempos."""

    def begin_turn(
        self, ctx: ActionContext[PartyT, CombatantT, RulesT], who: CombatantT, /
    ) -> bool:
        """Whatever opens one turn. Gives whether that was all of it, as a death save is."""
        return False

    @abstractmethod
    def receive_item(
        self, ctx: ActionContext[PartyT, CombatantT, RulesT], who: CombatantT, item: Any, /
    ) -> None:
        """Into their gear, where like items stack."""

    def tracker_words(self, state: PartyState[PartyT, CombatantT, RulesT]) -> dict[str, str]:
        """The party's own trackers in words, by label. Players may see them all."""
        return {}


AnyPartyRules = PartyRules[Any, Any, Any]


@cache
def party_rules_of(game_id: str) -> AnyPartyRules:
    module = import_module(f"stillpoint_desktop.games.{game_id}.party_rules")
    return cast("AnyPartyRules", module.PARTY_RULES)
