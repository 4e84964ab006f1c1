"""A section's entries as a table of typed cells, with the tools to add and remove them."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QPushButton, QWidget

from stillpoint_desktop.library.house_rules import editing
from stillpoint_desktop.library.house_rules.cells import read_value
from stillpoint_desktop.library.house_rules.effects import effects_of, picked_fields
from stillpoint_desktop.library.house_rules.places import Place
from stillpoint_desktop.reference.fields import WORDING, Field
from stillpoint_desktop.rules.effect_wording import effects_in_words
from stillpoint_desktop.rules.sources import SOURCE_MEANINGS, SOURCE_NAMES, Source
from stillpoint_desktop.ui.house_rules.adding import AddDialog
from stillpoint_desktop.ui.house_rules.entries_table import EntriesTable
from stillpoint_desktop.ui.house_rules.model import RulesModel
from stillpoint_desktop.ui.house_rules.pasting import PasteDialog
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import ChoiceField
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, row
from stillpoint_desktop.ui.widgets.records import Column
from stillpoint_desktop.ui.widgets.text import label

_ADVICE = "Double-click a cell, or just type, to change it. Open shows everything about a row."
_CELL_KINDS = {"switch": "check", "number": "number", "decimal": "decimal", "choice": "choice"}


def _width(field: Field) -> int:
    least = 240 if field.is_list else 120 if field.kind in ("choice", "line") else 64
    return max(least, 7 * len(field.heading) + 22)


class SectionTable(QWidget):
    """One that `fills` the page scrolls its own rows. Within a form, it is as tall as they are."""

    def __init__(self, model: RulesModel, shape: Place, *, fills: bool = False) -> None:
        super().__init__()
        self._model, self._section = model, shape
        picked = picked_fields(shape)
        names = ["name", *(name for name in shape.columns if name not in (*WORDING, *picked))]
        columns = {name: self._column(shape.columns[name]) for name in names}
        if picked:
            columns["effects"] = Column("Effects", self._effects_in_words)
        columns["text"] = self._column(shape.columns["text"])
        self.table = EntriesTable(shape.title, columns, fills=fills)
        self.table.opened.connect(self._go)
        self.table.current_changed.connect(self._show_buttons)
        self.table.remove_requested.connect(lambda: self._with_current(model.remove))
        self.table.activated.connect(self._on_activation)
        self._open = self._for_current("Open", self._go, "", "pencil")
        self._confirm = self._for_current("Confirm: my book agrees", model.confirm, "icon", "check")
        self._restore = self._for_current(
            "Back to the original", model.restore, "icon", "rotate-ccw"
        )
        self._remove = self._for_current("Remove", model.remove, "icon", "trash-2")
        self._removed = ChoiceField(f"{shape.title}: bring back")
        self._removed.setPlaceholderText("Bring back one that you removed…")
        self._removed.chosen.connect(lambda key: model.bring_back(self._section, key))
        add = button("Add", self._add, icon="plus")
        paste = button("Paste a table", self._paste, kind="quiet", icon="clipboard-paste")
        for each in (add, paste, self._open, self._confirm, self._restore, self._remove):
            each.setAccessibleName(f"{shape.title}: {each.accessibleName() or each.text()}")
        tools = row(add, paste, STRETCH, self._confirm, self._restore, self._remove, self._open)
        advice = [label(_ADVICE, "small", wrap=True)] if fills else []
        self.setLayout(column(tools, self.table, *advice, self._removed, grows=self.table))

    @property
    def usual(self) -> Source:
        return self.table.usual

    def show_place(self, section: Place) -> None:
        current, self._section = self.table.current_record(), section
        self.table.show_records(list(section.children.values()))
        if current and self.table.current_record() is not None:
            self.select(current.address)
        self.table.setVisible(self.table.fills or bool(section.children))
        self._removed.set_choices(section.removed.items())
        self._removed.setCurrentIndex(-1)
        self._removed.setVisible(bool(section.removed))
        self._show_buttons()

    def select(self, address: tuple[str, ...]) -> None:
        """Rows sort by their ranges, so an edited one may have moved."""
        for position, entry in enumerate(self.table.source.records):
            if entry.address == address and position != self.table.current_row():
                cell = self.table.source.index(position, max(0, self.table.currentIndex().column()))
                self.table.setCurrentIndex(cell)

    def _column(self, field: Field) -> Column[Place]:
        def get(entry: Place) -> object:
            if field.name in entry.idle_fields:
                return None
            value = entry.value(field.name)
            if value is None:
                return ""  # a blank cell that can still be typed in
            return entry.in_words(field, value) if field.is_list else value

        def hint(entry: Place) -> str:
            source, said = entry.source_of(field.name), entry.value(field.name)
            meaning = f"{SOURCE_NAMES[source]}. {SOURCE_MEANINGS[source]}"
            return f"{field.title}: {entry.in_words(field, said)[:400]}\n{meaning}"

        return Column(
            field.heading,
            get,
            None if field.is_list else partial(self._change, field),
            cast("Any", "text" if field.is_list else _CELL_KINDS.get(field.kind, "text")),
            0 if field.name in WORDING else _width(field),
            field.low,
            field.high,
            lambda: self._section.choices(field),
            hint,
            lambda text: field.kind == "dice" and read_value(text, field, self._section),
        )

    def _effects_in_words(self, entry: Place) -> str:
        return ". ".join(effects_in_words(effects_of(entry), self._model.words))

    def _change(self, field: Field, position: int, value: Any) -> None:
        entry = self.table.source.records[position]
        with self._model.session.reporting():
            typed = read_value(value, field, entry) if field.kind == "dice" else value
            self._model.change(entry, field.name, typed)

    def _for_current(
        self, text: str, act: Callable[[Place], None], kind: str, icon: str
    ) -> QPushButton:
        return button(text, partial(self._with_current, act), kind=kind, icon=icon)

    def _with_current(self, act: Callable[[Place], None]) -> None:
        if entry := self.table.current_record():
            act(entry)

    def _go(self, entry: Place) -> None:
        self._model.place_requested.emit(entry.address)

    def _on_activation(self, index: QModelIndex) -> None:
        if not index.flags() & (Qt.ItemFlag.ItemIsEditable | Qt.ItemFlag.ItemIsUserCheckable):
            self._with_current(self._go)

    def _show_buttons(self) -> None:
        entry = self.table.current_record()
        for each in (self._open, self._remove, self._confirm, self._restore):
            each.setVisible(bool(self._section.children))
        self._open.setEnabled(entry is not None)
        self._remove.setEnabled(entry is not None)
        self._confirm.setEnabled(entry is not None and entry.source() == "stand-in")
        self._restore.setEnabled(bool(entry and entry.original is not None and entry.is_changed))

    def _add(self) -> None:
        model, section = self._model, self._section
        if not section.has_ranges:
            AddDialog(self, model, section, self.table.current_record()).open()
            return
        model.edit("Add a row", editing.add_row(model.working, section))
        for key in self._section.children.keys() - section.children.keys():
            self.select((*section.address, key))
            self.table.setFocus()

    def _paste(self) -> None:
        PasteDialog(self, self._model, self._section).open()
