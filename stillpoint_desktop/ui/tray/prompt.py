"""What a deed still needs: real dice, a choice, or a go-ahead."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QFrame, QWidget
from shiboken6 import isValid

from stillpoint_desktop.base.wording import shortened
from stillpoint_desktop.ui.questions.editor import FormStyle
from stillpoint_desktop.ui.questions.form import QuestionForm
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import column, row
from stillpoint_desktop.ui.widgets.speech import announce
from stillpoint_desktop.ui.widgets.text import breakable, label


class Prompt(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._performer = session.performer
        self._came_from: QWidget | None = None
        self._deed: object = None
        self._open_key = ""
        self.setProperty("surface", "card")
        self.title = label(role="heading", tone="accent", wrap=True)
        self.form = QuestionForm(FormStyle(session.rng, is_creation=False))
        self.form.answered.connect(self._performer.answer)
        cancel = button("Cancel", self._performer.cancel, kind="icon", icon="x", cancels=True)
        self.setLayout(column(row(self.title, cancel, grows=self.title), self.form, margin=12))

    def refresh(self) -> None:
        pending = self._performer.pending
        if self._deed is None and pending:
            self._came_from = QApplication.focusWidget()
        if (pending and pending.deed) is not self._deed:
            self.form.show_asked(())
            self._open_key = ""
        had_deed, self._deed = self._deed, pending and pending.deed
        self.setVisible(pending is not None)
        if pending:
            self.title.setText(breakable(shortened(pending.label, 100)))
            self.form.show_asked(pending.asked)
            for editor in self.form.editors.values():
                if editor.question.label == pending.label:
                    editor.title.hide()
            self._focus_what_is_open()
        elif had_deed and self._came_from and isValid(self._came_from):
            self._came_from.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._performer.cancel()
        else:
            super().keyPressEvent(event)

    def _focus_what_is_open(self) -> None:
        editor = self.form.first_open()
        if editor and editor.question.key != self._open_key:
            self._open_key = editor.question.key
            self.form.focus_first_open()
            announce(self, editor.question.label)
