"""The ways to make a bestiary entry."""

from random import Random

from stillpoint_desktop.base.names import without_number
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.play.bestiary import BestiaryEntry
from stillpoint_desktop.games.play.loot import carried_on, carrying
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library.workspace import Workspace
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.layers import RuleSet


def blank_entry(game_id: str, rule_set: RuleSet) -> BestiaryEntry:
    rules = game_named(game_id).rules(rule_set)
    block = party_rules_of(game_id).usual_stat_block(rules, is_foe=True)
    return copied_entry(game_id, rule_set, block).but(name="New foe")


def copied_entry(game_id: str, rule_set: RuleSet, block: Entry) -> BestiaryEntry:
    game = game_named(game_id)
    sheet: Character = game.blank(game.rules(rule_set)).with_fields({"stat_block": block})
    entry_type = party_rules_of(game_id).bestiary_type
    return entry_type(game=game_id, name=block.name, rule_set=rule_set, sheet=sheet)


def rolled_entry(game_id: str, rule_set: RuleSet, rng: Random) -> BestiaryEntry:
    """A named individual, with the numbers of a character rolled by the rules."""
    party_rules = party_rules_of(game_id)
    (who,) = party_rules.party_of_one(game_named(game_id).surprise(rule_set, rng)).combatants
    block = party_rules.stat_block_of(who)
    summary = game_named(game_id).summary(who.sheet, who.rules)
    return copied_entry(game_id, rule_set, block).with_notes(summary).but(is_named=True)


def keep_foe(workspace: Workspace, state: AnyState, seat_id: str) -> BestiaryEntry:
    """A lone foe becomes a named one, wounds and all. One of a numbered pack is kept as a kind."""
    who, party = state.combatant(seat_id), state.party
    name = without_number(who.name)
    entry = copied_entry(party.game, party.rule_set, who.stat_block).but(name=name)
    entry = entry.but(sheet=carrying(party.game, entry.sheet, carried_on(party.game, who.sheet)))
    if name == who.name:
        entry = entry.but(id=seat_id, sheet=who.sheet, is_named=True)
        party = party.but(seats=[s.but(sheet=None) if s.id == seat_id else s for s in party.seats])
    workspace.apply(f"Keep {name} in the bestiary", [entry, party])
    return entry


def afresh(entry: BestiaryEntry) -> BestiaryEntry:
    """Without its wounds and conditions."""
    fresh = copied_entry(entry.game, entry.rule_set, entry.stat_block).sheet
    fresh = carrying(entry.game, fresh, carried_on(entry.game, entry.sheet))
    return entry.but(sheet=fresh.but(id=entry.sheet.id, portrait=entry.sheet.portrait))
