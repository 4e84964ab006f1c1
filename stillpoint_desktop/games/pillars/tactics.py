"""How everyone fights in a Pillars forecast."""

from collections.abc import Iterator

from stillpoint_desktop.games.pillars.combatant import PillarsCombatant
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.games.play.tactics import Plan, Tactics, promise_of


class PillarsTactics(Tactics[PillarsCombatant]):
    pool = "fatigue"
    own_words = (
        "Everyone attacks with their best weapon that has damage dice, and parries when they can.",
        "Whoever drops that weapon spends a turn picking it up. A broken one stays broken.",
        "Nobody casts, as the GM decides what a spell does.",
    )

    def plans(
        self, state: AnyState, me: PillarsCombatant, target: PillarsCombatant
    ) -> Iterator[Plan]:
        for weapon in sorted(me.attacks(), key=promise_of, reverse=True):
            if weapon.damage and weapon.mishap == "dropped":
                yield "pick-up", {"weapon": weapon.id}
            elif weapon.damage and not weapon.mishap:
                yield "attack", {"weapon": weapon.id, "target": target.id, "parry": "yes"}


TACTICS = PillarsTactics()
