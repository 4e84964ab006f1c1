"""A character's notes."""

from typing import Any

from stillpoint_desktop.ui.sheet.model import CharacterModel, Panel
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.fields import TextField
from stillpoint_desktop.ui.widgets.layouts import column
from stillpoint_desktop.ui.widgets.text import heading


class NotesPanel(Panel[Any, Any]):
    def __init__(self, model: CharacterModel[Any, Any]) -> None:
        super().__init__(model)
        self.field = TextField("Notes", "People, places, debts and promises…")
        self.field.setMinimumHeight(px(220))
        self.field.edited.connect(
            lambda notes: model.edit("Edit notes", lambda c: c.but(notes=notes), typing_in="notes")
        )
        box = column(heading("Notes"), self.field, grows=self.field)
        box.setContentsMargins(0, 0, 0, 12)
        self.setLayout(box)

    def refresh(self) -> None:
        self.field.show_text(self.model.character.notes)
