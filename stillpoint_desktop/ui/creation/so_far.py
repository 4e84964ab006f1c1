"""The character so far, in the margin of the page."""

from stillpoint_desktop.base.wording import shortened
from stillpoint_desktop.ui.creation.model import DraftModel
from stillpoint_desktop.ui.pages import Follower
from stillpoint_desktop.ui.widgets.layouts import STRETCH, Grid, column, row, scrolling
from stillpoint_desktop.ui.widgets.numbers import NumberLine
from stillpoint_desktop.ui.widgets.stand_ins import StandInMark
from stillpoint_desktop.ui.widgets.text import breakable, caption, label


class SoFar(Follower):
    def __init__(self, model: DraftModel) -> None:
        super().__init__(model)
        self._model = model
        self.lines: dict[str, NumberLine] = {}
        self._name = label(role="heading", wrap=True)
        self._empty = label(
            "Numbers appear here as you go. Click one to see how it adds up.", "prose", wrap=True
        )
        self._grid = Grid(160, gap=0)
        self._mark = StandInMark("the character so far")
        top = row(self._name, self._mark, gap=0, grows=self._name)
        parts = column(caption("So far"), top, self._grid, self._empty, STRETCH, gap=4)
        parts.setContentsMargins(8, 4, 0, 0)
        self.setLayout(column(scrolling(parts)))

    def refresh(self) -> None:
        progress = self._model.progress
        values = progress.settled_values(self._model.game)
        if list(values) != list(self.lines):
            self.lines = {key: self.lines.get(key) or NumberLine() for key in values}
            self._grid.set_widgets(self.lines.values())
        for key, line in self.lines.items():
            line.show_number(values[key])
        self._mark.show_for(*values.values())
        self._name.setText(breakable(shortened(progress.character.title, 80)))
        self._empty.setHidden(bool(values))
