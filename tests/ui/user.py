"""Drives the real window as a person would: by what controls say, with mouse and keys."""

from functools import wraps

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QCheckBox,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QRadioButton,
    QScrollArea,
    QWidget,
)

from stillpoint_desktop.ui.asking.card import QuestionCard
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.shell.window import MainWindow
from stillpoint_desktop.ui.tray.drawing import CardDrawing
from stillpoint_desktop.ui.tray.log_view import LogView
from stillpoint_desktop.ui.widgets.fields import NumberField
from stillpoint_desktop.ui.widgets.lists import LinesList
from stillpoint_desktop.ui.widgets.tables import RecordsTable
from stillpoint_desktop.ui.widgets.trackers import AmountField
from tests.ui.frames import one_frame

NO_MODIFIER = Qt.KeyboardModifier.NoModifier
MOST_TAB_STOPS = 300


def name_of(widget):
    text = widget.text().replace("&&", "&") if isinstance(widget, QAbstractButton) else ""
    return widget.accessibleName() or text


def visible_in(widget, kind=QWidget):
    """As `findChildren` lists them, without a look into the pages and tabs that are hidden."""
    found = []
    for child in widget.children():
        if isinstance(child, QWidget) and (child.isVisible() or child.isWindow()):
            if isinstance(child, kind) and child.isVisible():
                found.append(child)
            found += visible_in(child, kind)
    return found


def in_one_frame(act):
    @wraps(act)
    def framed(user, *arguments, **options):
        with one_frame(user.window, user.front()):
            return act(user, *arguments, **options)

    return framed


class User:
    def __init__(self, qtbot, home, rng):
        self.qtbot, self.home, self.rng = qtbot, home, rng
        self.start()

    def start(self, *paths):
        self.session = Session(self.home, self.rng)
        self.workspace = self.session.workspace
        self.window = MainWindow(self.session, paths)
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

    @in_one_frame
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

    @property
    def prompt(self):
        """The card of the action that waits, while it can be seen."""
        cards = (each for each in self.window.children() if isinstance(each, QuestionCard))
        return next(filter(QWidget.isVisible, cards), None)

    @property
    def results(self):
        """What the log shows, newest first."""
        log = self.window.side.reveal("Dice").log
        self.settle()
        return [each.result for each in log.drawings]

    @property
    def result(self):
        return self.results[0]

    @in_one_frame
    def add(self, *documents):
        """Put documents in the library, and open the first."""
        self.session.add("Add", documents)
        self.settle()

    def front(self):
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window

    @in_one_frame
    def close_all(self):
        """Every popup and dialog, and the question that waits."""
        while (front := self.front()) is not self.window:
            front.close()
            self.settle()
        self.session.runner.cancel()
        self.settle()

    def find_all(self, name, kind=QWidget, within=None):
        """The visible controls with this name; a name that ends in * matches by its start.

        Those of a waiting question come first, as they lie on top.
        """
        widgets = visible_in(within or self.front(), kind)
        if prompt := self.prompt:
            widgets.sort(key=prompt.isAncestorOf, reverse=True)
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
        """In a label, or on a result's card."""
        place = within or self.front()
        said = [x.text() or x.accessibleName() for x in place.findChildren(QLabel) if x.isVisible()]
        for log in filter(QWidget.isVisible, place.findChildren(LogView)):
            said += [each.result.in_words for each in log.drawings if isinstance(each, CardDrawing)]
        return any(text in each for each in said)

    def click(self, target, within=None):
        """A button by its name, or any control."""
        control = self.find(target, QAbstractButton, within) if isinstance(target, str) else target
        assert control.isEnabled(), f"{name_of(control)} is disabled"
        spot = control.rect().center()
        if isinstance(control, QCheckBox | QRadioButton):
            spot.setX(12)  # they only react on their mark and their text
        self.click_at(control, spot)

    @in_one_frame
    def click_at(self, widget, spot, modifier=NO_MODIFIER, *, twice=False):
        """Scroll there, and click the window, so that whatever is on top gets it."""
        assert widget.isVisible(), f"{name_of(widget)} is hidden"
        window, place = widget.window(), None
        self._activate(window)
        while place != (place := widget.mapTo(window, spot)):  # until it has stopped moving
            self._scroll_to(widget, spot)
            self.settle()
        on_top, prompt = window.childAt(place) or window, self.prompt
        if prompt and prompt.isAncestorOf(on_top) and not prompt.isAncestorOf(widget):
            self.click("Set aside")
            self.click_at(widget, spot, modifier, twice=twice)
            return
        assert widget.isAncestorOf(on_top), f"{on_top} covers {name_of(widget) or widget}"
        QTest.mouseMove(window.windowHandle(), place)
        click = QTest.mouseDClick if twice else QTest.mouseClick
        click(window.windowHandle(), Qt.MouseButton.LeftButton, modifier, place)
        self.settle()

    @in_one_frame
    def click_cell(self, view, row, column=0, *, twice=False):
        """A cell of a table, or a row of a list. A column goes by its place or its title."""
        view = self.find(view, QAbstractItemView) if isinstance(view, str) else view
        if isinstance(column, str):
            column = [each.title for each in view.model().columns].index(column)
        index = view.model().index(row, column)
        view.scrollTo(index)
        box = view.visualRect(index).intersected(view.viewport().rect())
        assert not box.isEmpty(), f"{name_of(view)} does not show row {row}, column {column}"
        spot = box.center()
        if index.flags() & Qt.ItemFlag.ItemIsUserCheckable:
            spot.setX(box.left() + 16)
        self.click_at(view.viewport(), spot, twice=twice)

    def take(self, name, ware):
        """Scroll a stall's list to this thing, and click the button on its row."""
        view = self.find(name, QAbstractItemView)
        row = [each.label for each in view.source.records].index(ware)
        view.scrollTo(view.source.index(row))
        self.click_at(view.viewport(), view.button_box(row).center())

    @in_one_frame
    def type_in_cell(self, view, row, column, text):
        self.click_cell(view, row, column)
        self.keys(f"{text}\n")

    def click_tab(self, bar, position):
        self.click_at(bar, bar.tabRect(position).center())

    @in_one_frame
    def type(self, target, text, *, enter=True, within=None):
        """Click a field and type over it. Only words need Ctrl+A first, and never a number."""
        field = self.find(target, within=within) if isinstance(target, str) else target
        self.click(field)
        if not isinstance(field, NumberField | AmountField):
            self.press("Ctrl+A")
        if not text:
            self.press("Delete")
        self.keys(text + "\n" * enter)

    @in_one_frame
    def keys(self, text):
        """Type wherever the focus is. A newline is Enter."""
        for character in text:
            key = {"\n": Qt.Key.Key_Return, "\t": Qt.Key.Key_Tab}.get(character)
            self.strike(key or Qt.Key(ord(character.upper()[0])), character.replace("\n", "\r"))
        self.settle()

    def strike(self, key, text="", modifiers=NO_MODIFIER):
        """One key as the system reports it, with the character that it types."""
        window = QApplication.activeModalWidget() or QApplication.activeWindow() or self.window
        self._activate(window)
        handle = window.windowHandle()
        if text.isascii():
            QTest.sendKeyEvent(QTest.KeyAction.Click, handle, key, text, modifiers)
            return
        # QTest garbles such a character, so the two steps that it takes are taken here.
        offer = QKeyEvent(QEvent.Type.ShortcutOverride, key, modifiers, text)
        offer.ignore()
        QApplication.sendEvent(handle, offer)
        if modifiers != NO_MODIFIER and not offer.isAccepted():
            QTest.sendKeyEvent(QTest.KeyAction.Click, handle, key, "", modifiers)
        else:
            QApplication.sendEvent(handle, QKeyEvent(QEvent.Type.KeyPress, key, modifiers, text))

    @in_one_frame
    def press(self, keys):
        """Such as "Ctrl+Shift+A" or "Down"."""
        pressed = QKeySequence(keys)[0]
        key, modifiers = pressed.key(), pressed.keyboardModifiers()
        is_typing = modifiers == NO_MODIFIER and key < Qt.Key.Key_Escape
        self.strike(key, chr(key).lower() if is_typing else "", modifiers)
        self.settle()

    @in_one_frame
    def tab_to(self, target):
        control = self.find(target) if isinstance(target, str) else target
        for _ in range(MOST_TAB_STOPS):
            if control.hasFocus():
                return
            self.strike(Qt.Key.Key_Tab)
        raise AssertionError(f"Tab never reaches {name_of(control)}")

    @in_one_frame
    def pick(self, name, text, within=None):
        """Choose the first entry of a drop-down that has this text in it."""
        box = self.find(name, QComboBox, within) if isinstance(name, str) else name
        position = box.findText(text, Qt.MatchFlag.MatchContains)
        assert position >= 0, f"{name} has no {text!r}"
        self.click(box)
        self.click_cell(box.view(), position)

    def _activate(self, window):
        """As a window manager would."""
        if window.windowType() != Qt.WindowType.Popup and not window.isActiveWindow():
            window.activateWindow()
            QApplication.processEvents()

    def _scroll_to(self, widget, spot):
        area = widget
        while area := area.parentWidget():
            if isinstance(area, QScrollArea) and area.widget().isAncestorOf(widget):
                place = widget.mapTo(area.widget(), spot)
                area.ensureVisible(place.x(), place.y(), 8, 24)

    @in_one_frame
    def command(self, title):
        """As from its menu. Opening the Play menu fills it afresh."""
        commands = self.window.commands
        menu = next((each.menu for each, _ in commands.entries() if each.title == title), "Play")
        (commands.renew if menu.startswith("Play") else commands.refresh)()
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
