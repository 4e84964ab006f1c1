"""Drives the real window as a person would: by what controls say, with mouse and keys."""

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QWidget,
)

from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.shell.window import MainWindow
from stillpoint_desktop.ui.widgets.lists import LinesList
from stillpoint_desktop.ui.widgets.tables import RecordsTable


def name_of(widget):
    text = widget.text().replace("&&", "&") if isinstance(widget, QAbstractButton) else ""
    return widget.accessibleName() or text


class User:
    def __init__(self, qtbot, home, rng):
        self.qtbot, self.home, self.rng = qtbot, home, rng
        self.start()

    def start(self):
        self.session = Session(self.home, self.rng)
        self.workspace = self.session.workspace
        self.window = MainWindow(self.session)
        with self.qtbot.waitSignal(self.window.started):
            self.window.show()
        self.window.activateWindow()
        self.workspace.refresh()
        self.settle()

    def quit(self):
        self.window.close()
        self.window.deleteLater()
        self.settle()

    def restart(self):
        self.quit()
        self.start()

    def settle(self):
        for _ in range(3):
            QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def page(self):
        return self.window.pages.page

    @property
    def document(self):
        return self.window.pages.document

    @property
    def toast(self):
        return self.window.toast.notice.text

    def add(self, *documents):
        """Put documents in the library, and open the first."""
        self.session.add("Add", documents)
        self.settle()

    def front(self):
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window

    def find_all(self, name, kind=QWidget, within=None):
        """The visible controls with this name; a name that ends in * matches by its start."""
        widgets = (w for w in (within or self.front()).findChildren(kind) if w.isVisible())
        if name.endswith("*"):
            return [w for w in widgets if name_of(w).startswith(name[:-1])]
        return [w for w in widgets if name_of(w) == name]

    def find(self, name, kind=QWidget, within=None):
        found = self.find_all(name, kind, within)
        assert found, f"no {name!r} among {self.names(within)}"
        return found[0]

    def names(self, within=None):
        widgets = (within or self.front()).findChildren(QWidget)
        return sorted({name_of(w) for w in widgets if w.isVisible()} - {""})

    def sees(self, text, within=None):
        labels = (within or self.front()).findChildren(QLabel)
        return any(text in each.text() for each in labels if each.isVisible())

    def click(self, target, within=None):
        button = self.find(target, QAbstractButton, within) if isinstance(target, str) else target
        assert button.isEnabled(), f"{name_of(button)} is disabled"
        spot = button.rect().center()
        spot.setX(min(spot.x(), 12))  # a check box only reacts on its mark and its text
        QTest.mouseClick(button, Qt.MouseButton.LeftButton, pos=spot)
        self.settle()

    def type(self, target, text, *, enter=True, within=None):
        """Replace what a field holds."""
        field = self.find(target, within=within) if isinstance(target, str) else target
        field.setFocus()
        field.selectAll()
        for character in text:
            press = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, character)
            QApplication.sendEvent(field, press)
        if not text:
            QTest.keyClick(field, Qt.Key.Key_Delete)
        if enter:
            QTest.keyClick(field, Qt.Key.Key_Return)
        self.settle()

    def pick(self, name, text, within=None):
        """Choose the first entry of a drop-down that has this text in it."""
        box = self.find(name, QComboBox, within)
        position = box.findText(text, Qt.MatchFlag.MatchContains)
        assert position >= 0, f"{name} has no {text!r}"
        box.setCurrentIndex(position)
        box.activated.emit(position)
        self.settle()

    def press(self, keys):
        QTest.keySequence(QApplication.focusWidget() or self.front(), keys)
        self.settle()

    def command(self, title):
        self.window.commands.renew()
        action = self.window.commands.action(title)
        assert action.isEnabled(), f"{title} is disabled"
        action.trigger()
        self.settle()

    def answer_file_dialog(self, path):
        """Call this before whatever opens the dialog, which blocks until it is answered."""

        def answer():
            dialog = QApplication.activeModalWidget()
            if isinstance(dialog, QFileDialog):
                timer.stop()
                dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
                dialog.accept()

        timer = QTimer(self.window, interval=10)
        timer.timeout.connect(answer)
        timer.start()

    def check_models(self):
        """Qt's own checks on each item model that is built; a fault logs a warning, which fails."""
        views = self.window.findChildren(QAbstractItemView)
        models = [view.model() for view in views if isinstance(view, LinesList | RecordsTable)]
        for model in models:
            QAbstractItemModelTester(
                model, QAbstractItemModelTester.FailureReportingMode.Warning, model
            )
        return len(models)
