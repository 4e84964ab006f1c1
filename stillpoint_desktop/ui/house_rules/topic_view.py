"""The middle of the editor: a title that stays, and the view of one place under it."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QVBoxLayout, QWidget

from stillpoint_desktop.base.wording import shortened
from stillpoint_desktop.library.house_rules.places import Place
from stillpoint_desktop.ui.house_rules.checklist import Checklist
from stillpoint_desktop.ui.house_rules.form import EntryForm
from stillpoint_desktop.ui.house_rules.model import RulesModel
from stillpoint_desktop.ui.house_rules.players import Players
from stillpoint_desktop.ui.house_rules.reading import Reading
from stillpoint_desktop.ui.house_rules.table import SectionTable
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.fields import LineField, TextField
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, holder, row, scrolling
from stillpoint_desktop.ui.widgets.ornaments import DoubleRule
from stillpoint_desktop.ui.widgets.sources import SourceTag
from stillpoint_desktop.ui.widgets.text import ElidedLabel, breakable, label, show_text, tip

Overview = Checklist | Players
_AFTER_LAYOUT = 50  # milliseconds
_ROOM_FOR_READING, _READING_WIDTH = 1240, 440


def holder_of(place: Place) -> Place:
    """The place whose view includes this one: an entry of a section, or a topic."""
    while (place.heading or place.is_effect) and place.parent and place.parent.parent:
        place = place.parent
    return place


def _padded(box: QVBoxLayout) -> QVBoxLayout:
    box.setContentsMargins(16, 8, 16, 12)
    return box


class TopicView(QWidget):
    def __init__(self, model: RulesModel) -> None:
        super().__init__()
        self._model = model
        self._views: dict[tuple[str, ...], EntryForm | SectionTable] = {}
        self._shown: QWidget | None = None
        self._place: Place | None = None
        self._trail = ElidedLabel(role="caption", tone="accent")
        self._heading, self._source = label(role="title", wrap=True), SourceTag()
        self._about = label(role="prose", wrap=True)
        self._reading = Reading(model)
        self._after_layout = QTimer(self)
        self._after_layout.setSingleShot(True)
        self._after_layout.setInterval(_AFTER_LAYOUT)
        self._after_layout.timeout.connect(self._follow_typing)
        self.back = button("Back", self._go_up, kind="icon", icon="arrow-left")
        self._confirm = button("Confirm all", self._keep, icon="check")
        self._confirm.setToolTip(tip("Your book agrees with every stand-in here."))
        self._restore = button(
            "Back to the original", self._put_back, kind="quiet", icon="rotate-ccw"
        )
        self._lay_out()

    def _lay_out(self) -> None:
        words = column(self._trail, self._heading, self._about, gap=0)
        top = row(self.back, words, self._source, self._confirm, self._restore, grows=words)
        top.setContentsMargins(0, 8, 0, 8)
        self._box, self._table_box, self._side_box = column(gap=12), column(), column()
        self._scroller, self._side = (
            scrolling(_padded(column(box, STRETCH, gap=0))) for box in (self._box, self._side_box)
        )
        self._table_area = holder(_padded(self._table_box))
        head = column(top, DoubleRule(), gap=0)
        head.setContentsMargins(16, 0, 16, 0)
        body = row(self._scroller, self._table_area, self._side, gap=0, grows=self._scroller)
        body.setStretchFactor(self._table_area, 1)
        self.setLayout(column(head, body, gap=0, grows=body))

    def show_overview(self, overview: Overview) -> None:
        self._place = None
        for each in (self.back, self._confirm, self._restore):
            each.hide()
        self._source.show_source(None)
        self._trail.setText(f"{self._model.game.title} house rules".upper())
        self._heading.setText(overview.title)
        show_text(self._about, overview.about)
        self._swap_in(overview)
        overview.refresh()

    def show_place(self, place: Place, chapter: str) -> None:
        if self._place and self._place.address != place.address:
            self._scroller.verticalScrollBar().setValue(0)
        self._place, above = place, place.trail[:-1]
        self.back.setVisible(bool(above))
        steps = dict.fromkeys([chapter, *(step.title for step in above)])
        self._trail.setText(" › ".join(steps).upper())
        self._heading.setText(breakable(shortened(place.title, 80)))
        show_text(self._about, place.about)
        self._confirm.setVisible(place.source() == "stand-in")
        self._restore.setVisible(place.is_changed and place.original is not None)
        shape = tuple(step.address[-1] if step.heading else "" for step in place.trail)
        if place.many:  # a column for each score, which the rule set may have changed
            shape += tuple(f"{key} {field.heading}" for key, field in place.columns.items())
        if shape not in self._views:
            self._views[shape] = (
                SectionTable(self._model, place, fills=True)
                if place.many
                else EntryForm(self._model, place)
            )
        view = self._views[shape]
        self._swap_in(view)
        view.show_place(place)
        self._source.show_source(view.usual)
        if not place.many:
            self._reading.show_place(place)
            self._after_layout.start()

    def _follow_typing(self) -> None:
        """The field may have grown, or the bar of pending work have come up over it."""
        field = QApplication.focusWidget()
        if isinstance(field, LineField | TextField) and self._scroller.isAncestorOf(field):
            self._scroller.ensureWidgetVisible(field, 0, 24)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_reading()

    def _swap_in(self, view: QWidget) -> None:
        if view is not self._shown:
            is_table = isinstance(view, SectionTable)
            if self._shown:
                self._shown.hide()
            home = self._table_box if is_table else self._box
            if home.indexOf(view) < 0:
                home.insertWidget(0, view)
            self._scroller.setHidden(is_table)
            self._table_area.setVisible(is_table)
            view.show()
            self._shown = view
            self._scroller.verticalScrollBar().setValue(0)
            self._place_reading()

    def _place_reading(self) -> None:
        """It ends the form, or with room to spare stands beside it."""
        is_wanted = isinstance(self._shown, EntryForm)
        is_beside = self.width() >= px(_ROOM_FOR_READING)
        home = self._side_box if is_beside else self._box
        if home.indexOf(self._reading) < 0:
            home.addWidget(self._reading)
        self._side.setFixedWidth(px(_READING_WIDTH))
        self._side.setVisible(is_wanted and is_beside)
        self._reading.setVisible(is_wanted)

    def _go_up(self) -> None:
        if self._place:
            self._model.place_requested.emit(self._place.address[:-1])

    def _keep(self) -> None:
        if self._place:
            self._model.confirm(self._place)

    def _put_back(self) -> None:
        if self._place:
            self._model.restore(self._place)
