"""How everyone fights in a Pillars forecast."""

from collections.abc import Iterator
from functools import partial

from stillpoint_desktop.games.pillars.character import Spell
from stillpoint_desktop.games.pillars.combatant import PillarsCombatant
from stillpoint_desktop.games.pillars.shaping import needs_element, rule_of, school_element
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
        weapons = sorted(me.attacks(), key=promise_of, reverse=True)
        to_beat = max((middling(each.damage) for each in weapons if not each.mishap), default=0)
        for spell in sorted(me.spells(), key=partial(_damage_of, me), reverse=True):
            left = me.amount_of("fatigue") - me.amount_of(spell.key)
            if _damage_of(me, spell) > to_beat and left * 2 > me.amount_of("fatigue_max"):
                yield "cast", {"spell": spell.key, "target": target.id, **_shape_of(me, spell)}
        for weapon in weapons:
            if weapon.damage and weapon.mishap == "dropped":
                yield "pick-up", {"weapon": weapon.id}
            elif weapon.damage and not weapon.mishap:
                yield "attack", {"weapon": weapon.id, "target": target.id, "parry": "yes"}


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
    if forms := [each.id for each in rule.forms.values() if not each.element]:
        shape["form"] = forms[0]
    return shape


TACTICS = PillarsTactics()
