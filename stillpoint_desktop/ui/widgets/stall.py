"""A long list to take things from: goods for sale, or the skills and spells of the rules."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.names import called, searched
from stillpoint_desktop.rules.questions import Option
from stillpoint_desktop.ui.theme.icons import icon
from stillpoint_desktop.ui.theme.theme import accent_name, colour, px
from stillpoint_desktop.ui.widgets.choosers import ChoiceField
from stillpoint_desktop.ui.widgets.committing import ENTER_KEYS, settle_typing
from stillpoint_desktop.ui.widgets.fields import search_field
from stillpoint_desktop.ui.widgets.layouts import column, row
from stillpoint_desktop.ui.widgets.lists import LinesList, TwoLines
from stillpoint_desktop.ui.widgets.painting import (
    CENTRE,
    RIGHT,
    SMOOTH,
    draw_line,
    draw_plate,
    line_height,
    option_has,
    option_rect,
    text_width,
)
from stillpoint_desktop.ui.widgets.records import Index
from stillpoint_desktop.ui.widgets.sources import SourceTag
from stillpoint_desktop.ui.widgets.text import breakable, label, show_text

_ROW, _HEADING, _BUTTON = 44, 30, 56
_OWN = "Your own"


@frozen
class Offer:
    """What a thing `does` for whoever is looking, and the `verb` on its button."""

    does: str = ""
    price: str = ""
    verb: str = "Add"
    warning: str = ""
    is_too_dear: bool = False
    is_taken: bool = False


class _WareDelegate(QStyledItemDelegate):
    def __init__(self, view: "WareList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, px(_ROW if self._view.source.records[index.row()].id else _HEADING))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        ware, box = self._view.source.records[index.row()], option_rect(option)
        accent = accent_name(self._view)
        painter.save()
        painter.fillRect(box.left(), box.bottom(), box.width(), 1, colour("line"))
        painter.setRenderHints(SMOOTH)
        if ware.id:
            if option_has(option, QStyle.StateFlag.State_Selected):
                draw_plate(painter, box, colour("raised"), radius=6)
            if option_has(option, QStyle.StateFlag.State_HasFocus):
                draw_plate(painter, box, None, colour("edge"), radius=6)
            is_hot = option_has(option, QStyle.StateFlag.State_MouseOver)
            _draw_ware(painter, box, ware.label, self._view.offer(ware), accent, is_hot=is_hot)
        else:
            draw_line(painter, box.adjusted(6, px(8), 0, 0), ware.label.upper(), "caption", accent)
        painter.restore()


def _button_in(box: QRect) -> QRect:
    return QRect(box.right() - px(_BUTTON) - 2, box.center().y() - px(15), px(_BUTTON), px(32))


def _draw_ware(
    painter: QPainter, box: QRect, name: str, offer: Offer, accent: str, *, is_hot: bool
) -> None:
    button, tint = _button_in(box), "muted" if offer.is_too_dear else accent
    draw_plate(painter, button, colour(tint, 0.12 * is_hot), colour(tint, 0.6), radius=7)
    if offer.is_taken:
        draw_plate(painter, button, colour(accent), radius=7)
        icon("check", "on_accent").paint(painter, button.adjusted(0, px(7), 0, -px(7)))
    else:
        draw_line(painter, button, offer.verb, "strong", tint, CENTRE)
    words = QRect(box.left() + 6, box.top() + 4, button.left() - box.left() - 14, box.height() - 8)
    below = offer.warning or offer.does
    top = words.adjusted(0, 0, 0, -line_height("small") * bool(below))
    draw_line(painter, top, offer.price, "strong", "wounds" if offer.is_too_dear else "text", RIGHT)
    draw_line(painter, top.adjusted(0, 0, -text_width(offer.price, "strong") - 4, 0), name)
    words.setTop(top.bottom())
    draw_line(painter, words, below, "small", "wounds" if offer.warning else "muted")


class WareList(LinesList[Option]):
    """A record without an id is a heading. A row's button, or Enter, takes it."""

    taken = Signal(str)

    def __init__(self, name: str, offer: Callable[[Option], Offer]) -> None:
        super().__init__(name, self._lines, "Nothing like that is listed")
        self.offer = offer
        self._pressed = -1
        self.setItemDelegate(_WareDelegate(self))
        self.setUniformItemSizes(False)

    def button_box(self, position: int) -> QRect:
        return _button_in(self.visualRect(self.source.index(position)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = self._button_under(event) if settle_typing(self) else -1
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A double click buys one."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        pressed, self._pressed = self._pressed, -1
        if pressed >= 0 and pressed == self._button_under(event):
            self.taken.emit(self.source.records[pressed].id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and (ware := self.current_record()):
            self.taken.emit(ware.id)
        else:
            super().keyPressEvent(event)

    def _button_under(self, event: QMouseEvent) -> int:
        spot = event.position().toPoint()
        at = self.indexAt(spot).row()
        is_ware = at >= 0 and event.button() == Qt.MouseButton.LeftButton
        return (
            at
            if is_ware and self.source.records[at].id and self.button_box(at).contains(spot)
            else -1
        )

    def _lines(self, ware: Option) -> TwoLines:
        if not ware.id:
            return TwoLines(ware.label, is_heading=True)
        offer = self.offer(ware)
        parts = ("Taken" * offer.is_taken, offer.price, offer.warning, offer.does, ware.text)
        return TwoLines(ware.label, "\n".join(dict.fromkeys(filter(None, parts))))


class Stall(QWidget):
    """`taken` has an id, or with `takes_own` maybe typed words. Only rows in view are `offer`ed."""

    taken = Signal(str)
    current_changed = Signal()

    def __init__(
        self, name: str, search: str, offer: Callable[[Option], Offer], *, takes_own: bool = False
    ) -> None:
        super().__init__()
        self._make_offer, self._takes_own = offer, takes_own
        self._wares: Sequence[Option] = ()
        self._offers: dict[str, Offer] = {}
        self.search = search_field(search)
        self.search.textChanged.connect(self._narrow)
        self.search.returnPressed.connect(self._take_typed)
        self._shelf = ChoiceField("Shelf")
        self._shelf.setMaximumWidth(px(100))
        self._shelf.chosen.connect(self._open_shelf)
        self.list = WareList(name, self._offer)
        self.list.taken.connect(self.taken)
        self.list.selectionModel().selectionChanged.connect(self._describe)
        self._about, self._source = label(role="small", wrap=True), SourceTag()
        finding = row(self.search, self._shelf, gap=4, grows=self.search)
        about = row(self._about, self._source, gap=4, grows=self._about)
        self.setLayout(column(finding, self.list, about, gap=4, grows=self.list))
        self.setFocusProxy(self.search)

    def show_wares(self, wares: Sequence[Option]) -> None:
        self._wares, self._offers = wares, {}
        shelves = dict.fromkeys(ware.group for ware in wares if ware.group)
        self._shelf.set_choices([("", "All"), *((name, name) for name in shelves)])
        self._shelf.setVisible(len(shelves) > 1)
        self._list()

    def _offer(self, ware: Option) -> Offer:
        if ware.group == _OWN:
            return Offer("As you typed it")
        if ware.id not in self._offers:
            self._offers[ware.id] = self._make_offer(ware)
        return self._offers[ware.id]

    def _list(self) -> None:
        typed, shelf = self.search.text().strip(), self._shelf.choice()
        found = searched(self._wares, typed, lambda ware: ware.label)
        if self._takes_own and typed and not called(found, typed, lambda ware: ware.label):
            found.append(Option(id=typed, label=typed, group=_OWN))
        groups: dict[str, list[Option]] = {}
        for ware in found:
            if typed or shelf in ("", ware.group):
                heading = [Option(id="", label=ware.group)] * bool(ware.group)
                groups.setdefault(ware.group, heading).append(ware)
        records = [ware for group in groups.values() for ware in group]
        if records != self.list.source.records:
            self.list.source.show_records(records)
            self.list.scheduleDelayedItemsLayout()
        self.list.viewport().update()
        self._describe()

    def _narrow(self) -> None:
        """The row that Enter would take is marked: one named in full, or else the likeliest."""
        self._list()
        typed = self.search.text().strip()
        found = [ware for ware in self.list.source.records if ware.id and typed]
        if self._takes_own and len(found) > 2:
            found.reverse()  # several match in part, so the words stand as typed
        listed = (ware for ware in found if ware.group != _OWN)
        best = called(listed, typed, lambda ware: ware.label) or next(iter(found), None)
        self.list.select(lambda ware: ware is best)

    def _open_shelf(self) -> None:
        self.search.clear()
        self._narrow()
        self.list.scrollToTop()

    def _take_typed(self) -> None:
        if self.search.text().strip() and (ware := self.list.current_record()):
            self.search.clear()
            if not self._offer(ware).is_taken:
                self.taken.emit(ware.id)

    def _describe(self) -> None:
        ware = self.list.current_record()
        lines = self.list.source.lines(self.list.source.records.index(ware)) if ware else None
        words = [lines.title, *lines.below.splitlines()] if lines else []
        show_text(
            self._about, breakable(" · ".join(words)[:400]) or "Select a row to read it in full."
        )
        self._source.show_source(ware.source if ware else None)
        self.current_changed.emit()
