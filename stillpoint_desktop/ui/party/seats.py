"""Everyone at the table in one list: by side, or in a fight in the order of their turns."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.games.play.party import Place
from stillpoint_desktop.games.play.roster import SeatCard
from stillpoint_desktop.ui.party.columns import LEAST_HEIGHT, MOST_HEIGHT, Columns, columns_for
from stillpoint_desktop.ui.party.model import PartyModel, PartyPanel
from stillpoint_desktop.ui.party.opened_seat import OpenedSeat
from stillpoint_desktop.ui.party.seat_menu import read_about
from stillpoint_desktop.ui.party.seat_row import SeatRow, Standing
from stillpoint_desktop.ui.party.spots import set_shown
from stillpoint_desktop.ui.play.menus import Dialogs
from stillpoint_desktop.ui.theme.icons import set_icon
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.focus import scroll_to
from stillpoint_desktop.ui.widgets.layouts import discard
from stillpoint_desktop.ui.widgets.painting import CENTRE, draw_line, painting
from stillpoint_desktop.ui.widgets.stand_ins import Sourced, StandInMark
from stillpoint_desktop.ui.widgets.text import tip

_HEADING = 16
_KEPT_FREE = 420  # of the window, for the bars, the opened row and the forecast
_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


def _count_shown(place: Place) -> str:
    """An arrow marks those who go first whatever their count. The column has no room for why."""
    return "↑" + place.count * place.count.isdigit() if place.always_first else place.count


class Seats(PartyPanel):
    """It places the rows itself, as a layout would ask each of them its size many times over."""

    followed = Signal(QWidget, bool)  # the row that has opened, and whether it is their turn
    _moved = Signal()

    def __init__(self, model: PartyModel, dialogs: Dialogs) -> None:
        super().__init__(model)
        self._dialogs = dialogs
        self.rows: dict[object, SeatRow] = {}
        self.opened: OpenedSeat | None = None
        self._listed: list[SeatRow] = []
        self._fallen: list[SeatRow] = []
        self._headings: dict[int, str] = {}
        self._columns: Columns | None = None
        self._followed: object = None
        self._last_picked = ""
        self.mark = StandInMark("the list")
        self._unfold = button("The fallen", kind="quiet", icon="control-down")
        self._unfold.setAccessibleName("Show the fallen")
        self._unfold.setParent(self)
        self._unfold.setCheckable(True)
        self._unfold.toggled.connect(self._show_fallen)
        # After the layouts and before the paint, which a timer would come too late for.
        self._moved.connect(self._follow_opened, Qt.ConnectionType.QueuedConnection)
        model.session.runner_changed.connect(self._follow_set_up)

    def refresh(self) -> None:
        model = self.model
        cards = {_key_of(model.party_id, card): card for card in model.in_order()}
        for key in self.rows.keys() - cards.keys():
            discard(self.rows.pop(key))
        rows = [self._row(key, card) for key, card in cards.items()]
        folded = model.folded()
        self._fallen = [row for row in rows if row.card.id in folded]
        self._listed = [row for row in rows if row.card.id not in folded]
        self._listed += self._fallen * self._unfold.isChecked()
        self._unfold.setVisible(bool(self._fallen))
        if self._fallen:
            self._unfold.setText(f"{len(self._fallen)} fallen")
            self._unfold.setToolTip(tip(listed(row.card.name for row in self._fallen)))
        self._show_rows()

    def _sourced(self) -> Iterator[Sourced]:
        for who in self.model.state.combatants:
            yield self.model.cards[who.id].numbers[0]
            yield from (rule for _, rule in who.conditions())
        if self.opened and self.model.opened:
            yield from self.opened.sourced()

    def _row(self, key: object, card: SeatCard) -> SeatRow:
        if key not in self.rows:
            made = self.rows[key] = SeatRow(self, self.model, card, self._dialogs)
            made.picked.connect(partial(self._pick, card.id))
            made.named.connect(partial(self._open, card.id))
            made.lower()
        return self.rows[key]

    def _show_rows(self) -> None:
        model, now = self.model, self.model.state.encounter
        if model.opened:
            if self.opened is None:
                self.opened = OpenedSeat(self, model)
                self.opened.reshaped.connect(self.arrange)
            self.opened.refresh()
        target = self.opened.target if self.opened and model.opened else ""
        counts = {place.seat: _count_shown(place) for place in model.state.places()}
        for row in self._listed:
            key = row.card.id
            standing = Standing(
                count=counts.get(key),
                is_acting=key == now.acting,
                is_opened=key == model.opened,
                is_selected=key in model.selected,
                is_target=key == target,
                can_aim=model.can_attack and key != model.opened,
                has_tick_box=bool(model.selected) or not now.round,
            )
            row.show_card(model.cards[key], standing)
        self.mark.show_for(*self._sourced())
        self.arrange()
        for row in self.rows.values():
            set_shown(row, row in self._listed)
        if self.opened:
            set_shown(self.opened, any(row.card.id == model.opened for row in self._listed))

    def arrange(self) -> None:
        model = self.model
        if not self.rows:
            self.setFixedHeight(0)
            return
        columns = columns_for(self.width(), self._row_height(), len(model.vitals))
        headings: dict[int, str] = {}
        top = 0
        for row in self._listed:
            if self._fallen and row is self._fallen[0]:
                top = self._place_unfold(top)
            title = "Foes" if row.card.is_foe else "The party"
            title = "Turn order" if model.state.encounter.round else title
            if title not in headings.values() and row not in self._fallen:
                top += px(12) if headings else 2
                headings[top] = title
                top += px(_HEADING)
            height = row.arrange(columns)
            if self.opened and row.card.id == model.opened:
                self.opened.indent(columns.words.left() if self.width() > px(640) else px(8))
                width = self.width() - 8
                needed = self.opened.heightForWidth(width)
                self.opened.setGeometry(0, top + height + 1, width, needed)
                height += needed + 7
            row.setGeometry(0, top, self.width(), height)
            top += height + 1
        if self._fallen and not self._unfold.isChecked():
            top = self._place_unfold(top)
        self.setFixedHeight(top)
        if (followed := (model.turn, model.opened, columns.height)) != self._followed:
            self._followed = followed
            self._moved.emit()
        if (headings, columns) != (self._headings, self._columns):
            self._headings, self._columns = headings, columns
            self.update()

    def _place_unfold(self, top: int) -> int:
        self._unfold.resize(self._unfold.sizeHint())
        self._unfold.move(0, top)
        return top + self._unfold.height()

    def _row_height(self) -> int:
        """Few rows are larger. The fallen count, so that the rest keep their size as foes fall."""
        room = self.window().height() - px(_KEPT_FREE)
        height = max(px(LEAST_HEIGHT), min(room // max(1, len(self.rows)) - 1, px(MOST_HEIGHT)))
        is_stacked = columns_for(self.width(), height, len(self.model.vitals)).height > height
        return px(LEAST_HEIGHT) if is_stacked else height

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.arrange()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self.arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (columns := self._columns) or not self._headings:
            return
        with painting(self) as painter:
            for top, title in self._headings.items():
                box = QRect(4, top, columns.vitals[0].left() - 4, px(_HEADING) - 2)
                if columns.vitals[0].top() == 0:
                    draw_line(painter, box, title.upper(), "caption", "muted")
            titles = [(each.label, each.colour) for each in self.model.vitals.values()]
            numbers = (row.card.numbers[0].label for row in self._listed if row.card.numbers)
            titles.append((next(numbers, ""), "muted"))
            for (title, hue), under in zip(titles, (*columns.vitals, columns.defence), strict=True):
                box = QRect(under.left() - px(16), 2, under.width() + px(32), px(_HEADING) - 2)
                draw_line(painter, box, title.upper(), "caption", hue, CENTRE)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focus = QApplication.focusWidget()
        at = next((n for n, row in enumerate(self._listed) if row.isAncestorOf(focus)), None)
        if event.key() in _STEPS and at is not None:
            row = self._listed[(at + _STEPS[event.key()]) % len(self._listed)]
            stays_in_column = focus is self._listed[at].select and row.select.isVisible()
            (row.select if stays_in_column else row.name).setFocus()
            scroll_to(row)
        elif event.key() == Qt.Key.Key_Escape and self.model.selected:
            self.model.select(())
        else:
            event.ignore()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonDblClick and self.model.opened:
            read_about(self, self.model, self.model.opened)
            return True
        return False

    def _open(self, seat_id: str) -> None:
        """Opening moves the rows, so a second click is caught before it lands on something else."""
        self.model.open_seat(seat_id)
        window = self.window().windowHandle()
        window.installEventFilter(self)
        stop = partial(window.removeEventFilter, self)
        QTimer.singleShot(QApplication.doubleClickInterval(), self, stop)

    def _pick(self, seat_id: str, is_range: bool) -> None:
        ids = [row.card.id for row in self._listed if not row.card.trouble]
        if is_range and self._last_picked in ids:
            first, last = sorted(map(ids.index, (self._last_picked, seat_id)))
            self.model.select(self.model.selected | {*ids[first : last + 1]})
        else:
            self.model.select(self.model.selected ^ {seat_id})
        self._last_picked = seat_id

    def _show_fallen(self, is_shown: bool) -> None:
        set_icon(self._unfold, "control-up" if is_shown else "control-down")
        self.refresh()

    def _follow_set_up(self) -> None:
        if self.isVisible() and self.opened and self.model.opened and self.opened.is_stale:
            self._show_rows()

    def _follow_opened(self) -> None:
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        for row in self._listed:
            if row.card.id == self.model.opened:
                self.followed.emit(row, row.card.id == self.model.state.encounter.acting)


def _key_of(party_id: str, card: SeatCard) -> object:
    """Someone who comes back from being missing, or gains a vital, gets a new row."""
    return party_id, card.id, tuple(vital.key for vital in card.vitals)
