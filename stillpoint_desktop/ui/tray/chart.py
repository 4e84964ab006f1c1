"""The exact distribution of a roll, worked out in the background."""

from concurrent.futures import Future

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.wording import MINUS, brief_number, shortened
from stillpoint_desktop.dice.expression import pools
from stillpoint_desktop.dice.notation import parse
from stillpoint_desktop.dice.odds import distribution, mean_of
from stillpoint_desktop.rules.free_rolls import FreeRoll
from stillpoint_desktop.ui.background import Background
from stillpoint_desktop.ui.theme.theme import colour, px
from stillpoint_desktop.ui.widgets.layouts import column
from stillpoint_desktop.ui.widgets.painting import RIGHT, draw_line, line_height, painting
from stillpoint_desktop.ui.widgets.text import breakable, label, show_text

_MOST_BARS = 100
_TOO_RARE_TO_DRAW = 0.002


@frozen
class Summary:
    """Each bar has its height out of 1, and whether it succeeds."""

    bars: list[tuple[float, bool | None]]
    low: int
    high: int
    words: str


def _average(dice: str) -> str:
    tenths = round(10 * mean_of(dice))
    whole, tenth = divmod(abs(tenths), 10)
    has_tenth = tenth > 0 and brief_number(whole).isdigit()
    return MINUS * (tenths < 0) + brief_number(whole) + f".{tenth}" * has_tenth


def _summarise(roll: FreeRoll) -> Summary:
    odds = distribution(roll.dice)
    peak = float(max(odds.values()))
    drawn = [total for total, chance in odds.items() if float(chance) >= peak * _TOO_RARE_TO_DRAW]
    low, high = min(drawn), max(drawn)
    width = (high - low) // _MOST_BARS + 1
    heights = [0.0] * ((high - low) // width + 1)
    for total in drawn:
        heights[(total - low) // width] += float(odds[total])
    tallest = max(heights)
    bars = [(h / tallest, roll.succeeds(low + i * width)) for i, h in enumerate(heights)]
    span = f"{brief_number(min(odds))} to {brief_number(max(odds))}"
    words = f"{shortened(roll.dice, 24)}: {span}, average {_average(roll.dice)}"
    if roll.times > 1:
        words = f"{roll.times} rolls of {words}"
    if roll.target is not None:
        words = f"{roll.chance_in_words()} · {words}"
    if any(pool.rerolls and not pool.rerolls_once for pool in pools(parse(roll.dice))):
        words += " · r rerolls again and again, ro only once"
    return Summary(bars, low, high, words)


class _Bars(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.summary: Summary | None = None
        self.setAccessibleName("Chart of the odds")

    def sizeHint(self) -> QSize:
        return QSize(100, px(36) + line_height("small"))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.summary is None:
            return
        floor = self.height() - line_height("small")
        pitch = self.width() / len(self.summary.bars)
        fills = {None: colour("quick", 0.8), True: colour("success"), False: colour("edge")}
        with painting(self) as painter:
            for position, (share, succeeds) in enumerate(self.summary.bars):
                height = max(1.0, share * floor) if share else 0
                bar = QRectF(position * pitch, floor - height, pitch - min(2, pitch / 4), height)
                painter.fillRect(bar, fills[succeeds])
            axis = self.rect().adjusted(0, floor, 0, 0)
            draw_line(painter, axis, brief_number(self.summary.low), "small", "muted")
            draw_line(painter, axis, brief_number(self.summary.high), "small", "muted", RIGHT)


class OddsChart(QWidget):
    def __init__(self, background: Background) -> None:
        super().__init__()
        self._background = background
        self._wanted: FreeRoll | None = None
        self._job: Future[Summary] | None = None
        self._bars = _Bars()
        self.words = label(role="small", wrap=True)
        self.setLayout(column(self.words, self._bars, gap=4))
        self.show_words("")

    def show_roll(self, roll: FreeRoll) -> None:
        if self._job:
            self._job.cancel()
        self._wanted = roll
        self._job = self._background.run(lambda: _summarise(roll), lambda f: self._show(roll, f))

    def show_words(self, text: str, tone: str = "") -> None:
        """Words in place of a chart."""
        self._wanted = None
        self._bars.hide()
        show_text(self.words, breakable(text), tone)

    def _show(self, roll: FreeRoll, done: Future[Summary]) -> None:
        if roll != self._wanted:
            return
        try:
            self._bars.summary = summary = done.result()
        except UserError as error:
            self.show_words(str(error))
            return
        show_text(self.words, summary.words, "plain")
        self._bars.show()
        self._bars.update()
