"""A control for each kind of field."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.names import sort_key
from stillpoint_desktop.library.house_rules.cells import read_value
from stillpoint_desktop.library.house_rules.places import Place
from stillpoint_desktop.reference.fields import Field
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import ChoiceField, Segments
from stillpoint_desktop.ui.widgets.fields import CheckedField, LineField, NumberField, TextField
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, holder, refill, row
from stillpoint_desktop.ui.widgets.text import ElidedLabel


class Editor(QWidget):
    edited = Signal(object)
    edits_while_typing = False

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
    def __init__(self, field: Field) -> None:
        super().__init__(field)
        self._control = NumberField(
            field.title,
            field.low,
            field.high,
            kind="decimal" if field.kind == "decimal" else "whole",
        )
        self._control.valueChanged.connect(self.edited.emit)
        self.setLayout(row(self._control))

    def show_entry(self, entry: Place) -> None:
        self._control.show_value(entry.value(self.field.name))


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
        self._lines = column(gap=0)
        self._adder = ChoiceField(f"Add to {field.title}")
        self._adder.setPlaceholderText("Add…")
        self._adder.chosen.connect(lambda key: self.edited.emit([*self._keys(), key]))
        self.setLayout(column(self._lines, self._adder, gap=4))

    def show_entry(self, entry: Place) -> None:
        labels = dict(entry.choices(self.field))
        self._adder.set_choices(sorted(labels.items(), key=lambda pair: sort_key(pair[1])))
        self._adder.setCurrentIndex(-1)
        picks = [(key, labels.get(key, f"{key} (gone)")) for key in entry.value(self.field.name)]
        if picks != self._picks:
            self._picks = picks
            refill(self._lines, (self._line(i, text) for i, (_, text) in enumerate(picks)))

    def _keys(self) -> list[str]:
        return [key for key, _ in self._picks]

    def _line(self, position: int, text: str) -> QWidget:
        name, title = ElidedLabel(text), f"Take {text} out of {self.field.title}"
        drop = button(title, partial(self._drop, position), kind="icon", icon="x")
        return holder(row(drop, name, gap=4, grows=name))

    def _drop(self, position: int) -> None:
        self._adder.setFocus()
        self.edited.emit([key for i, key in enumerate(self._keys()) if i != position])


class _Line(Editor):
    """Dice, or a few numbers with commas between them, which are read once they are whole."""

    def __init__(self, field: Field) -> None:
        super().__init__(field)
        self._control = CheckedField(
            field.title, self._take, "Dice, such as 2d6" * (field.kind == "dice")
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

    edits_while_typing = True

    def __init__(self, field: Field) -> None:
        super().__init__(field)
        self._control = TextField(field.title, "One on each line" * field.is_list)
        self._control.setFixedHeight(px(280 if field.is_list else 84))
        self._control.edited.connect(lambda: self.edited.emit(self._typed()))
        self.setLayout(row(self._control))

    def show_entry(self, entry: Place) -> None:
        if (value := entry.value(self.field.name)) != self._typed():
            self._control.show_text("\n".join(value) if self.field.is_list else value)

    def _typed(self) -> object:
        text = self._control.text()
        lines = text.replace("\t", "\n").splitlines()
        return [line.strip() for line in lines if line.strip()] if self.field.is_list else text


def editor_for(field: Field) -> Editor:
    if field.kind == "choice":
        return _Choices(field) if field.is_list else _Choice(field)
    if field.is_list:
        return _Lines(field) if field.kind == "line" else _Line(field)
    kinds = {
        "switch": _Switch,
        "number": _Number,
        "decimal": _Number,
        "prose": _Lines,
        "line": _Words,
    }
    return kinds.get(field.kind, _Line)(field)
