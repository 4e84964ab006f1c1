"""A Pillars party as shared code sees it."""

from collections.abc import Mapping

from stillpoint_desktop.base.wording import number
from stillpoint_desktop.games.pillars.character import Item
from stillpoint_desktop.games.pillars.combatant import Context, PillarsCombatant
from stillpoint_desktop.games.pillars.gear import stack_item
from stillpoint_desktop.games.pillars.party import (
    PillarsBestiaryEntry,
    PillarsParty,
    PillarsScene,
    PillarsSeat,
)
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.schema.stat_block import ListedAttack, StatBlock
from stillpoint_desktop.games.pillars.skills import is_skill_key
from stillpoint_desktop.games.play.combatant import once_per_sheet
from stillpoint_desktop.games.play.party import Place
from stillpoint_desktop.games.play.party_rules import PartyRules
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.explained import Term


@once_per_sheet
def _place_of(who: PillarsCombatant) -> Place:
    return Place(seat=who.id, count=number(who.turn_count()))


class PillarsPartyRules(PartyRules[PillarsParty, PillarsCombatant, PillarsRules]):
    party_type = PillarsParty
    seat_type = PillarsSeat
    combatant_type = PillarsCombatant
    stat_block_type = StatBlock
    bestiary_type = PillarsBestiaryEntry
    scene_type = PillarsScene
    item_type = Item
    award_tracker = "points"

    def foes(self, rules: PillarsRules) -> Mapping[str, StatBlock]:
        return rules.foes

    def gear(self, rules: PillarsRules) -> Mapping[str, Entry]:
        return rules.gear

    def usual_stat_block(self, rules: PillarsRules, *, is_foe: bool) -> StatBlock:
        scores = dict.fromkeys(rules.scores, max(1, rules.scoring.ordinary))
        return StatBlock(name="", scores=scores, attacks={"main": ListedAttack()})

    def stat_block_of(self, who: PillarsCombatant) -> StatBlock:
        from stillpoint_desktop.games.pillars.as_stat_block import as_stat_block

        return as_stat_block(who.sheet, who.rules)

    def order_round(self, ctx: Context) -> list[Place]:
        """As they stand when the round begins; ties keep list order."""
        able = (who for who in ctx.state.combatants if who.takes_turns)
        return [_place_of(who) for who in sorted(able, key=lambda who: -who.turn_count())]

    def begin_turn(self, ctx: Context, who: PillarsCombatant) -> bool:
        # Actions are imported on first use, to keep the start fast.
        from stillpoint_desktop.games.pillars.actions.harm import offer_death_save

        return offer_death_save(ctx, who)

    def roll_save(
        self,
        ctx: Context,
        who: PillarsCombatant,
        save: str,
        against: str,
        situation: tuple[Term, ...] = (),
    ) -> bool:
        from stillpoint_desktop.games.pillars.actions.checks import roll_save

        return roll_save(ctx, who, save, against, situation)

    def roll_check(
        self,
        ctx: Context,
        who: PillarsCombatant,
        attribute: str,
        skill: str,
        situation: tuple[Term, ...],
    ) -> bool:
        from stillpoint_desktop.games.pillars.actions.checks import roll_check

        return roll_check(ctx, who, attribute, skill, situation)

    def skills(self, who: PillarsCombatant) -> Mapping[str, str]:
        return {key: who.values[key].label for key in filter(is_skill_key, who.values)}

    def deal_damage(
        self, ctx: Context, who: PillarsCombatant, kind: str, amount: int, cause: str
    ) -> str:
        from stillpoint_desktop.games.pillars.actions.harm import take_hit

        was_out = who.is_out
        take_hit(ctx, who, amount, ignores_armour=kind == "piercing", source=cause, kind=kind)
        return f". {who.name} falls" * (who.is_out and not was_out)

    def receive_item(self, ctx: Context, who: PillarsCombatant, item: Item) -> None:
        who.sheet = stack_item(who.sheet, who.rules, item)


PARTY_RULES = PillarsPartyRules()
