"""The forecast of a fight, which sharpens while it is on screen."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from time import perf_counter
from typing import ClassVar
from weakref import WeakSet

from PySide6.QtCore import QRectF, QSize, QTimer, Signal
from PySide6.QtGui import QHideEvent, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from stillpoint_desktop.app.forecast import (
    USUAL_FIGHTS,
    Forecast,
    Share,
    basis_of,
    refusal,
    with_scene_begun,
)
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.ui.party.model import PartyModel, PartyPanel
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.theme.theme import colour, px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import Grid, card, column, holder, row
from stillpoint_desktop.ui.widgets.painting import (
    RIGHT,
    draw_line,
    draw_plate,
    line_height,
    painting,
    text_width,
)
from stillpoint_desktop.ui.widgets.text import ElidedLabel, caption, label, show_text, tip

_AFTER_A_CHANGE_MS = 200  # the change is drawn first, and a run of clicks starts nothing
_WHILE_ANOTHER_PLAYS_MS = 4
_MOST_ACTIONS = 80_000  # so that long fights do not keep the processor busy for minutes
_SLICE_SECONDS = 0.002
_REDRAW_SECONDS = 0.25
_WINS = "The party wins"


class _Chance(QWidget):
    """A chance as a bar, with a pale tip for how much higher it may be."""

    def __init__(self, colour_name: str, role: str) -> None:
        super().__init__()
        self._colour, self._role, self._title = colour_name, role, ""
        self._share: Share | None = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_share(self, title: str, event: str, share: Share) -> None:
        self._title, self._share = title, share if share.of else None
        self.setAccessibleName(event)
        self.setAccessibleDescription(f"{share.text} {share.range_text}" if share.of else "")
        self.setToolTip(tip(f"{event}: {self.accessibleDescription()}"))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(96), line_height(self._role) + px(8))

    def paintEvent(self, event: QPaintEvent) -> None:
        share, width, high = self._share, self.width(), line_height(self._role)
        figure, margin = (share.text, f" {share.range_text}") if share else ("…", "")
        figure_ends = width - text_width(margin, "small")
        title_ends = figure_ends - text_width(figure, self._role) - px(4)
        with painting(self) as painter:
            draw_line(painter, QRectF(0, 0, title_ends, high), self._title, "small")
            draw_line(painter, QRectF(0, 0, figure_ends, high), figure, self._role, align=RIGHT)
            draw_line(painter, QRectF(0, 0, width, high), margin, "small", "muted", RIGHT)
            bars = [(1.0, colour("edge", 0.45))]
            if share:
                bars.append((share.interval[1], colour(self._colour, 0.3)))
                bars.append((share.chance, colour(self._colour)))
            for reach, fill in bars:
                if reach:
                    bar = QRectF(0, high + px(1), max(px(6), width * reach), px(6))
                    draw_plate(painter, bar, fill, radius=px(3))


class ForecastView(QWidget):
    """It plays in slices on the window's own thread, as another would fight it for the GIL.

    Of several on screen, the one with the fewest fights plays. `estimated` gives it in one line.
    """

    estimated = Signal(str)
    _running: ClassVar["WeakSet[ForecastView]"] = WeakSet()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.forecast: Forecast | None = None
        self._steps: Iterator[None] | None = None
        self._basis: object = None
        self._drawn_at = 0.0
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._play_a_slice)
        self.summary, self.win = ElidedLabel(role="small"), _Chance("success", "figure")
        self._downs: list[_Chance] = []
        self._grid = Grid(150, gap=12)
        down = row(label("Goes down", "small"), self._grid, gap=12, grows=self._grid)
        self._meters = holder(column(self.win, down, gap=6))
        self.tactics = label(role="small", wrap=True)
        self.tactics.hide()
        self._how = button("Tactics", self._toggle_tactics, kind="quiet")
        self._how.setToolTip(tip("How everyone fights in the forecast"))
        top = row(caption("Forecast"), self.summary, self._how, grows=self.summary)
        self.setLayout(column(top, self._meters, self.tactics, gap=2))

    def show_state(self, state: AnyState) -> None:
        """It starts again, unless the fight would be the same."""
        basis = basis_of(state)
        if basis == self._basis:
            return
        self._basis = basis
        try:
            self.forecast = Forecast(state, Random(0))
        except UserError as error:
            self.show_refusal(str(error))
            return
        self._steps = islice(self.forecast.steps(USUAL_FIGHTS), _MOST_ACTIONS)
        self._draw(self.forecast)
        self._resume()

    def show_scene(self, state: AnyState, scene_id: str) -> None:
        try:
            self.show_state(with_scene_begun(state, scene_id))
        except UserError as error:
            self.show_refusal(str(error))

    def show_refusal(self, reason: str) -> None:
        self._pause()
        self.forecast = self._steps = self._basis = None
        self.summary.setText(reason)
        self.estimated.emit("")
        for part in (self._meters, self._how, self.tactics):
            part.hide()

    def showEvent(self, event: QShowEvent) -> None:
        self._resume()

    def hideEvent(self, event: QHideEvent) -> None:
        self._pause()

    def _pause(self) -> None:
        self._timer.stop()
        self._running.discard(self)

    def _resume(self, after_ms: int = _AFTER_A_CHANGE_MS) -> None:
        if self._steps and self.isVisible():
            self._running.add(self)
            self._timer.start(after_ms)

    def _play_a_slice(self) -> None:
        forecast, steps, start = self.forecast, self._steps, perf_counter()
        is_busy = self._session.background.is_busy or self._session.odds_worker.is_busy
        if is_busy or not forecast or not steps:
            self._resume()
            return
        if any(each.forecast and each.forecast.fights < forecast.fights for each in self._running):
            self._resume(_WHILE_ANOTHER_PLAYS_MS)
            return
        self._pause()  # for good, if a fault is raised
        try:
            for _ in steps:
                if perf_counter() - start > _SLICE_SECONDS:
                    self._resume(1)
                    break
            else:
                self._steps = None
        except UserError as error:
            self.show_refusal(str(error))
            return
        if forecast.fights and (not self._steps or start - self._drawn_at > _REDRAW_SECONDS):
            self._drawn_at = start
            self._draw(forecast)

    def _draw(self, forecast: Forecast) -> None:
        down = forecast.down
        if len(down) != len(self._downs):
            self._downs = [_Chance("wounds", "strong") for _ in down]
            self._grid.set_widgets(self._downs)
        self.win.show_share(_WINS, _WINS, forecast.win)
        for meter, (name, share) in zip(self._downs, down, strict=True):
            meter.show_share(name, f"{name} goes down", share)
        so_far = f"{forecast.length_in_words} · {forecast.fights_in_words}"
        self.summary.setText(so_far if forecast.fights else "Playing it out…")
        self._meters.show()
        self._how.show()
        win = forecast.win
        self.estimated.emit(f"Forecast: {win.text} {win.range_text} to win." if win.of else "")

    def _toggle_tactics(self) -> None:
        lines = self.forecast.tactics if self.forecast and self.tactics.isHidden() else []
        show_text(self.tactics, "\n".join(lines))


class TableForecast(PartyPanel):
    """For the foes now at the table."""

    def __init__(self, model: PartyModel) -> None:
        super().__init__(model)
        self.view = ForecastView(model.session)
        self._card = card(self.view, margin=8)
        self.setLayout(column(self._card))
        self.setContentsMargins(0, 6, 0, 0)

    def refresh(self) -> None:
        state = self.model.state
        self._card.setVisible(not refusal(state))
        self.view.show_state(state)
