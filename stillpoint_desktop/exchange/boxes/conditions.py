"""The box of conditions, such as "Down, Soaked, Dazed (2 rounds)"."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.names import folded
from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.exchange.boxes.typed_text import names_in, whole
from stillpoint_desktop.exchange.pdf.content import Cell
from stillpoint_desktop.games.documents import Character, Condition
from stillpoint_desktop.rules.effects import ConditionRule
from stillpoint_desktop.rules.entries import Entry, find_named
from stillpoint_desktop.rules.rule_refs import with_row
from stillpoint_desktop.rules.sources import STAND_IN_MARK

_TIMED = re.compile(r"(.+?)\s*\(\s*(\d+)\s*(?:rounds?)?\s*\)", re.IGNORECASE)


@dataclass(frozen=True)
class Conditions:
    """`known` are the rules' conditions.

    `all_states` follow from the numbers, so they cannot be given or taken. `states` has those
    that a character is in.
    """

    known: Mapping[str, ConditionRule] = field(default_factory=dict)
    all_states: Sequence[Entry] = ()
    states: Callable[[Any], Sequence[Entry]] = lambda _: ()

    def cell(self, character: Character) -> Cell:
        held = [(each.resolve(self.known), each.rounds) for each in character.conditions]
        entries = [*((state, None) for state in self.states(character)), *held]
        words = (f"{e.name} ({counted(n, 'round')})" if n else e.name for e, n in entries)
        is_stand_in = any(entry.source == "stand-in" for entry, _ in entries)
        return Cell(", ".join(words), STAND_IN_MARK * is_stand_in)

    def changed(self, character: Character, words: str, *, is_on: bool) -> Character:
        """With or without one condition. One that is held already only has its rounds set."""
        (name, rounds), known = _name_and_rounds(words), self.known
        if any(_is_called(state, name) for state in self.all_states):
            if any(_is_called(state, name) for state in self.states(character)) != is_on:
                raise UserError("it follows from the numbers")
            return character
        same = [each for each in character.conditions if _is_called(each.resolve(known), name)]
        if not is_on or (rounds and not whole(rounds)):
            return character.but(conditions=tuple(c for c in character.conditions if c not in same))
        entry = find_named(known, name) or ConditionRule.checked({"name": name})
        new = Condition.of(entry).but(until="ended" if rounds else entry.until)
        held = (same[0] if same else new).but(rounds=whole(rounds, empty=0) or None)
        return character.but(conditions=with_row(character.conditions, held))


def conditions_in(text: str) -> dict[str, str]:
    """The words for each, by its folded name."""
    return {folded(_name_and_rounds(words)[0]): words for words in names_in(text)}


def _name_and_rounds(words: str) -> tuple[str, str]:
    timed = _TIMED.fullmatch(words)
    return (timed[1], timed[2]) if timed else (words, "")


def _is_called(entry: Entry, name: str) -> bool:
    return folded(name) in {*conditions_in(entry.name), folded(entry.name)}
