"""How everyone fights in a STILLPOINT forecast."""

from collections.abc import Iterator

from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.games.play.tactics import Plan, Tactics, middling, promise_of
from stillpoint_desktop.games.stillpoint.combatant import StillpointCombatant


class StillpointTactics(Tactics[StillpointCombatant]):
    pool = "grit"
    own_words = (
        "Whoever has healing magic uses it on an ally who is Down.",
        "Otherwise they cast damaging magic while they can pay, or attack with their best weapon.",
        "Nobody Quickens, acts Out of Tick, or spends salt, dropglasses or ★.",
    )

    def plans(
        self, state: AnyState, me: StillpointCombatant, target: StillpointCombatant
    ) -> Iterator[Plan]:
        if me.magic():
            fallen = (x for x in state.combatants if x.is_foe == me.is_foe and x.is_down)
            if ally := next(fallen, None):
                for key in _magic_that(me, "gain", ("grit",), ("ally", "one")):
                    yield "cast", {"spell": key, "target": ally.id}
            for key in _magic_that(me, "damage", ("", "hurt", "chill"), ("foe", "one")):
                yield "cast", {"spell": key, "target": target.id}
        for weapon in sorted(me.attacks(), key=promise_of, reverse=True):
            yield "attack", {"weapon": weapon.id, "target": target.id}


def _magic_that(
    me: StillpointCombatant, does: str, on: tuple[str, ...], to: tuple[str, ...]
) -> list[str]:
    """The ids of what they have the Quick for, strongest first."""
    strengths = {
        key: middling(effect.dice) or effect.amount
        for key, magic in me.magic().items()
        if magic.cost <= me.amount_of("quick")
        for effect in magic.effects.values()
        if effect.does == does and effect.on in on and effect.to in to
    }
    return sorted(strengths, key=strengths.__getitem__, reverse=True)


TACTICS = StillpointTactics()
