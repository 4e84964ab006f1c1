"""The GM's notes, on their own tab or kept open at the table."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from stillpoint_desktop.ui.party.later import Later
from stillpoint_desktop.ui.party.model import PartyModel, PartyPanel
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.fields import TextField
from stillpoint_desktop.ui.widgets.layouts import column, holder, row
from stillpoint_desktop.ui.widgets.text import ElidedLabel, caption

_SETTING = "table/notes"
_ACROSS, _DOWN = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
_TABLE_WIDTH, _NOTES_WIDTH, _NOTES_HEIGHT = 760, 280, 120


class GmNotes(PartyPanel):
    def __init__(self, model: PartyModel) -> None:
        super().__init__(model)
        self.field = TextField("GM’s notes", "Only you see these: never the screen or the recap.")
        self.field.edited.connect(partial(model.type_in, "notes"))
        self.setLayout(column(self.field))

    def refresh(self) -> None:
        self.field.show_text(self.model.state.party.notes)


class _OpenNotes(PartyPanel):
    """The running scene's, and the party's."""

    def __init__(self, model: PartyModel, box: QBoxLayout) -> None:
        super().__init__(model)
        self._title, self._field = ElidedLabel(role="caption"), TextField("Notes on the scene")
        self._field.edited.connect(self._write)
        self._of_scene = holder(column(self._title, self._field, gap=2))
        box.addWidget(self._of_scene, 1)
        box.addWidget(holder(column(caption("Notes"), GmNotes(model), gap=2)), 1)
        self.setLayout(box)

    def refresh(self) -> None:
        scene = self.model.state.party.scene
        self._of_scene.setVisible(scene is not None)
        if scene:
            self._title.setText(scene.title.upper())
            self._field.show_text(scene.notes)

    def _write(self, notes: str) -> None:
        running = self.model.state.party.running_scene
        self.model.edit_scene(running, "Edit notes", lambda s: s.but(notes=notes), "notes")


class WithNotes(QWidget):
    """The table, with the notes beside it, or under it where the page is narrow."""

    def __init__(self, model: PartyModel, table: QWidget) -> None:
        super().__init__()
        self._settings, self._notes = model.session.settings, Later(self._make_notes)
        self._model, self._inner = model, row()
        self.switch = button("Keep the notes open", kind="icon", icon="scroll-text")
        self.switch.setCheckable(True)
        self.switch.setChecked(bool(self._settings.value(_SETTING, False, bool)))
        self.switch.toggled.connect(self._keep_open)
        self._box = QBoxLayout(_DOWN, self)
        self._box.setContentsMargins(0, 0, 0, 0)
        self._box.addWidget(table, 1)
        self._box.addWidget(self._notes)
        self._notes.setVisible(self.switch.isChecked())

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_wide = self.width() >= px(_TABLE_WIDTH + _NOTES_WIDTH)
        self._box.setDirection(_ACROSS if is_wide else _DOWN)
        self._inner.setDirection(_DOWN if is_wide else _ACROSS)
        width = px(_NOTES_WIDTH) if is_wide else self.width()
        self._notes.setMaximumSize(width, self.height() if is_wide else px(_NOTES_HEIGHT))

    def _make_notes(self) -> QWidget:
        return _OpenNotes(self._model, self._inner)

    def _keep_open(self, is_open: bool) -> None:
        self._settings.setValue(_SETTING, is_open)
        self._notes.setVisible(is_open)
