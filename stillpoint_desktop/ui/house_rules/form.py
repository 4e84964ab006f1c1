"""One entry as a form: the fields that apply, under headings, with its tables and effects."""

from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from stillpoint_desktop.base.wording import capitalized, counted, shortened
from stillpoint_desktop.library.house_rules import editing
from stillpoint_desktop.library.house_rules.effects import effects_of, picked_fields
from stillpoint_desktop.library.house_rules.places import Place
from stillpoint_desktop.reference.fields import Field
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.schema import form_parts
from stillpoint_desktop.rules.sources import Source
from stillpoint_desktop.ui.effects.editor import EffectsEditor
from stillpoint_desktop.ui.house_rules.editors import editor_for
from stillpoint_desktop.ui.house_rules.model import RulesModel
from stillpoint_desktop.ui.house_rules.passages import Cell, FieldGrid, Passage
from stillpoint_desktop.ui.house_rules.table import SectionTable
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, divider, holder, row
from stillpoint_desktop.ui.widgets.sources import SourceTag, usual_source
from stillpoint_desktop.ui.widgets.text import label, show_text, tip

_SHORT = 18  # letters that fit one column


class FieldBox(Cell):
    def __init__(self, model: RulesModel, field: Field) -> None:
        super().__init__()
        self._model, self.field = model, field
        self._editor = editor_for(field)
        self._editor.edited.connect(self._change)
        self._tag = SourceTag()
        self._fault = label(role="small", tone="bad", wrap=True)
        self._confirm = button(
            f"Confirm {field.title}: my book agrees", self._keep, kind="icon", icon="check"
        )
        self._restore = button(
            f"{field.title}: back to the original", self._put_back, kind="icon", icon="rotate-ccw"
        )
        title = label(field.title, "small", wrap=True)
        head = row(title, self._tag, gap=4, grows=title)
        head.addStrut(px(20))
        control = row(self._editor, gap=0, grows=self._editor)
        for tool in (self._confirm, self._restore):
            control.addWidget(tool, 0, Qt.AlignmentFlag.AlignTop)
        self.setLayout(column(STRETCH, head, control, self._fault, gap=2))

    def show_place(self, entry: Place, usual: Source) -> None:
        self.entry, field = entry, self.field
        source = entry.source_of(field.name)
        self._editor.show_entry(entry)
        if not self.isAncestorOf(QApplication.focusWidget() or self.window()):
            words = entry.in_words(field, entry.value(field.name))
            is_long = len(words) > (0 if field.is_list else _SHORT)
            self.is_wide = self._editor.is_wide or field.name == "name" or is_long
        is_given = field.name in entry.data
        self._tag.show_source(source, usual)
        self._confirm.setVisible(source == "stand-in")
        self._restore.setVisible(is_given and source == "house" and entry.original is not None)
        original = entry.in_words(field, (entry.original or {}).get(field.name, field.default))
        self._restore.setToolTip(
            tip(f"Back to the original: {shortened(original, 200) or 'blank'}")
        )
        address = (*entry.address, field.name)
        causes = [f.cause for f in self._model.faults if f.address[: len(address)] == address]
        show_text(self._fault, "\n".join(map(capitalized, causes[:3])))

    def _change(self, value: object) -> None:
        is_typing = self._editor.edits_while_typing
        self._model.change(self.entry, self.field.name, value, is_typing=is_typing)

    def _keep(self) -> None:
        model, name = self._model, self.field.name
        kept = editing.change(model.working, self.entry, {name: self.entry.value(name)})
        model.edit(f"Confirm {self.field.title}", kept)

    def _put_back(self) -> None:
        self._model.restore(self.entry, self.field.name)


class EntryForm(QWidget):
    """`usual` is the source of most of what it shows, which the page's heading names."""

    usual: Source

    def __init__(self, model: RulesModel, shape: Place) -> None:
        super().__init__()
        self._model, picked = model, picked_fields(shape)
        self._entry, self._shows_idle = shape, False
        self._effects = EffectsEditor(is_bare=True) if picked else None
        self._boxes = {
            name: FieldBox(model, field)
            for name, field in shape.fields.items()
            if name not in ("unclear", *picked)
        }
        self._parts: dict[str, EntryForm | SectionTable] = {
            key: SectionTable(model, child) if child.many else EntryForm(model, child)
            for key, child in shape.children.items()
            if key not in picked
        }
        self._unclear = label(role="prose", wrap=True)
        self._more = button("", self._switch_idle, kind="quiet")
        self._tags: dict[str, SourceTag] = {}
        self._grids: dict[Passage, FieldGrid] = {}
        passages: list[QWidget] = []
        first = "The row" if shape.has_ranges else "Details"
        for title, names in form_parts(cast("type[Entry]", shape.schema), first).items():
            if any(name in self._boxes for name in names):
                passages.append(self._passage(title, names))
        self._more_row = holder(row(STRETCH, self._more))
        passages.append(self._more_row)
        passages += [self._inner(shape.children[key], part) for key, part in self._parts.items()]
        if self._effects:
            self._effects.changed.connect(self._change_effects)
            passages.append(Passage("Effects", self._effects))
        # A topic is opened for its numbers, and one of many entries is known by its name.
        wording = self._passage("Wording", ["name", "text"], self._unclear)
        passages.insert(len(passages) if shape.heading else 0, wording)
        self.setLayout(column(*passages, gap=0))

    def _passage(self, title: str, names: list[str], *below: QWidget) -> Passage:
        grid = FieldGrid([self._boxes[name] for name in names if name in self._boxes])
        made = Passage(title, grid, *below)
        self._grids[made] = grid
        return made

    def _inner(self, child: Place, view: "EntryForm | SectionTable") -> QWidget:
        tag = self._tags[child.address[-1]] = SourceTag()
        top = row(label(child.title, "heading", tone="accent"), tag, STRETCH)
        top.setContentsMargins(0, 12, 0, 0)
        whole = column(top, view, gap=4)
        whole.setContentsMargins(0, 0, 0, 12)
        return holder(column(whole, *([divider()] if child.many else []), gap=0))

    def show_place(self, entry: Place) -> None:
        self._shows_idle &= entry.address == self._entry.address
        self._entry, idle = entry, self._idle_fields(entry)
        shown = [name for name in self._boxes if self._shows_idle or name not in idle]
        given = [name for name in shown if name in entry.data]
        self.usual = usual_source(map(entry.source_of, given or shown))
        for name in shown:
            self._boxes[name].show_place(entry, self.usual)
        for passage, grid in self._grids.items():
            passage.setVisible(grid.show_only([self._boxes[name] for name in shown]))
        self._more_row.setVisible(bool(idle))
        self._more.setText(
            "Hide what does not apply"
            if self._shows_idle
            else f"Show {counted(len(idle), 'field that does', 'fields that do')} not apply"
        )
        for key, part in self._parts.items():
            part.show_place(entry.children[key])
            is_alike = part.usual == self.usual or not entry.children[key].data
            self._tags[key].show_source(None if is_alike else part.usual, None)
        if self._effects:
            self._effects.usual = self.usual
            self._effects.show_entry(effects_of(entry), self._model.words, self._effect_faults())
        unclear = entry.value("unclear")
        show_text(self._unclear, unclear and f"What was unclear: {unclear}")

    def _idle_fields(self, entry: Place) -> set[str]:
        """One that was just emptied stays, with the keyboard and the way back to the original."""
        original, focused = entry.original or {}, QApplication.focusWidget() or self
        return {
            name
            for name in entry.idle_fields
            if original.get(name, entry.value(name)) == entry.value(name)
            and not self._boxes[name].isAncestorOf(focused)
        }

    def _switch_idle(self) -> None:
        self._shows_idle = not self._shows_idle
        self.show_place(self._entry)

    def _effect_faults(self) -> dict[str, str]:
        at = (*self._entry.address, "effects")
        below = (
            (f.address[len(at) :], f.cause)
            for f in self._model.faults
            if f.address[: len(at)] == at
        )
        return {rest[0]: ": ".join((*rest[1:], cause)) for rest, cause in below if rest}

    def _change_effects(self) -> None:
        if self._effects:
            self._model.change_effects(self._entry, self._effects.entry)
