"""Showing the action that waits: where its card goes, setting it aside, and the focus."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from stillpoint_desktop.app.runner import Waiting
from stillpoint_desktop.games.play.catalogue import action_named
from stillpoint_desktop.games.play.player_view import asked_beside_sheet, names_beside_sheet
from stillpoint_desktop.games.play.requests import Request
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.rules.asker import Asked
from stillpoint_desktop.rules.questions import ChoiceQuestion, RollQuestion
from stillpoint_desktop.ui.asking.card import QuestionCard
from stillpoint_desktop.ui.asking.origin import Origin, place_in_window
from stillpoint_desktop.ui.asking.placing import Backdrop, beside, resized, within
from stillpoint_desktop.ui.shell.window import MainWindow
from stillpoint_desktop.ui.theme.theme import accent_name, px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import holder, row
from stillpoint_desktop.ui.widgets.text import ElidedLabel, label, tip

_SHORT, _ROOMY, _TWO_HALVES = 400, 560, 700
_FEW_OPTIONS = 6
_TIGHTEST = 0.88  # of the wanted width, to stay within the page
_EDGE, _UNDER_THE_TITLE = 8, 64


class Prompt(QObject):
    """The card is no dialog: the rest of the window works, and a click there loses nothing."""

    def __init__(self, window: MainWindow, origin: Origin) -> None:
        super().__init__(window)
        self._window, self._origin, self._runner = window, origin, window.session.runner
        self._waiting: Waiting | None = None
        self._came_from: QWidget | None = None
        self._control: QRect | None = None
        self._is_procedure = self._is_gms = False
        self._top: int | None = None
        self._answered_at: QRect | None = None
        self._width = 0
        self._page_id = ""
        self._state: AnyState | None = None
        self._shown: tuple[Asked, ...] = ()
        self.card = QuestionCard(window.session, window)
        self.card.set_aside.connect(self.set_aside)
        self._backdrop = Backdrop(self.card)
        self._reminder = ElidedLabel()
        back = button("Go back to it", self.go_to_it, kind="primary")
        back.setToolTip(tip("F6"))
        cancel = self._cancel = button("Cancel", self._runner.cancel, kind="quiet", cancels=True)
        line = row(label("Waiting", "strong"), self._reminder, back, cancel, grows=self._reminder)
        line.setContentsMargins(16, 4, 8, 4)
        self.bar = holder(line, "waiting")
        self.bar.hide()
        window.banners.addWidget(self.bar)
        window.pages.switched.connect(self._on_switch)
        for watched in (window.pages, self.card, self.card.form):
            watched.installEventFilter(self)

    def refresh(self) -> None:
        before, waiting = self._waiting, self._runner.waiting
        self._waiting = waiting
        if waiting is None:
            if before:
                self._close()
            return
        is_new = before is None or before.task is not waiting.task
        if is_new:
            self._begin(waiting)
        elif before and before.asked is waiting.asked:
            return
        elif self.card.isVisible():
            self._answered_at = self.card.geometry()
        self._fill(*self._readable(waiting))
        self._is_procedure |= self.card.form.people is not None
        self._show_card()
        self.card.follow_the_questions()

    def go_to_it(self) -> None:
        if self._is_withheld():
            self._window.session.open_requested.emit(self._page_id)
        self.bring_back()

    def bring_back(self) -> None:
        if self._waiting and not self._is_withheld():
            if self._window.pages.open_id != self._page_id:
                self._control = None
            waiting, names = self._readable(self._waiting)
            if waiting.asked != self._shown:
                self.card.clear()
                self._fill(waiting, names)
            self._show_card()
            self.card.focus_what_is_open()

    def set_aside(self) -> None:
        if self._waiting:
            waiting, _ = self._readable(self._waiting)
            about = (waiting.who, waiting.title, ", ".join(waiting.rolls))
            is_withheld = self._is_withheld()
            self._reminder.setText("For the GM" if is_withheld else " · ".join(filter(None, about)))
            self._cancel.setHidden(is_withheld)
            self._hide_card()
            self.bar.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Not on the card's own resize, which can come in the middle of laying it out."""
        has_new_room = event.type() == QEvent.Type.Resize and watched is self._window.pages
        if has_new_room:
            self._top = self._answered_at = None
        if (has_new_room or event.type() == QEvent.Type.LayoutRequest) and self.card.isVisible():
            self._place()
        return False

    def _begin(self, waiting: Waiting) -> None:
        focused = QApplication.focusWidget()
        if not (focused and self.card.isAncestorOf(focused)):
            self._came_from = focused
        self._control, self._page_id = self._origin.place(), self._window.pages.open_id
        self._state, self._is_procedure, self._top, self._width = None, False, None, 0
        self._answered_at = None
        if isinstance(request := waiting.task, Request):
            ctx = self._runner.context(request.who)
            self._state = ctx.state
            is_timed = action_named(ctx, request.action).group == "Time"
            self._is_procedure = is_timed or ctx.actor is None
        self._is_gms = bool(self._state and not self._state.is_lone and not self._is_at_a_sheet())
        self.card.clear()
        if self.card.property("accent") != (accent := accent_name(self._window.pages.page)):
            self.card.setProperty("accent", accent)
            self.card.setStyleSheet(" " if not self.card.styleSheet() else "")  # restyles its parts

    def _is_at_a_sheet(self) -> bool:
        """A player may be looking at any but a foe's."""
        sheet = self._window.character
        who = self._state.find(sheet.id) if self._state and sheet else None
        return sheet is not None and not (who and who.is_foe)

    def _is_withheld(self) -> bool:
        """What the GM began behind the screen can name any secret, so it is finished there."""
        return self._is_gms and self._is_at_a_sheet()

    def _readable(self, waiting: Waiting) -> tuple[Waiting, dict[str, str]]:
        """With everyone's names."""
        if (state := self._state) is None:
            return waiting, {}
        if not self._is_at_a_sheet():
            return waiting, {who.id: who.name for who in state.combatants}
        asked = asked_beside_sheet(state, waiting.asked)
        return replace(waiting, asked=asked), names_beside_sheet(state)

    def _fill(self, waiting: Waiting, names: dict[str, str]) -> None:
        self._shown = waiting.asked
        self.card.show_waiting(waiting, names)

    def _close(self) -> None:
        self.bar.hide()
        self._hide_card()
        self.card.clear()

    def _show_card(self) -> None:
        self.bar.hide()
        self.card.show()
        self._backdrop.show()
        self._backdrop.raise_()
        self.card.raise_()
        self._place()

    def _hide_card(self) -> None:
        """The focus goes first, or Qt would hand it to whichever button comes next."""
        focused, back = QApplication.focusWidget(), self._came_from
        if focused is None or self.card.isAncestorOf(focused) or focused is self._window.pages:
            is_there = back and isValid(back) and back.isVisible()
            target = back if back and is_there else self._window.pages.page
            target.setFocus(Qt.FocusReason.OtherFocusReason)
            self._origin.skip_spare_enter()
        self.card.hide()
        self._backdrop.hide()

    def _on_switch(self) -> None:
        if self._window.pages.open_id == self._page_id:
            self.bring_back()
        else:
            self.set_aside()

    def _place(self) -> None:
        room = place_in_window(self._window.splitter).adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE)
        page = place_in_window(self._window.pages)
        self._width = max(self._width, self._wanted_width())  # it never shrinks under the pointer
        width = min(px(self._width), max(page.width() - 2 * _EDGE, px(self._width * _TIGHTEST)))
        width = min(width, room.width())
        height = self.card.height_at(width)
        self.card.allow_scrolling(height > room.height())
        size = QSize(width, min(height, room.height()))
        control = None if self._is_procedure else self._control
        if control:
            over_page = page.adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE)
            stays_on_page = page.contains(control.center()) and width <= over_page.width()
            room = over_page if stays_on_page else room
            was = self._answered_at
            box = resized(was, size, room) if was else beside(size, control, room)
        else:
            if self._top is None:  # a form that grows keeps its top, and so its buttons' places
                down = min((page.height() - size.height()) // 3, page.height() // 6)
                self._top = page.top() + (down if self._is_procedure else _UNDER_THE_TITLE)
            if page.right() - _EDGE - room.left() >= width:  # the rules stay readable beside it
                room.setRight(page.right() - _EDGE)
            box = within(QRect(QPoint(page.center().x() - width // 2, self._top), size), room)
        self.card.setGeometry(box)
        self._backdrop.surround(control, page if self._is_procedure else QRect())

    def _wanted_width(self) -> int:
        people = self.card.form.people
        if self._is_procedure:
            return _TWO_HALVES if people and (people.is_halved or people.titles[3:]) else _ROOMY
        question = self._waiting.question if self._waiting else None
        has_many = isinstance(question, ChoiceQuestion) and len(question.options) > _FEW_OPTIONS
        is_form = self.card.form.block_count > 2 and not isinstance(question, RollQuestion)
        return _ROOMY if has_many or is_form else _SHORT
