"""The box of conditions, such as "Down, Soaked (this scene), Dazed (2 rounds, ignored)"."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from typing import Any

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.names import folded
from stillpoint_desktop.exchange.boxes.content import Cell
from stillpoint_desktop.exchange.boxes.typed_text import OVERWRITTEN, names_in, whole
from stillpoint_desktop.games.documents import TIME_LEFT, Character, Condition
from stillpoint_desktop.rules.effects import ConditionRule
from stillpoint_desktop.rules.entries import Entry, find_named
from stillpoint_desktop.rules.sources import STAND_IN_MARK

_ONE = re.compile(r"(?:\([^()]*\)|[^,;\n])+")  # a comma in brackets parts nothing
_ASIDE = re.compile(r"(.+?)\s*\(([^()]*)\)", re.DOTALL)
_COUNTED = re.compile(r"(\d+)\s*(round|turn|minute|hour|)s?(?: left)?")
_AFTERWARDS = re.compile(r"until concentration ends(?:,? then (.+))?")
_GIVERS_TURN = re.compile(r"until (.+)[’']s turn", re.IGNORECASE)
# As Chinese keyboards type them.
_NARROWED = str.maketrans("\uff08\uff09\uff0c\uff1b\u3001", "(),;,")
_IGNORED = "ignored"
_TIMELESS = {"until": "ended", "rounds": None, "turns": None, "minutes": 0, "held_by": ""}
_PERIODS: dict[str, dict[str, object]] = {
    "this turn": {"turns": 0},
    **{words: {"until": key} for key, words in TIME_LEFT.items() if key != "giver_turn"},
}


@frozen
class Conditions:
    """`known` are the rules' conditions.

    `all_states` follow from the numbers, so they cannot be given or taken. `states` has those
    that a character is in.
    """

    known: Mapping[str, ConditionRule] = field(default_factory=dict)
    all_states: Sequence[Entry] = ()
    states: Callable[[Any], Sequence[Entry]] = lambda _: ()

    def cell(self, character: Character) -> Cell:
        states, rows = self.states(character), character.conditions
        rules = [row.resolve(self.known) for row in rows]
        words = [state.name for state in states]
        for row, rule in zip(rows, rules, strict=True):
            aside = ", ".join(filter(None, [row.time_left, _IGNORED * row.is_ignored]))
            words.append(rule.name + f" ({aside})" * bool(aside))
        is_stand_in = any(entry.source == "stand-in" for entry in (*states, *rules))
        return Cell(", ".join(words), STAND_IN_MARK * is_stand_in)

    def named_in(self, text: str, character: Character) -> dict[str, str]:
        """The words for each, by its folded name."""
        each = filter(None, map(str.strip, _ONE.findall(text.translate(_NARROWED))))
        return {folded(self._split(words, character)[0]): words for words in each}

    def changed(self, character: Character, words: str, *, is_on: bool) -> Character:
        """With or without one condition. One that is held already only has its time set."""
        name, aside = self._split(words, character)
        if any(_is_called(state, name) for state in self.all_states):
            if any(_is_called(state, name) for state in self.states(character)) != is_on:
                raise UserError("it follows from the numbers")
            return character
        same = [row for row in character.conditions if _is_called(row.resolve(self.known), name)]
        entry = find_named(self.known, name) or ConditionRule.checked({"name": name})
        held = same[0] if same else Condition.of(entry).but(until=entry.until)
        timed = _with_time(held, aside) if is_on and (aside or same) else held
        if not is_on or timed is None:
            return character.but(conditions=tuple(c for c in character.conditions if c not in same))
        return character.with_condition(timed)

    def _split(self, words: str, character: Character) -> tuple[str, str]:
        """The name and the aside. Brackets that say no time are part of a name that is new."""
        if not (parts := _ASIDE.fullmatch(words)):
            return words, ""
        held = (row.resolve(self.known) for row in character.conditions)
        names = {folded(entry.name) for entry in (*held, *self.known.values())}
        name, aside = parts[1], " ".join(parts[2].split())
        time = _time_in(aside)
        is_time = time in _PERIODS or _COUNTED.fullmatch(time) or time.startswith("until ")
        is_aside = (is_time or folded(name) in names) and folded(words) not in names
        return (name, aside) if is_aside else (words, "")


def _time_in(aside: str) -> str:
    return aside.casefold().replace("'", "’").removesuffix(_IGNORED).strip(" ,")


def _with_time(row: Condition, aside: str) -> Condition | None:
    """None if it has run out."""
    row, time = row.but(is_ignored=aside.casefold().endswith(_IGNORED)), _time_in(aside)
    if time == _time_in(row.time_left):
        return row
    if row.giver_name == OVERWRITTEN and (giver := _GIVERS_TURN.match(aside)):
        return row.but(giver_name=giver[1])
    fields: dict[str, object] = dict(_TIMELESS)
    if row.held_by and (afterwards := _AFTERWARDS.fullmatch(time)):
        fields["held_by"], time = row.held_by, afterwards[1] or ""
    if time in _PERIODS:
        return row.with_fields(fields | _PERIODS[time])
    if not (parts := _COUNTED.fullmatch(time)):
        raise UserError("a time is written like “2 rounds”, “1 hour” or “this scene”")
    amount, unit = whole(parts[1]), parts[2] or "round"
    left = {"minutes": amount * 60} if unit == "hour" else {f"{unit}s": amount}
    return row.with_fields(fields | left) if amount else None


def _is_called(entry: Entry, name: str) -> bool:
    return folded(name) in map(folded, (entry.name, *names_in(entry.name)))
