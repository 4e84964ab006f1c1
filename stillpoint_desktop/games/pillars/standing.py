"""The targets of someone's rolls before any foe or situation bears on them."""

from collections.abc import Iterable
from dataclasses import replace

from stillpoint_desktop.games.pillars.character import PillarsCharacter, Spell
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.spells import casting_score
from stillpoint_desktop.games.pillars.targets import (
    score_term,
    skill_term,
    target_terms,
    turn_terms,
)
from stillpoint_desktop.games.pillars.values import all_values
from stillpoint_desktop.games.pillars.weapons import Weapon, gripping, weapons_of
from stillpoint_desktop.rules.effect_choices import ANY_ROLL
from stillpoint_desktop.rules.explained import Explained, Term


class Standing:
    """Each is what the action of that name would roll against. Wounds can be left out."""

    def __init__(self, sheet: PillarsCharacter, rules: PillarsRules, *, with_wounds: bool) -> None:
        self._sheet, self._rules, self._with_wounds = sheet, rules, with_wounds
        self._values = all_values(sheet, rules)

    def check(self, score: str, skill_key: str = "") -> Explained:
        skill = skill_term(self._values, skill_key) if skill_key else None
        terms = target_terms(self._values, self._rules, score, skill)
        return self._target(terms, "checks", f"{score}_check")

    def save(self, score: str) -> Explained:
        return self._target(target_terms(self._values, self._rules, score), "saves")

    def casting(self, spell: Spell) -> Explained:
        score = casting_score(self._rules, spell)
        return self._target(target_terms(self._values, self._rules, score), "casting")

    def spell_attack(self) -> Explained:
        terms = target_terms(self._values, self._rules, self._rules.attacks.score)
        return self._target(terms, "attacks")

    def death_save(self) -> Explained:
        term = score_term(self._values, self._rules.wounds.save_score)
        return self._target((term,), "saves", "death_save")

    def turn_count(self) -> Explained:
        return self._total(turn_terms(self._values, self._rules))

    def weapons(self) -> list[Weapon]:
        """Each as it is once in hand."""
        return [self._in_hand(each) for each in weapons_of(self._sheet, self._rules, self._values)]

    def _in_hand(self, weapon: Weapon) -> Weapon:
        rules = self._rules
        if (sheet := gripping(self._sheet, rules, weapon)) is not self._sheet:
            held = weapons_of(sheet, rules, all_values(sheet, rules))
            weapon = next(each for each in held if each.id == weapon.id)
        hit, parry = self._total(weapon.target.terms), self._total(weapon.parry.terms)
        return replace(weapon, target=hit, parry=parry)

    def _target(self, terms: Iterable[Term], *kinds: str) -> Explained:
        effects = (
            term for kind in (ANY_ROLL, *kinds) for term in self._values.effects.get(kind, ())
        )
        return self._total((*terms, *effects))

    def _total(self, terms: Iterable[Term]) -> Explained:
        kept = (term for term in terms if self._with_wounds or term.entry != "wounds")
        return Explained("Target", tuple(kept))
