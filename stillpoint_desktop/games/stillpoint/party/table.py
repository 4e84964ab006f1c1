"""A STILLPOINT party as shared code sees it."""

from collections.abc import Mapping, Sequence

from stillpoint_desktop.base.wording import signed
from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.details import condition_facts, conditions_of, states_of
from stillpoint_desktop.games.stillpoint.party import combat, gear, order, written
from stillpoint_desktop.games.stillpoint.party.party import (
    Scene,
    StillpointParty,
    StillpointSeat,
    Traveler,
    tempo_of,
)
from stillpoint_desktop.games.stillpoint.play import kinds
from stillpoint_desktop.games.stillpoint.play.march import describe_watches
from stillpoint_desktop.games.stillpoint.play.results import Played
from stillpoint_desktop.games.stillpoint.play.trackers import change_tracker
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.values import is_down, is_still
from stillpoint_desktop.games.table.party import Written
from stillpoint_desktop.games.table.table import Table
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.sources import marked


class StillpointTable(Table[StillpointParty, StillpointCharacter, StillpointRules]):
    party_type = StillpointParty
    seat_type = StillpointSeat
    vitals = ("grit", "quick", "hush")
    foe_vitals = ("grit", "hush")
    numbers = ("guard", "finesse")
    edges = combat.EDGE_NAMES

    stats = staticmethod(written.stats)
    write_sheet = staticmethod(written.write_sheet)
    order_round = staticmethod(order.order_round)
    attack = staticmethod(combat.attack)
    holdings = staticmethod(gear.holdings)
    hand_over = staticmethod(gear.hand_over)

    def foes(self, rules: StillpointRules) -> Mapping[str, Entry]:
        return rules.foes

    def written_for(self, foe: Entry, rules: StillpointRules) -> Written:
        return super().written_for(foe, rules) | {
            "chills": rules.foes[foe.id].damage_kind == "chill"
        }

    def states(self, actor: Traveler) -> list[str]:
        facts = condition_facts(actor.character, actor.rules, actor.values)
        return [marked(each.label, each.source) for each in facts]

    def evident_states(self, actor: Traveler) -> list[str]:
        following = states_of(actor.rules, actor.values)
        fallen = [following[key].name for key in ("down", "still") if key in following]
        return fallen + [entry.name for entry, _ in conditions_of(actor.character, actor.rules)]

    def is_out(self, actor: Traveler) -> bool:
        return is_down(actor.values) or is_still(actor.values)

    def change_vital(self, actor: Traveler, ask: Asker, key: str, change: int) -> Played:
        return change_tracker(actor.character, actor.rules, key, change)

    def weapons(self, actor: Traveler) -> list[str]:
        chill = " Chill" * combat.deals_chill(actor)
        strikes = combat.strikes_of(actor)
        return [f"{each.name} {each.value.text}, {each.damage}{chill}" for each in strikes]

    def trackers(self, sitting: Scene) -> dict[str, str]:
        party, rules = sitting.party, sitting.rules
        tempo, greed = tempo_of(party, rules), party.plucks_this_scene * rules.pluck.greed
        return {
            "The march": describe_watches(rules, party.watches_passed),
            "Tempo": tempo.name if tempo else "None",
            "Greed": signed(greed) if greed else "None",
            "Stillpoints": f"★ {party.stars}",
        }

    def follow(
        self, party: StillpointParty, rules: StillpointRules, events: Sequence[Event]
    ) -> StillpointParty:
        for event in events:
            if event.kind == kinds.HUSH_STIRS:
                party = party.but(stars=party.stars + rules.stars.banked)
            elif event.kind == kinds.PLUCK:
                party = party.but(plucks_this_scene=party.plucks_this_scene + 1)
            elif event.kind == kinds.NEW_SCENE:
                party = party.but(plucks_this_scene=0)
            elif event.kind == kinds.OUT_OF_TICK and party.encounter.round:
                party = party.but(encounter=party.encounter.but(interrupter=event.subject))
        return party

    def align(self, character: StillpointCharacter, party: StillpointParty) -> StillpointCharacter:
        shared = {key: getattr(party, key) for key in ("plucks_this_scene", "watches_passed")}
        agrees = all(getattr(character, key) == kept for key, kept in shared.items())
        return character if agrees else character.but(**shared)


TABLE = StillpointTable()
