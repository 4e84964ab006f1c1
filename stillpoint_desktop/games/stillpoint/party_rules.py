"""A STILLPOINT party as shared code sees it."""

from collections.abc import Mapping

from stillpoint_desktop.base.wording import signed
from stillpoint_desktop.games.carriers import Carrier
from stillpoint_desktop.games.play.party import Place
from stillpoint_desktop.games.play.party_rules import PartyRules
from stillpoint_desktop.games.stillpoint.character import Item
from stillpoint_desktop.games.stillpoint.combatant import Context, State, StillpointCombatant
from stillpoint_desktop.games.stillpoint.party import (
    StillpointBestiaryEntry,
    StillpointParty,
    StillpointScene,
    StillpointSeat,
    greed_of,
    tempo_of,
    time_in_words,
)
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.stat_block import ListedAttack, StatBlock
from stillpoint_desktop.games.stillpoint.terms import entry_path
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.explained import Term
from stillpoint_desktop.rules.questions import Option


class StillpointPartyRules(PartyRules[StillpointParty, StillpointCombatant, StillpointRules]):
    party_type = StillpointParty
    seat_type = StillpointSeat
    combatant_type = StillpointCombatant
    stat_block_type = StatBlock
    bestiary_type = StillpointBestiaryEntry
    scene_type = StillpointScene
    item_type = Item
    award_tracker = "grains"
    kept_alone = ("tempo", "plucks_this_scene", "watches_passed")

    def foes(self, rules: StillpointRules) -> Mapping[str, StatBlock]:
        return rules.foes

    def gear(self, rules: StillpointRules) -> Mapping[str, Entry]:
        return rules.gear

    def usual_stat_block(self, rules: StillpointRules, *, is_foe: bool) -> StatBlock:
        block = StatBlock(
            name="", finesse=rules.stutter.foe_finesse, attacks={"main": ListedAttack()}
        )
        if is_foe:
            return block
        attack = ListedAttack(attack_value=max(0, rules.attack.base), damage="d6")
        return block.but(grit=6, quick=rules.quick.base, is_quick=True, attacks={"main": attack})

    def stat_block_of(self, who: StillpointCombatant) -> StatBlock:
        from stillpoint_desktop.games.stillpoint.as_stat_block import as_stat_block

        return as_stat_block(who.sheet, who.rules)

    def order_round(self, ctx: Context) -> list[Place]:
        # Actions are imported on first use, to keep the start fast.
        from stillpoint_desktop.games.stillpoint.actions.initiative import order_round

        return order_round(ctx)

    def open_round(self, ctx: Context) -> None:
        from stillpoint_desktop.games.stillpoint.actions.initiative import roll_tumult

        roll_tumult(ctx)

    def circumstances(self, state: State, who: StillpointCombatant) -> list[Carrier]:
        found = (("tempos", tempo_of(state.party, state.rules)), ("hush_stages", who.hush_stage))
        return [Carrier(k, x, entry_path(k, x)) for k, x in found if x and x.effects]

    def roll_save(
        self,
        ctx: Context,
        who: StillpointCombatant,
        save: str,
        against: str,
        situation: tuple[Term, ...] = (),
    ) -> bool:
        from stillpoint_desktop.games.stillpoint.actions.checks import roll_save

        return roll_save(ctx, who, save, against, situation)

    def roll_check(
        self,
        ctx: Context,
        who: StillpointCombatant,
        attribute: str,
        _skill: str,
        situation: tuple[Term, ...],
    ) -> bool:
        from stillpoint_desktop.games.stillpoint.actions.checks import roll_check

        return roll_check(ctx, who, attribute, situation)

    def difficulties(self, rules: StillpointRules) -> list[tuple[Option, tuple[Term, ...]]]:
        from stillpoint_desktop.games.stillpoint.actions.checks import difficulties_in

        return difficulties_in(rules)

    def deal_damage(
        self, ctx: Context, who: StillpointCombatant, kind: str, amount: int, cause: str
    ) -> str:
        from stillpoint_desktop.games.stillpoint.actions.harm import wound

        return wound(ctx, who, amount, "chill" if kind == "chill" else "hurt", cause)

    def change_pool(
        self, ctx: Context, who: StillpointCombatant, pool: str, change: int, cause: str
    ) -> int:
        """Salt is offered afterwards, so that an effect never stops to ask."""
        moved = super().change_pool(ctx, who, pool, change, cause)
        if pool == "hush" and moved > 0 and who.amount_of("salt"):
            sentence = f"{who.name} gains {moved} Hush. Salt can still cancel it."
            ctx.offer(who, sentence, "Use salt", "use-salt", {}, undoes_harm_to=who)
        return moved

    def award(self, ctx: Context, who: StillpointCombatant, amount: int) -> None:
        from stillpoint_desktop.games.stillpoint.actions.advancement import bank_grains

        bank_grains(ctx, who, amount)

    def tempos(self, rules: StillpointRules) -> Mapping[str, Entry]:
        return rules.tempos

    def set_tempo(self, ctx: Context, tempo: str) -> None:
        from stillpoint_desktop.games.stillpoint.actions.march import change_tempo

        if found := ctx.state.rules.tempos.get(tempo):
            change_tempo(ctx, found)

    def receive_item(self, ctx: Context, who: StillpointCombatant, item: Item) -> None:
        from stillpoint_desktop.games.stillpoint.actions.gear import receive_item

        receive_item(ctx, who, item)

    def tracker_words(self, state: State) -> dict[str, str]:
        party, rules = state.party, state.rules
        tempo, greed = tempo_of(party, rules), greed_of(party, rules)
        return {
            "The march": time_in_words(party, rules),
            "Tempo": tempo.name if tempo else "None",
            "Greed": signed(greed) if greed else "None",
            "Stillpoints": f"★ {party.stars}",
        }


PARTY_RULES = StillpointPartyRules()
