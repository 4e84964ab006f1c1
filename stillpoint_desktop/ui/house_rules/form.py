"""One entry as a form: each field with its source, then the tables that the entry holds."""

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.wording import shortened
from stillpoint_desktop.library.house_rules import editing
from stillpoint_desktop.library.house_rules.effects import effects_of, picked_fields
from stillpoint_desktop.library.house_rules.places import Place
from stillpoint_desktop.reference.fields import Field
from stillpoint_desktop.ui.effects.editor import EffectsEditor
from stillpoint_desktop.ui.house_rules.editors import editor_for
from stillpoint_desktop.ui.house_rules.model import RulesModel
from stillpoint_desktop.ui.house_rules.table import SectionTable
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import STRETCH, Grid, card, column, row
from stillpoint_desktop.ui.widgets.sources import SourceTag
from stillpoint_desktop.ui.widgets.text import label, show_text, tip

_FIELD_WIDTH = 250


def view_for(model: RulesModel, place: Place) -> "EntryForm | SectionTable":
    """A view that can show any place of this one's shape."""
    return SectionTable(model, place) if place.many else EntryForm(model, place)


class FieldBox(QWidget):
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
        head = row(title, self._confirm, self._restore, self._tag, gap=4, grows=title)
        head.addStrut(max(px(34), self._confirm.sizeHint().height()))
        self.setLayout(column(head, self._editor, self._fault, STRETCH, gap=2))

    def show_place(self, entry: Place) -> None:
        self.entry, field = entry, self.field
        source = entry.source_of(field.name)
        self._editor.show_entry(entry)
        is_given = field.name in entry.data
        self._tag.show_source(source)
        self._confirm.setVisible(source == "stand-in")
        self._restore.setVisible(is_given and source == "house" and entry.original is not None)
        original = entry.in_words(field, (entry.original or {}).get(field.name, field.default))
        self._restore.setToolTip(
            tip(f"Back to the original: {shortened(original, 200) or 'blank'}")
        )
        address = (*entry.address, field.name)
        causes = [f.cause for f in self._model.faults if f.address[: len(address)] == address]
        show_text(self._fault, "\n".join(cause[:1].upper() + cause[1:] for cause in causes[:3]))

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
    def __init__(self, model: RulesModel, shape: Place) -> None:
        super().__init__()
        self._model, picked = model, picked_fields(shape)
        self._effects = EffectsEditor() if picked else None
        self._boxes = {
            name: FieldBox(model, field)
            for name, field in shape.fields.items()
            if name not in ("unclear", *picked)
        }
        self._parts = {
            key: view_for(model, child)
            for key, child in shape.children.items()
            if key not in picked
        }
        self._unclear = label(role="prose", wrap=True)
        wording = card(self._boxes["name"], self._boxes["text"], self._unclear, gap=4)
        parts: list[QWidget] = []
        if others := [box for name, box in self._boxes.items() if name not in ("name", "text")]:
            parts.append(card(Grid(_FIELD_WIDTH, others, gap=12)))
        if self._effects:
            self._effects.changed.connect(self._change_effects)
            parts.append(card(self._effects))
        for key, part in self._parts.items():
            if key != "rows":
                parts.append(label(shape.children[key].title, "heading"))
            parts.append(part)
        # A topic is opened for its numbers, and one of many entries is known by its name.
        parts.insert(len(parts) if shape.heading else 0, wording)
        self.setLayout(column(*parts, gap=12))

    def show_place(self, entry: Place) -> None:
        for box in self._boxes.values():
            box.show_place(entry)
        for key, part in self._parts.items():
            part.show_place(entry.children[key])
        self._entry = entry
        if self._effects:
            self._effects.show_entry(effects_of(entry), self._model.words, self._effect_faults())
        unclear = entry.value("unclear")
        show_text(self._unclear, unclear and f"What was unclear: {unclear}")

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
