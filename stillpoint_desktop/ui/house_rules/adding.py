"""Naming a new entry, and choosing what it starts as."""

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.library.house_rules import editing
from stillpoint_desktop.library.house_rules.places import Place
from stillpoint_desktop.rules.schema import branches
from stillpoint_desktop.ui.house_rules.model import RulesModel
from stillpoint_desktop.ui.widgets.choosers import ChoiceField
from stillpoint_desktop.ui.widgets.dialogs import Dialog
from stillpoint_desktop.ui.widgets.fields import LineField, labelled


class AddDialog(Dialog):
    def __init__(
        self, origin: QWidget, model: RulesModel, section: Place, current: Place | None
    ) -> None:
        super().__init__(origin, f"Add to {section.title}")
        self._model, self._section = model, section
        self._name = LineField("Name")
        copies = [(key, f"A copy of {entry.title}") for key, entry in section.children.items()]
        self._like = ChoiceField("Start as", [("", "A blank entry"), *copies])
        if copies and _is_laborious(section):
            self._like.show_choice(current.address[-1] if current else copies[0][0])
        self.arrange(labelled("Name", self._name), labelled("Start as", self._like), go="Add")
        self.go.setEnabled(False)
        self._name.textChanged.connect(lambda text: self.go.setEnabled(bool(text.strip())))
        self._name.setFocus()
        self.accepted.connect(self._add)

    def _add(self) -> None:
        model, section, name = self._model, self._section, self._name.text().strip()
        like = section.children.get(self._like.choice())
        model.edit(f"Add {name}", editing.add(model.working, section, name, like))
        model.place_requested.emit((*section.address, editing.free_id(section, name)))


def _is_laborious(section: Place) -> bool:
    """Whether a blank entry would need a whole table before it is valid."""
    fields = section.schema.model_fields
    return any(fields[name].is_required() for name in branches(section.schema))
