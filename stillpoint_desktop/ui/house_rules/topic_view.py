"""The middle of the editor: a heading, the way back up, and the view of one place."""

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.library.house_rules.places import Place
from stillpoint_desktop.ui.house_rules.checklist import Checklist
from stillpoint_desktop.ui.house_rules.form import EntryForm, view_for
from stillpoint_desktop.ui.house_rules.model import RulesModel
from stillpoint_desktop.ui.house_rules.players import Players
from stillpoint_desktop.ui.house_rules.table import SectionTable
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, row, scrolling
from stillpoint_desktop.ui.widgets.text import ElidedLabel, label, show_text, tip

Overview = Checklist | Players


def holder_of(place: Place) -> Place:
    """The place whose view includes this one: an entry of a section, or a topic."""
    while (place.heading or place.is_effect) and place.parent and place.parent.parent:
        place = place.parent
    return place


class TopicView(QWidget):
    def __init__(self, model: RulesModel) -> None:
        super().__init__()
        self._model = model
        self._views: dict[tuple[str, ...], EntryForm | SectionTable] = {}
        self._shown: QWidget | None = None
        self._place: Place | None = None
        self._trail = ElidedLabel(role="small")
        self._heading = ElidedLabel(role="heading")
        self._about = label(role="prose", wrap=True)
        self.back = button("Back", self._go_up, kind="icon", icon="arrow-left")
        self._confirm = button("Confirm all", self._keep, icon="check")
        self._confirm.setToolTip(tip("Your book agrees with every stand-in here."))
        self._restore = button(
            "Back to the original", self._put_back, kind="quiet", icon="rotate-ccw"
        )
        words = column(self._trail, self._heading, gap=0)
        top = row(self.back, words, self._confirm, self._restore, grows=words)
        self._box = column()
        self._scroller = scrolling(
            column(column(top, self._about, gap=0), self._box, STRETCH, gap=12, margin=16)
        )
        self.setLayout(column(self._scroller))

    def show_overview(self, overview: Overview) -> None:
        self._place = None
        for each in (self.back, self._trail, self._confirm, self._restore):
            each.hide()
        self._heading.setText(overview.title)
        show_text(self._about, overview.about)
        self._swap_in(overview)
        overview.refresh()

    def show_place(self, place: Place) -> None:
        if self._place and self._place.address != place.address:
            self._scroller.verticalScrollBar().setValue(0)
        self._place, above = place, place.trail[:-1]
        self.back.setVisible(bool(above))
        show_text(self._trail, " › ".join(step.title for step in above))
        self._heading.setText(place.title)
        show_text(self._about, place.about)
        self._confirm.setVisible(place.source() == "stand-in")
        self._restore.setVisible(place.is_changed and place.original is not None)
        shape = tuple(step.address[-1] if step.heading else "" for step in place.trail)
        if shape not in self._views:
            self._views[shape] = view_for(self._model, place)
        self._swap_in(self._views[shape])
        self._views[shape].show_place(place)

    def _swap_in(self, view: QWidget) -> None:
        if view is not self._shown:
            if self._shown:
                self._shown.hide()
                self._box.removeWidget(self._shown)
            self._box.addWidget(view)
            view.show()
            self._shown = view
            self._scroller.verticalScrollBar().setValue(0)

    def _go_up(self) -> None:
        if self._place:
            self._model.place_requested.emit(self._place.address[:-1])

    def _keep(self) -> None:
        if self._place:
            self._model.confirm(self._place)

    def _put_back(self) -> None:
        if self._place:
            self._model.restore(self._place)
