"""Which of a character's numbers another rule set would change."""

import re

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.games.documents import Character, Document, Draft
from stillpoint_desktop.games.drafting import run_draft
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library.house_rules.sets import is_same, under_rules
from stillpoint_desktop.rules.layers import BrokenRulesError, RuleSet

_ABSENT = "none"
_FIGURES = re.compile(r"[−+-]?\d+")


@frozen
class NumberChange:
    who: str
    label: str
    before: str
    after: str

    def __str__(self) -> str:
        return f"{self.label} {self.before} → {self.after}"


def number_changes(document: Document, rule_set: RuleSet) -> list[NumberChange]:
    if is_same(document.rule_set, rule_set):
        return []
    bare, moved = document.but(rule_set=rule_set), under_rules(document, rule_set)
    after = _numbers(moved)
    kept = after if moved == bare else _numbers(bare)
    try:
        before = _numbers(document)
    except BrokenRulesError:
        before = {}
    found = [
        NumberChange(document.title, label, _ABSENT, "gained")
        for key, (label, _) in after.items()
        if key not in kept
    ]
    for key, (label, _) in {**before, **after}.items():
        was, now = (side[key][1] if key in side else _ABSENT for side in (before, after))
        is_renamed = key.startswith("fact") and _ABSENT in (was, now)
        if not is_renamed and _FIGURES.findall(was) != _FIGURES.findall(now):
            found.append(NumberChange(document.title, label, was, now))
    return list(dict.fromkeys(found))


def describe_changes(found: list[NumberChange], rule_set: RuleSet) -> str:
    people: dict[str, list[str]] = {}
    for change in found:
        people.setdefault(change.who, []).append(str(change))
    lines = (f"{who}: {listed(changes)}." for who, changes in people.items())
    return f"Under “{rule_set.name}” as it now stands, numbers moved. {' '.join(lines)}"


def _numbers(document: Document) -> dict[str, tuple[str, str]]:
    """Each number's label and text, by a key that no renaming changes where there is one."""
    game = game_named(document.game)
    numbers = {}
    if isinstance(document, Draft):
        progress = run_draft(game, document)
        done = sum(each.is_done for each in progress.steps.values())
        numbers["steps"] = ("Steps finished", str(done))
        numbers |= {key: (n.label, n.text) for key, n in progress.settled_values(game).items()}
    elif isinstance(document, Character):
        character, rules = game.redact(document), game.rules(document.rule_set)
        numbers = {key: (n.label, n.text) for key, n in game.values(character, rules).items()}
        for heading, facts in game.details(character, rules).items():
            for fact in facts:
                said = ", ".join(filter(None, (fact.number.text if fact.number else "", fact.text)))
                numbers[f"fact {heading} {fact.label}"] = (fact.label or heading, said)
    return numbers
