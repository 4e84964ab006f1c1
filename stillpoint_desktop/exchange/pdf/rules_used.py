"""Cutting a rule set down to the house rules that one character uses."""

from collections.abc import Iterator

from stillpoint_desktop.base.model import Frozen
from stillpoint_desktop.exchange.boxes.declaration import boxes_of
from stillpoint_desktop.exchange.pdf.gaps import strings_in
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.rules.layers import STANDARD, BrokenRulesError, Raw, RuleSet, build_rules
from stillpoint_desktop.rules.schema import branches

_Entry = tuple[str, ...]  # a section and an id, or the name of a rule that stands alone


def rules_used(character: Character) -> RuleSet:
    """The entries that the character holds, and any others that change the sheet."""
    whole, game = character.rule_set, game_named(character.game)
    if not whole.changes:
        return whole.but(is_partial=whole.id != STANDARD)
    wanted = boxes_of(character)
    held = {text for _, text in strings_in(character.model_dump(mode="json", exclude={"rule_set"}))}

    def drop(kept: list[_Entry], tried: list[_Entry]) -> list[_Entry]:
        """By halves, so that a long list of unused gear goes in a few steps."""
        gone = set(tried)
        rest = [each for each in kept if each not in gone]
        try:
            rules = build_rules(game.rules_type, game.layers, _only(whole, rest))
            if boxes_of(character, rules=rules) == wanted:
                return rest
        except BrokenRulesError:  # something that stays refers to it
            pass
        half = len(tried) // 2
        return drop(drop(kept, tried[half:]), tried[:half]) if half else kept

    kept = list(_entries(whole.changes, game.rules_type))
    while spare := [each for each in kept if held.isdisjoint(each[1:])]:
        if (fewer := drop(kept, spare)) == kept:
            break
        kept = fewer
    return _only(whole, kept)


def _entries(changes: Raw, schema: type[Frozen]) -> Iterator[_Entry]:
    for name, value in changes.items():
        yield from ((name, key) for key in value) if branches(schema)[name].many else [(name,)]


def _only(whole: RuleSet, entries: list[_Entry]) -> RuleSet:
    changes: Raw = whole.changes
    part: Raw = {}
    for name, *key in entries:
        if key:
            part.setdefault(name, {})[key[0]] = changes[name][key[0]]
        else:
            part[name] = changes[name]
    return whole.but(changes=part, is_partial=True)
