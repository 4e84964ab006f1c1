"""A stat block's fields, laid out from its schema with the house-rule editor's controls."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QStackedWidget, QWidget

from stillpoint_desktop.library.house_rules.effects import effects_of, picked_fields
from stillpoint_desktop.library.house_rules.places import Place
from stillpoint_desktop.library.house_rules.stat_blocks import StatBlockDraft
from stillpoint_desktop.reference.fields import WORDING, Field
from stillpoint_desktop.rules.effect_choices import Vocabulary
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.schema import Branch, branches, form_parts
from stillpoint_desktop.rules.sources import SOURCE_MEANINGS
from stillpoint_desktop.ui.effects.editor import EffectsEditor
from stillpoint_desktop.ui.house_rules.editors import editor_for
from stillpoint_desktop.ui.pages import Model
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import TabBar
from stillpoint_desktop.ui.widgets.layouts import (
    STRETCH,
    Grid,
    column,
    discard,
    divider,
    row,
    scrolling,
)
from stillpoint_desktop.ui.widgets.sources import SourceTag, quietly_marked
from stillpoint_desktop.ui.widgets.text import ElidedLabel, heading, restyle, tip

_NUMBER_WIDTH, _FIELD_WIDTH = 84, 112


class StatBlockModel(Model):
    draft: StatBlockDraft
    words: Vocabulary


class StatBlockTabs(QWidget):
    """The whole form. `more` are further tabs, each with the names of its fields."""

    def __init__(
        self, model: StatBlockModel, shape: type[Entry], more: Mapping[str, list[str]]
    ) -> None:
        super().__init__()
        self._model = model
        self._parts = {**form_parts(shape, "Numbers"), **more}
        self._bar, self._stack = TabBar("Parts of the stat block"), QStackedWidget()
        self._contents: dict[int, QWidget] = {}
        self._pages: dict[int, QWidget] = {}
        for title in self._parts:
            self._bar.addTab(title)
        self._bar.setExpanding(False)
        self._bar.currentChanged.connect(self.refresh)
        self._source = SourceTag()
        top = row(self._bar, self._source, grows=self._bar)
        self.setLayout(column(top, self._stack, grows=self._stack))

    def add_tab(self, title: str, content: QWidget) -> None:
        """One that is not about the stat block's own fields."""
        self._contents[self._bar.addTab(title)] = content

    def refresh(self) -> None:
        """Each tab is built when it is first opened."""
        place, position = self._model.draft.place, self._bar.currentIndex()
        self._source.show_source(place.data.get("source", "house"), usual="house")
        if position not in self._contents:
            names = list(self._parts.values())[position]
            self._contents[position] = FieldsForm(self._model, place, names)
        content = self._contents[position]
        if isinstance(content, FieldsForm):
            content.show_place(place)
        if position not in self._pages:
            self._pages[position] = scrolling(column(content, STRETCH, margin=2))
            self._stack.addWidget(self._pages[position])
        self._stack.setCurrentWidget(self._pages[position])


class _FieldBox(QWidget):
    """Its title turns green once a number of the rules is changed."""

    def __init__(
        self, model: StatBlockModel, field: Field, title: str = "", *, is_ringed: bool = False
    ) -> None:
        super().__init__()
        self._model, self.field, self._words = model, field, (title or field.heading).upper()
        self._title = ElidedLabel(role="caption")
        self._editor = editor_for(field, is_ringed=is_ringed)
        self._editor.edited.connect(self._change)
        self.setLayout(column(self._title, self._editor, STRETCH, gap=4))

    def show_place(self, entry: Place) -> None:
        self._entry, source = entry, entry.source_of(self.field.name)
        self._editor.show_entry(entry)
        self._title.setText(quietly_marked(self._words, source))
        self._title.setToolTip(tip(f"{self.field.title}. {SOURCE_MEANINGS[source]}"))
        is_changed = source == "house" != entry.data.get("source", "house")
        restyle(self._title, "tone", "good" if is_changed else "")

    def _change(self, value: object) -> None:
        self._model.draft.change(self._entry, self.field.name, value)
        self._model.changed.emit()


class FieldsForm(QWidget):
    """Some of an entry's fields: single values in a grid, then lists, then sections."""

    def __init__(self, model: StatBlockModel, shape: Place, names: Sequence[str]) -> None:
        super().__init__()
        fields = [shape.fields[name] for name in names if name in shape.fields]
        is_ringed = all(field.kind == "number" for field in fields)
        self._boxes = [_FieldBox(model, field, is_ringed=is_ringed) for field in fields]
        self._sections = {
            name: _Section(model, shape, name) for name in names if name in branches(shape.schema)
        }
        lists = [box for box in self._boxes if box.field.is_list]
        wide = [box for box in self._boxes if box.field.keyed_by]
        cells = [box for box in self._boxes if box not in (*lists, *wide)]
        width = _NUMBER_WIDTH if is_ringed else _FIELD_WIDTH
        grids = [Grid(size, boxes) for size, boxes in ((width, cells), (240, lists)) if boxes]
        self.setLayout(column(*grids, *wide, *self._sections.values(), gap=12))

    def show_place(self, entry: Place) -> None:
        for box in self._boxes:
            box.show_place(entry)
        for name, section in self._sections.items():
            section.show_place(entry.children[name])


class _Section(QWidget):
    """Attacks, skills and the like: a ruled line for each."""

    def __init__(self, model: StatBlockModel, owner: Place, name: str) -> None:
        super().__init__()
        self._model, self._branch = model, branches(owner.schema)[name]
        self._cards: dict[str, _EntryCard] = {}
        self._box = column()
        title = owner.schema.model_fields[name].title or name
        add = button("Add one", self._add, kind="quiet", icon="plus")
        add.setAccessibleName(f"Add to {title}")
        self.setLayout(column(heading(title, add), self._box, gap=0))

    def show_place(self, section: Place) -> None:
        self._section = section
        if list(self._cards) != list(section.children)[: len(self._cards)]:
            while self._cards:
                discard(self._cards.popitem()[1])
        for key, entry in section.children.items():
            if key not in self._cards:
                self._cards[key] = _EntryCard(self._model, entry, section.title, self._branch)
                self._box.addWidget(self._cards[key])
            self._cards[key].show_place(entry)

    def _add(self) -> None:
        key = self._model.draft.add(self._section)
        self._model.changed.emit()
        self._cards[key].show()
        if name := self._cards[key].findChild(QLineEdit):
            name.setFocus()
            name.selectAll()


class _EntryCard(QWidget):
    def __init__(self, model: StatBlockModel, shape: Place, title: str, branch: Branch) -> None:
        super().__init__()
        self._model, fields, picked = model, shape.fields, picked_fields(shape)
        name = replace(fields["name"], title=f"{title}: name")
        text = replace(fields["text"], title=f"{title}: description", kind="line")
        own = [
            _FieldBox(model, field)
            for field in fields.values()
            if field.name not in (*WORDING, *branch.unused, *picked)
        ]
        texts = [] if branch.is_inline else [_FieldBox(model, text, "Description")]
        self._boxes = [_FieldBox(model, name, "Name"), *own, *texts]
        sections = [name for name in branches(shape.schema) if name not in picked]
        self._inner = FieldsForm(model, shape, sections)
        self._effects = EffectsEditor()
        self._effects.changed.connect(self._change_effects)
        self._remove = button(f"Take out of {title}", self._drop, kind="icon", icon="x")
        cells = Grid(_FIELD_WIDTH, self._boxes[: 1 + len(own)])
        top = row(cells, column(STRETCH, self._remove), gap=4, grows=cells)
        self.setLayout(column(top, *texts, self._inner, self._effects, divider()))
        self._inner.setVisible(bool(sections))
        self._effects.setVisible(bool(picked))

    def show_place(self, entry: Place) -> None:
        self._entry = entry
        for box in self._boxes:
            box.show_place(entry)
        self._inner.show_place(entry)
        if picked_fields(entry):
            self._effects.show_entry(effects_of(entry), self._model.words)

    def _change_effects(self) -> None:
        self._model.draft.change_effects(self._entry, self._effects.entry)
        self._model.changed.emit()

    def _drop(self) -> None:
        self._model.draft.remove(self._entry)
        self._model.changed.emit()
