"""A control for each kind of field."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.names import sort_key
from stillpoint_desktop.base.wording import shortened
from stillpoint_desktop.library.house_rules.cells import read_value
from stillpoint_desktop.library.house_rules.places import Place
from stillpoint_desktop.reference.fields import Field
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import ChoiceField, Segments
from stillpoint_desktop.ui.widgets.fields import (
    CheckedField,
    LineField,
    NumberField,
    TextField,
    labelled,
)
from stillpoint_desktop.ui.widgets.flow import Flow
from stillpoint_desktop.ui.widgets.layouts import (
    STRETCH,
    Grid,
    discard,
    row,
)
from stillpoint_desktop.ui.widgets.ring_field import RingField
from stillpoint_desktop.ui.widgets.text import tip


class Editor(QWidget):
    edited = Signal(object)
    edits_while_typing = False
    is_wide = False

    def __init__(self, field: Field) -> None:
        super().__init__()
        self.field = field

    def show_entry(self, entry: Place) -> None:
        raise NotImplementedError


class _Switch(Editor):
    def __init__(self, field: Field) -> None:
        super().__init__(field)
        self._control = Segments(field.title, [("no", "No"), ("yes", "Yes")])
        for each in self._control.buttons.values():
            each.setAccessibleName(f"{field.title}: {each.text()}")
        self._control.chosen.connect(lambda key: self.edited.emit(key == "yes"))
        self.setLayout(row(self._control, STRETCH))

    def show_entry(self, entry: Place) -> None:
        self._control.show_choice("yes" if entry.value(self.field.name) else "no")


class _Number(Editor):
    def __init__(self, field: Field, *, is_ringed: bool = False) -> None:
        super().__init__(field)
        self._control = (RingField if is_ringed else NumberField)(
            field.title,
            field.low,
            field.high,
            kind="decimal" if field.kind == "decimal" else "whole",
        )
        self._control.valueChanged.connect(self.edited.emit)
        self.setLayout(row(self._control, STRETCH) if is_ringed else row(self._control))

    def show_entry(self, entry: Place) -> None:
        self._control.show_value(entry.value(self.field.name))
        if self.field.if_blank:
            *address, name = self.field.if_blank.split(".")
            self._control.show_if_blank(entry.root.nearest(tuple(address)).value(name))


class _Choice(Editor):
    def __init__(self, field: Field) -> None:
        super().__init__(field)
        self._control = ChoiceField(field.title)
        self._control.chosen.connect(self.edited.emit)
        self.setLayout(row(self._control))

    def show_entry(self, entry: Place) -> None:
        self._control.set_choices(entry.choices(self.field))
        self._control.show_choice(entry.value(self.field.name))


class _Choices(Editor):
    """A list of picks, in which one can stand twice, as two daggers do in a kit."""

    def __init__(self, field: Field) -> None:
        super().__init__(field)
        self._picks: list[tuple[str, str]] = []
        self._chips: list[QWidget] = []
        self._adder = ChoiceField(f"Add to {field.title}")
        self._adder.setPlaceholderText("Add…")
        self._adder.chosen.connect(lambda key: self.edited.emit([*self._keys(), key]))
        self._flow = Flow(self._adder, gap=4)
        self.setLayout(self._flow)

    def show_entry(self, entry: Place) -> None:
        labels = dict(entry.choices(self.field))
        self._adder.set_choices(sorted(labels.items(), key=lambda pair: sort_key(pair[1])))
        self._adder.setCurrentIndex(-1)
        picks = [(key, labels.get(key, f"{key} (gone)")) for key in entry.value(self.field.name)]
        if picks != self._picks:
            for each in self._chips:
                discard(each)
            self._picks = picks
            self._chips = [self._chip(at, text) for at, (_, text) in enumerate(picks)]
            self._flow.removeWidget(self._adder)
            for each in (*self._chips, self._adder):
                self._flow.addWidget(each)
                each.show()

    def _keys(self) -> list[str]:
        return [key for key, _ in self._picks]

    def _chip(self, position: int, text: str) -> QWidget:
        title = f"Take {text} out of {self.field.title}"
        chip = button(shortened(text, 32), partial(self._drop, position), kind="chip", icon="x")
        chip.setAccessibleName(title)
        chip.setToolTip(tip(title))
        return chip

    def _drop(self, position: int) -> None:
        self._adder.setFocus()
        self.edited.emit([key for i, key in enumerate(self._keys()) if i != position])


class _Line(Editor):
    """Dice, or a few numbers with commas between them, which are read once they are whole."""

    def __init__(self, field: Field) -> None:
        super().__init__(field)
        self._control = CheckedField(
            field.title, self._take, "Such as 2d6" * (field.kind == "dice")
        )
        self.setLayout(row(self._control))

    def show_entry(self, entry: Place) -> None:
        self._entry = entry
        self._control.show_text(entry.in_words(self.field, entry.value(self.field.name)))

    def _take(self, text: str) -> None:
        self.edited.emit(read_value(text, self.field, self._entry))


class _Words(Editor):
    """A name, or another short text."""

    edits_while_typing = True

    def __init__(self, field: Field) -> None:
        super().__init__(field)
        self._control = LineField(field.title)
        self._control.textEdited.connect(lambda text: self.edited.emit(text.strip()))
        self.setLayout(row(self._control))

    def show_entry(self, entry: Place) -> None:
        if (value := entry.value(self.field.name)) != self._control.text().strip():
            self._control.show_text(value)


class _Lines(Editor):
    """A description, or a list of words with one on each line."""

    is_wide = True
    edits_while_typing = True

    def __init__(self, field: Field) -> None:
        super().__init__(field)
        self._control = TextField(field.title, "One on each line" * field.is_list)
        self._control.setFixedHeight(px(24) + 24)
        self._control.edited.connect(lambda: self.edited.emit(self._typed()))
        self.setLayout(row(self._control))

    def show_entry(self, entry: Place) -> None:
        if (value := entry.value(self.field.name)) != self._typed():
            self._control.show_text("\n".join(value) if self.field.is_list else value)

    def _typed(self) -> object:
        text = self._control.text()
        lines = text.replace("\t", "\n").splitlines()
        return [line.strip() for line in lines if line.strip()] if self.field.is_list else text


class _Numbers(Editor):
    """A number for each entry of a section, such as each score. A blank one is not listed."""

    is_wide = True

    def __init__(self, field: Field, *, is_ringed: bool) -> None:
        super().__init__(field)
        self._number = partial(_Number, is_ringed=is_ringed)
        self._parts: list[Field] = []
        self._editors: list[Editor] = []
        self._grid = Grid(76)
        self.setLayout(row(self._grid))

    def show_entry(self, entry: Place) -> None:
        self._entry = entry
        if (parts := entry.parts_of(self.field)) != self._parts:
            self._parts, self._editors = parts, [self._number(part) for part in parts]
            for each in self._editors:
                each.edited.connect(partial(self._change, each.field.name))
            self._grid.set_widgets(labelled(each.field.title, each) for each in self._editors)
        for each in self._editors:
            each.show_entry(entry)

    def _change(self, column: str, value: object) -> None:
        ((_, _, whole),) = self._entry.stored({column: value})
        self.edited.emit(whole)


def editor_for(field: Field, *, is_ringed: bool = False) -> Editor:
    """A whole number that `is_ringed` stands in a medallion, as a score does on a sheet."""
    if field.keyed_by:
        return _Numbers(field, is_ringed=is_ringed)
    if is_ringed and field.kind == "number" and not field.is_list:
        return _Number(field, is_ringed=True)
    if field.kind == "choice":
        return _Choices(field) if field.is_list else _Choice(field)
    if field.is_list:
        return _Lines(field) if field.kind == "line" else _Line(field)
    kinds: dict[str, type[Editor]] = {
        "switch": _Switch,
        "number": _Number,
        "decimal": _Number,
        "prose": _Lines,
        "line": _Words,
    }
    return kinds.get(field.kind, _Line)(field)
