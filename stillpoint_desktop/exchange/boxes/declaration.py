"""What a game declares its boxes with. The PDF draws them, and the read-back follows `parts`."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, NamedTuple

from stillpoint_desktop.exchange.attribution import reminder
from stillpoint_desktop.exchange.boxes.conditions import Conditions
from stillpoint_desktop.exchange.boxes.content import Cell, Content
from stillpoint_desktop.exchange.boxes.numbers import Gauge, Stored
from stillpoint_desktop.exchange.boxes.rows import Rows
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.registry import game_named, rules_of
from stillpoint_desktop.rules.effect_wording import described

Read = Callable[[Any, str], Character]


class Box(NamedTuple):
    """`read` gives the character that the box's new text makes. Prose may run over pages."""

    key: str
    read: Read
    is_prose: bool = False


class Numbers(NamedTuple):
    """The derived numbers. An edit to one that is not in `stored` becomes an adjustment."""

    keys: Iterable[str]
    stored: Mapping[str, Stored | Gauge]


@dataclass
class Boxes(Content):
    """`parts` are read back in this order.

    `start` readies a blank sheet's character, and `withheld` names a secret that this one lacks.
    `own_reminders` follow the game's. They print words of the user's that no box shows, since a
    sheet carries only the texts that it shows.
    `passing` are the numbers that change in an evening, besides the trackers.
    """

    parts: list[Box | Numbers | Conditions | Rows] = field(default_factory=list, compare=False)
    start: Callable[[Any], Character] = field(default=lambda c: c, compare=False)
    withheld: str = ""
    own_reminders: list[tuple[str, str]] = field(default_factory=list)
    passing: Iterable[str] = ()

    def box(
        self,
        key: str,
        label: str,
        value: Cell | str | bool,
        read: Read | None = None,
        *,
        is_prose: bool = False,
    ) -> None:
        """With no `read`, the text goes into the character's field of the same name."""
        self.put(key, label, value)
        self.parts.append(Box(key, read or (lambda c, text: c.with_fields({key: text})), is_prose))

    def numbers(self, stored: Mapping[str, Stored | Gauge], **spare: str) -> None:
        """`spare` has the labels of empty boxes, for numbers that the character may come by."""
        for key, label in spare.items():
            self.put(key, label, "")
        for key, explained in self.values.items():
            self.put(key, explained.label, self.number(key))
        self.parts.append(Numbers(dict.fromkeys([*self.values, *spare]), stored))

    def conditions(self, conditions: Conditions) -> None:
        self.put("conditions", "Conditions", conditions.cell(self.character))
        self.parts.append(conditions)
        for rule in (row.resolve(conditions.known) for row in self.character.conditions):
            is_bundled = rule.source != "house" and rule in conditions.known.values()
            if not is_bundled and (text := described(rule, self.rules.vocabulary())):
                self.own_reminders.append(reminder(rule.name, text, rule))

    def table(self, rows: Rows, title: str, shown: Iterable[Any] | None = None) -> None:
        """`shown` has what the columns show for each record, where that is not the record."""
        views = rows.records(self.character) if shown is None else shown
        cells = ([column.show(self, view) for column in rows.columns] for view in views)
        self.put_table(rows.key, title, rows.columns, cells)
        self.parts.append(rows)


def boxes_of(
    character: Character, *, rules: Any = None, is_blank: bool = False, is_pencil: bool = False
) -> Boxes:
    """Under its own rules, unless others are given. Each game's `boxes.declare` has the rest."""
    rules = rules or rules_of(character)
    values = game_named(character.game).values(character, rules)
    boxes = Boxes(character, values, rules, is_blank=is_blank, is_pencil=is_pencil)
    boxes.box("name", "Name", character.name)
    import_module(f"{__package__}.{character.game}.boxes").declare(boxes, character, rules)
    boxes.reminders = [*boxes.reminders, *boxes.own_reminders]
    boxes.box("notes", "Notes", character.notes, is_prose=True)
    return boxes
