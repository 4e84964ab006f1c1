"""What a game provides for its parties. Its package has it as `party_rules.PARTY_RULES`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from importlib import import_module
from typing import Any, Generic, cast

from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.play.combatant import CombatantT
from stillpoint_desktop.games.play.context import ActionContext
from stillpoint_desktop.games.play.party import PartyT, Place, Seat
from stillpoint_desktop.games.play.state import Characters, LoadedCharacters, PartyState
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.layers import RulesT


class PartyRules(ABC, Generic[PartyT, CombatantT, RulesT]):
    """`kept_alone` are the fields of a party that a character in none stores instead."""

    party_type: type[PartyT]
    seat_type: type[Seat]
    combatant_type: type[CombatantT]
    stat_block_type: type[Entry]
    kept_alone: tuple[str, ...] = ()

    def state(
        self, party: PartyT, characters: Characters | None = None
    ) -> PartyState[PartyT, CombatantT, RulesT]:
        return PartyState(party, characters or LoadedCharacters(()), self.combatant_type)

    def party_of_one(self, character: Character) -> PartyState[PartyT, CombatantT, RulesT]:
        fields = ("game", "id", "name", "rule_set", *self.kept_alone)
        party = self.party_type(
            seats=(self.seat_type(id=character.id, name=character.name),),
            **{field: getattr(character, field) for field in fields},
        )
        characters = LoadedCharacters([character])
        return PartyState(party, characters, self.combatant_type, self.kept_alone)

    @abstractmethod
    def foes(self, rules: RulesT) -> Mapping[str, Entry]:
        """The stat blocks that the rules list."""

    @abstractmethod
    def usual_stat_block(self, rules: RulesT, *, is_foe: bool) -> Entry:
        """Where a new foe or paper player starts from."""

    @abstractmethod
    def order_round(self, ctx: ActionContext[PartyT, CombatantT, RulesT], /) -> list[Place]:
        """Do whatever opens a round, and give the order of those who take turns."""

    def begin_turn(
        self, ctx: ActionContext[PartyT, CombatantT, RulesT], who: CombatantT, /
    ) -> None:
        """Whatever opens one turn."""

    @abstractmethod
    def hand_over_item(
        self,
        ctx: ActionContext[PartyT, CombatantT, RulesT],
        taker: CombatantT,
        item_id: str,
        count: int,
        /,
    ) -> None:
        """From the actor's gear to the taker's, where like items stack."""

    def tracker_words(self, state: PartyState[PartyT, CombatantT, RulesT]) -> dict[str, str]:
        """The party's own trackers in words, by label. Players may see them all."""
        return {}


AnyPartyRules = PartyRules[Any, Any, Any]


def party_rules_of(game_id: str) -> AnyPartyRules:
    module = import_module(f"stillpoint_desktop.games.{game_id}.party_rules")
    return cast("AnyPartyRules", module.PARTY_RULES)
