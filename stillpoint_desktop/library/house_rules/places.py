"""A rule set in the making, as a tree that can be shown and edited even while it is invalid."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, cast

from stillpoint_desktop.base.model import Frozen
from stillpoint_desktop.games.game import AnyGame
from stillpoint_desktop.reference.fields import WORDING, Field, fields_of, idle_fields, in_order
from stillpoint_desktop.rules.effects import Effect
from stillpoint_desktop.rules.entries import Entry, Row
from stillpoint_desktop.rules.layers import Raw, RuleSet, merge_layers
from stillpoint_desktop.rules.schema import branches
from stillpoint_desktop.rules.sources import Source

Address = tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Place:
    """The whole of the rules, one entry, or with `many` a section of entries by id.

    `original` is the place without house rules, and None if they added it.
    """

    schema: type[Frozen]
    data: Raw
    original: Raw | None
    address: Address = ()
    many: bool = False
    heading: str = ""
    about: str = ""
    parent: Place | None = field(default=None, repr=False)

    @property
    def title(self) -> str:
        if self.is_effect and self.parent and self.address[-1] in self.parent.data:
            return f"Effect {list(self.parent.data).index(self.address[-1]) + 1}"
        return self.heading or " ".join(self.data.get("name", "").split()) or self.address[-1]

    @property
    def fields(self) -> dict[str, Field]:
        """For a section, those of each of its entries."""
        return fields_of(self.schema)

    @cached_property
    def columns(self) -> dict[str, Field]:
        """The fields as one flat row, with "attacks.damage" for the first attack's damage.

        A field that is keyed by a section has a column for each key, such as "scores.dex".
        """
        found: list[Field] = []
        for name, info in in_order(self.schema):
            branch = branches(self.schema).get(name)
            if branch and branch.is_inline:
                inner = fields_of(branch.entry_type)
                own = [each for each in inner.values() if each.name not in WORDING]
                own.append(replace(inner["name"], title=f"{info.title}: name"))
                found += [replace(each, name=f"{name}.{each.name}") for each in own]
            elif name in self.fields:
                found += self.parts_of(self.fields[name])
        return {each.name: each for each in found}

    @cached_property
    def idle_fields(self) -> set[str]:
        return idle_fields(cast("type[Entry]", self.schema), self.data)

    def parts_of(self, of: Field) -> list[Field]:
        """A field for each key of a keyed field. Any other is its own only part."""
        if not of.keyed_by:
            return [of]
        return [
            replace(of, name=f"{of.name}.{key}", title=entry.title, keyed_by=(), default=None)
            for key, entry in self.root.nearest(of.keyed_by).children.items()
        ]

    def holder_of(self, column: str) -> tuple[Place, str]:
        """The entry and the field that store a column. With no first attack, it is a new one."""
        name, _, inner = column.partition(".")
        if not inner or name in self.fields:
            return self, name
        section = self.children[name]
        key = "own" if "main" in section.removed else "main"
        new = Place(section.schema, {}, None, (*section.address, key), parent=section)
        return next(iter(section.children.values()), new), inner

    @property
    def is_effect(self) -> bool:
        """It is shown and counted as a part of the entry that carries it."""
        return self.schema is Effect and not self.many

    @property
    def has_ranges(self) -> bool:
        return issubclass(self.schema, Row)

    @property
    def is_changed(self) -> bool:
        return self.data != (self.original or {})

    @property
    def trail(self) -> list[Place]:
        """From the top of the rules down to here."""
        return [*self.parent.trail, self] if self.parent else []

    @property
    def root(self) -> Place:
        return self.parent.root if self.parent else self

    @cached_property
    def children(self) -> dict[str, Place]:
        if not self.many:
            return {name: self._branch(name) for name in branches(self.schema)}
        originals = self.original or {}
        entries = [
            Place(self.schema, data, originals.get(key), (*self.address, key), parent=self)
            for key, data in self.data.items()
        ]
        if self.has_ranges:
            entries.sort(key=lambda row: row.value("low"))
        return {entry.address[-1]: entry for entry in entries}

    @property
    def removed(self) -> dict[str, str]:
        """The names, by id, of the bundled entries that house rules took out of a section."""
        gone = (key for key in self.original or {} if key not in self.data)
        return {key: (self.original or {})[key].get("name") or key for key in gone}

    def nearest(self, address: Address) -> Place:
        """The place at an address below this one, or the last one on the way that exists."""
        if address and address[0] in self.children:
            return self.children[address[0]].nearest(address[1:])
        return self

    def entries(self) -> Iterator[Place]:
        """Every entry at or below this place."""
        if self.parent and not self.many:
            yield self
        for child in self.children.values():
            yield from child.entries()

    def value(self, column: str) -> Any:
        """None for a key that is not listed, or the attack of one who has none."""
        if "." not in column:
            return self.data.get(column, self.fields[column].default)
        holder, name = self.holder_of(column)
        if holder is self:
            return self.value(name).get(column.partition(".")[2])
        return holder.value(name) if holder.data else None

    def is_given(self, column: str) -> bool:
        holder, name = self.holder_of(column)
        return name in holder.data and self.value(column) is not None

    def source_of(self, column: str) -> Source:
        holder, name = self.holder_of(column)
        return cast("Source", holder.data.get("sources", {}).get(name, holder._own_source))

    def stored(self, values: Mapping[str, object]) -> Iterator[tuple[Place, str, object]]:
        """Values by column, each as the entry and field that store it and that field's value."""
        keyed: dict[str, Raw] = {}
        for column, value in values.items():
            holder, name = self.holder_of(column)
            if holder is self and name != column:
                keyed.setdefault(name, dict(self.value(name)))[column.partition(".")[2]] = value
            else:
                yield holder, name, value
        yield from ((self, name, value) for name, value in keyed.items())

    def stand_ins(self) -> list[str]:
        """The fields still to compare with a book. Wording counts only where there is no more."""
        given = [name for name in self.fields if name in self.data]
        substance = [name for name in given if name not in WORDING]
        if self.has_ranges and substance == ["low", "high"]:
            substance = []
        if not substance and "rows" not in self.children:
            substance = [name for name in given if name != "unclear"]
        return [name for name in substance if self.source_of(name) == "stand-in"]

    def source(self) -> Source:
        """One word for a whole entry."""
        if any(entry.stand_ins() for entry in self.entries()):
            return "stand-in"
        return "house" if self.is_changed else self._own_source

    def choices(self, of: Field) -> list[tuple[str, str]]:
        """The (id, label) pairs that a field can be set to."""
        if not of.refers_to:
            return [(option, of.word(option)) for option in of.options]
        entries = self.root.nearest(of.refers_to).children
        blank = [] if of.is_list or of.is_required else [("", "None")]
        return blank + [(key, entry.title) for key, entry in entries.items()]

    def in_words(self, of: Field, value: Any) -> str:
        if of.keyed_by:
            given = ((p.title, value.get(p.name.partition(".")[2])) for p in self.parts_of(of))
            return ", ".join(f"{title} {of.word(each)}" for title, each in given if each)
        labels = dict(self.choices(of))
        return ", ".join(
            labels.get(each) or of.word(each) for each in of.items_of(value) if each is not None
        )

    @property
    def _own_source(self) -> Source:
        return cast("Source", self.data.get("source", "house"))

    def _branch(self, name: str) -> Place:
        branch, info = branches(self.schema)[name], self.schema.model_fields[name]
        return Place(
            branch.entry_type,
            self.data.get(name, {}),
            None if self.original is None else self.original.get(name, {}),
            (*self.address, name),
            branch.many,
            info.title or name,
            info.description or "",
            self,
        )


def lay_out(game: AnyGame, rule_set: RuleSet) -> Place:
    """The set's changes must be of the right types: see `checking.readable`."""
    original = merge_layers(game.rules_type, game.layers, RuleSet(extras=rule_set.extras))
    return Place(game.rules_type, merge_layers(game.rules_type, game.layers, rule_set), original)


def range_text(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"
