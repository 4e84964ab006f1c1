"""A Pillars party as shared code sees it."""

from collections.abc import Mapping

from stillpoint_desktop.base.wording import signed
from stillpoint_desktop.games.pillars.character import PillarsCharacter
from stillpoint_desktop.games.pillars.party import combat, gear, order, written
from stillpoint_desktop.games.pillars.party.party import Fighter, PillarsParty, PillarsSeat
from stillpoint_desktop.games.pillars.play.results import Played
from stillpoint_desktop.games.pillars.play.trackers import change_pools
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.weapons import weapons_of
from stillpoint_desktop.games.pillars.wounds import OUT_OF_ACTION
from stillpoint_desktop.games.table.table import Table
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.entries import Entry

_MODIFIERS = {"": "No modifier"} | {str(n): signed(n) for n in (*range(1, 7), *range(-1, -7, -1))}


class PillarsTable(Table[PillarsParty, PillarsCharacter, PillarsRules]):
    party_type = PillarsParty
    seat_type = PillarsSeat
    vitals = foe_vitals = ("fatigue", "body")
    numbers = ("armour", "dex", "con")
    edges = _MODIFIERS

    stats = staticmethod(written.stats)
    write_sheet = staticmethod(written.write_sheet)
    order_round = staticmethod(order.order_round)
    begin_turn = staticmethod(order.begin_turn)
    attack = staticmethod(combat.attack)
    holdings = staticmethod(gear.holdings)
    hand_over = staticmethod(gear.hand_over)

    def foes(self, rules: PillarsRules) -> Mapping[str, Entry]:
        return rules.foes

    def states(self, actor: Fighter) -> list[str]:
        state = order.state_of(actor)
        if state in OUT_OF_ACTION:
            return [state]
        return [] if state == "Fit" else [f"{state} {actor.values['wound_penalty'].text}"]

    def evident_states(self, actor: Fighter) -> list[str]:
        return ["Down"] if self.is_out(actor) else []

    def is_out(self, actor: Fighter) -> bool:
        return order.state_of(actor) in OUT_OF_ACTION

    def takes_turns(self, actor: Fighter) -> bool:
        return order.state_of(actor) not in ("Unconscious", "Dead")

    def change_vital(self, actor: Fighter, ask: Asker, key: str, change: int) -> Played:
        return change_pools(actor.character, actor.rules, ask, **{key: change})

    def weapons(self, actor: Fighter) -> list[str]:
        return [f"{w.name} {w.damage}".strip() for w in weapons_of(actor.character, actor.rules)]


TABLE = PillarsTable()
