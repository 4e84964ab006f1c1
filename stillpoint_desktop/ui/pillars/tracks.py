"""The tracks side by side for the coming year: the way in, the danger and the rewards."""

from collections.abc import Sequence
from fractions import Fraction

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from stillpoint_desktop.base.wording import counted, percent
from stillpoint_desktop.games.pillars.creation.outlook import SPANS, Outlook
from stillpoint_desktop.ui.questions.option_rows import draw_row
from stillpoint_desktop.ui.theme.theme import colour, px
from stillpoint_desktop.ui.widgets.buttons import DrawnButton
from stillpoint_desktop.ui.widgets.explanation import in_words
from stillpoint_desktop.ui.widgets.layouts import column, refill, row
from stillpoint_desktop.ui.widgets.ornaments import Medallion
from stillpoint_desktop.ui.widgets.painting import draw_plate, painting
from stillpoint_desktop.ui.widgets.text import label, restyle, show_text, tip

_CELL = 54


def _about(outlook: Outlook) -> str:
    track = outlook.track
    if outlook.is_mage:
        return f"{track.name}, with magic as your craft. Each year saves a point for spells."
    lessons = ", ".join(dict.fromkeys(cell.name for cell in track.table.in_order))
    return f"{track.text} Each year gives one of: {lessons}.".strip()


class _Cell(QLabel):
    """One column wide. With a chance, it has a thin bar under its words."""

    def __init__(self, text: str = "", role: str = "small", bar: str = "") -> None:
        super().__init__(text)
        self._chance: Fraction | None = None
        self._bar = bar
        self.setProperty("role", role)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setContentsMargins(0, 0, 0, 6 if bar else 0)

    def show_chance(self, text: str, chance: Fraction | None, tone: str) -> None:
        self._chance = chance
        self.setText(text)
        restyle(self, "tone", tone)

    def sizeHint(self) -> QSize:
        return QSize(px(_CELL), super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._chance is not None:
            bar = QRectF(6, self.height() - 4, self.width() - 12, 4)
            with painting(self) as painter:
                draw_plate(painter, bar, colour("line"), radius=2)
                bar.setWidth(bar.width() * float(self._chance))
                draw_plate(painter, bar, colour(self._bar), radius=2)


class TrackRow(DrawnButton):
    def __init__(self) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self._name, self._pay = label(role="strong"), label(role="small", wrap=True)
        self._gifts = label(role="small", wrap=True)
        self._way_in = _Cell(bar="pillars")
        self._spans = {years: _Cell(bar="success") for years in SPANS}
        words = column(row(self._name, self._pay, grows=self._pay), self._gifts, gap=0)
        self._emblem = Medallion(36)
        box = row(self._emblem, words, self._way_in, *self._spans.values(), gap=0, grows=words)
        box.insertSpacing(1, 8)
        box.setContentsMargins(4, 3, 2, 3)
        self.setLayout(box)

    def show_outlook(self, outlook: Outlook, *, is_current: bool) -> None:
        way, tone = outlook.admission, "muted" if outlook.admission.closed else "plain"
        gifts = ", ".join(outlook.entry)
        self._emblem.show_face("arcane" if outlook.is_mage else outlook.track.id, outlook.name[:1])
        self.setEnabled(not way.closed)
        self._name.setText(outlook.name)
        restyle(self._name, "tone", tone)
        self._pay.setText(outlook.pay)
        self._gifts.setText(
            way.closed or gifts or ("Serving now" if is_current else "Served before")
        )
        restyle(self._gifts, "tone", "bad" if way.closed else "")
        way_in = "Closed" if way.closed else percent(way.chance) if way.target else "Open"
        self._way_in.show_chance(way_in, way.chance, tone)
        for years, cell in self._spans.items():
            cell.show_chance(percent(outlook.survival(years)), outlook.survival(years), tone)
        lives = (f"{counted(n, 'year')} {percent(outlook.survival(n))}" for n in self._spans)
        self.setAccessibleName(outlook.name)
        self.setAccessibleDescription(
            f"Acceptance: {way_in}. {self._gifts.text()}. "
            f"Survival: {', '.join(lives)}. {outlook.pay}."
        )
        lines = [_about(outlook), gifts and f"On joining: {gifts}"]
        lines.append(in_words(way.target) if way.target else "")
        self.setToolTip(tip("\n\n".join(filter(None, lines))))

    def nextCheckState(self) -> None:
        """The list decides what is checked, not the click."""

    def paintEvent(self, event: QPaintEvent) -> None:
        draw_row(self)


class TrackList(QWidget):
    """`chosen` is the outlook that the player has in mind; it is always an open one."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.chosen: Outlook | None = None
        self._outlooks: Sequence[Outlook] = ()
        self._rows: list[TrackRow] = []
        self._box = column(gap=0)
        title = label("Track, pay and what joining gives", "small", wrap=True)
        cells = [_Cell("Get\nin"), *(_Cell(f"Live\n{n} yr") for n in SPANS)]
        top = row(title, *cells, gap=0, grows=title)
        top.setContentsMargins(4, 0, 2, 0)
        self._about = label(role="small", wrap=True)
        self.setLayout(column(top, self._box, self._about, gap=4))

    def take_focus(self) -> None:
        for line in [each for each in self._rows if each.isEnabled()][:1]:
            line.setFocus()

    def show_outlooks(self, outlooks: Sequence[Outlook], current: str) -> None:
        self._outlooks = outlooks
        if len(outlooks) != len(self._rows):
            self._rows = [self._new_row(position) for position in range(len(outlooks))]
            refill(self._box, self._rows)
        for outlook, line in zip(outlooks, self._rows, strict=True):
            line.show_outlook(outlook, is_current=outlook.track.id == current)
        track, name = (self.chosen.track.id, self.chosen.name) if self.chosen else (current, "")
        ways = [each for each in outlooks if each.track.id == track and not each.admission.closed]
        self._choose(max(ways, key=lambda each: each.name == name, default=None))

    def _new_row(self, position: int) -> TrackRow:
        line = TrackRow()
        line.clicked.connect(lambda: self._choose(self._outlooks[position]))
        return line

    def _choose(self, chosen: Outlook | None) -> None:
        self.chosen = chosen
        show_text(self._about, _about(chosen) if chosen else "")
        for outlook, line in zip(self._outlooks, self._rows, strict=True):
            line.setChecked(outlook is chosen)
        self.changed.emit()
