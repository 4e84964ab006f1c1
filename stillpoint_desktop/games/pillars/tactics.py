"""How everyone fights in a Pillars forecast."""

from collections.abc import Iterator
from functools import partial

from stillpoint_desktop.games.pillars.character import Spell
from stillpoint_desktop.games.pillars.combatant import PillarsCombatant
from stillpoint_desktop.games.pillars.shaping import needs_element, rule_of, school_element
from stillpoint_desktop.games.pillars.weapons import Weapon
from stillpoint_desktop.games.play.combatant import once_per_sheet
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.games.play.tactics import Plan, Tactics, middling, promise_of


class PillarsTactics(Tactics[PillarsCombatant]):
    pool = "fatigue"
    own_words = (
        "Everyone attacks with their best weapon that has damage dice, and parries when they can.",
        "Whoever drops that weapon spends a turn picking it up. A broken one stays broken.",
        "A mage casts at one foe if the spell’s dice beat the weapon’s, down to half Fatigue.",
        "Nobody pushes, counters, or casts any other spell.",
    )

    def plans(
        self, state: AnyState, me: PillarsCombatant, target: PillarsCombatant
    ) -> Iterator[Plan]:
        for spell in _spells_worth_casting(me):
            yield "cast", {"spell": spell.key, "target": target.id, **_shape_of(me, spell)}
        for weapon in _best_weapons(me):
            if weapon.damage and weapon.mishap == "dropped":
                yield "pick-up", {"weapon": weapon.id}
            elif weapon.damage and not weapon.mishap:
                yield "attack", {"weapon": weapon.id, "target": target.id, "parry": "yes"}


@once_per_sheet
def _best_weapons(me: PillarsCombatant) -> list[Weapon]:
    return sorted(me.attacks(), key=promise_of, reverse=True)


@once_per_sheet
def _spells_worth_casting(me: PillarsCombatant) -> list[Spell]:
    to_beat = max((middling(each.damage) for each in me.attacks() if not each.mishap), default=0)
    to_spare = me.amount_of("fatigue") - me.amount_of("fatigue_max") / 2
    return [
        spell
        for spell in sorted(me.spells(), key=partial(_damage_of, me), reverse=True)
        if _damage_of(me, spell) > to_beat and me.amount_of(spell.key) < to_spare
    ]


def _damage_of(me: PillarsCombatant, spell: Spell) -> float:
    effects = rule_of(me.rules, spell).effects_at("used").values()
    blows = (each for each in effects if each.does == "damage" and each.to in ("foe", "one"))
    return sum(middling(each.dice) or each.amount for each in blows)


def _shape_of(me: PillarsCombatant, spell: Spell) -> dict[str, str]:
    """The first element and form, where the caster has a choice."""
    rule, shape = rule_of(me.rules, spell), {}
    if needs_element(rule) and me.rules.elements:
        own = school_element(me.rules, spell) or me.usual_element
        shape["element"] = own or next(iter(me.rules.elements))
    if forms := rule.forms_to_pick:
        shape["form"] = forms[0].id
    return shape


TACTICS = PillarsTactics()
