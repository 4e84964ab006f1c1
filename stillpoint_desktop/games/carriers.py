"""Whatever carries effects for someone, and what those add to their numbers."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.games.documents import Character, Condition
from stillpoint_desktop.rules.effect_choices import Vocabulary
from stillpoint_desktop.rules.effect_wording import described
from stillpoint_desktop.rules.effects import ConditionRule, Does, Effect, HasEffects
from stillpoint_desktop.rules.explained import Term
from stillpoint_desktop.rules.questions import Fact

Terms = dict[str, list[Term]]


@frozen
class Carrier:
    """A feature, an item in use, a condition or a circumstance. `path` leads to its rule."""

    id: str
    rule: HasEffects
    path: str = ""
    is_weapon: bool = False
    condition: Condition | None = None

    def passive(self, *does: Does) -> Iterator[Effect]:
        return (e for e in self.rule.effects.values() if e.when == "always" and e.does in does)

    def term(self, effect: Effect) -> Term:
        label = effect.name or self.rule.name
        return Term(label, effect.amount, effect.source_of("amount"), self.path)

    def keeps_to_itself(self, effect: Effect) -> bool:
        """A weapon helps only its own attacks."""
        return self.is_weapon and effect.on.partition("_")[0] in ("attack", "attacks", "damage")


def condition_carriers(sheet: Character, known: Mapping[str, ConditionRule]) -> list[Carrier]:
    return [
        Carrier(row.id, row.resolve(known), row.rule_path(known), condition=row)
        for row in sheet.conditions
        if not row.is_ignored
    ]


def condition_facts(
    sheet: Character, known: Mapping[str, ConditionRule], words: Vocabulary
) -> list[Fact]:
    held = ((row, row.resolve(known)) for row in sheet.conditions)
    return [
        Fact(rule.name, row.with_time_left(described(rule, words)), rule.source, tone="bad")
        for row, rule in held
    ]


def number_terms(
    carriers: Iterable[Carrier],
    groups: Mapping[str, tuple[str, ...]] | None = None,
    *,
    for_weapon: bool = False,
) -> Terms:
    """By the number that they add to. `groups` has the keys that stand for several numbers."""
    terms: Terms = defaultdict(list)
    for carrier in carriers:
        for effect in carrier.passive("add"):
            if not effect.only_if and carrier.keeps_to_itself(effect) == for_weapon:
                for key in (groups or {}).get(effect.on, (effect.on,)):
                    terms[key].append(carrier.term(effect))
    return terms
