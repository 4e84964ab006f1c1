"""What an action still needs: real dice, a choice, or a go-ahead."""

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
from stillpoint_desktop.ui.widgets.text import ElidedLabel, breakable, label


class Prompt(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._runner = session.runner
        self._came_from: QWidget | None = None
        self._task: object = None
        self._open_key = ""
        self.setProperty("surface", "card")
        self.title = label(role="heading", tone="accent", wrap=True)
        self.form = QuestionForm(FormStyle(session.rng, is_creation=False))
        self.form.answered.connect(session.answer)
        cancel = button("Cancel", self._runner.cancel, kind="icon", icon="x", cancels=True)
        self.who = ElidedLabel(role="small")
        words = column(self.title, self.who, gap=0)
        self.setLayout(column(row(words, cancel, grows=words), self.form, margin=12))

    def refresh(self) -> None:
        waiting = self._runner.waiting
        if self._task is None and waiting:
            self._came_from = QApplication.focusWidget()
        if (waiting and waiting.task) is not self._task:
            self.form.show_asked(())
            self._open_key = ""
        had_task, self._task = self._task, waiting and waiting.task
        self.setVisible(waiting is not None)
        if waiting:
            self.title.setText(breakable(shortened(waiting.title, 100)))
            self.who.setText(waiting.who)
            self.who.setVisible(bool(waiting.who))
            before = set(self.form.editors)
            self.form.show_asked(waiting.asked)
            for editor in self.form.editors.values():
                if editor.question.label == waiting.title:
                    editor.title.hide()
            self._focus_what_is_open(before)
        elif had_task and self._came_from and isValid(self._came_from):
            self._came_from.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._runner.cancel()
        else:
            super().keyPressEvent(event)

    def _focus_what_is_open(self, before: set[str]) -> None:
        editor = self.form.first_open()
        if editor and editor.question.key != self._open_key:
            self._open_key = editor.question.key
            self.form.focus_first_open()
            editor = self.form.focus_count_after_text(before) or editor
            announce(self, editor.question.label)
