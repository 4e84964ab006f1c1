"""The window for a TV. It is given a `PlayerView`, and has no way to reach anything else."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.games.play.player_view import PlayerView
from stillpoint_desktop.ui.party.player_view import HEIGHT, WIDTH, PlayerViewDrawing
from stillpoint_desktop.ui.theme.theme import colour
from stillpoint_desktop.ui.widgets.painting import painting
from stillpoint_desktop.ui.widgets.shortcuts import key_sequences


def in_words(view: PlayerView) -> str:
    lines = [view.title, *(f"{label}: {text}" for label, text in view.trackers.items())]
    if view.round:
        order = ", ".join(turn.name + " (acting)" * turn.is_acting for turn in view.turns)
        lines += [f"Round {view.round}: {order}", view.omen]
    for member in view.members:
        vitals = (f"{vital.label} {vital.text}" for vital in member.vitals)
        lines.append(f"{member.name}: {', '.join([*vitals, *member.states])}")
    if roll := view.first_roll:
        lines.append(f"{roll.who} {roll.text} ({roll.figure})".strip())
    if view.waiting_for:
        lines.append(f"Waiting for {view.waiting_for}")
    return "\n".join(filter(None, lines))


class PlayerScreen(QWidget):
    dismissed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.view: PlayerView | None = None
        self.setWindowTitle("Player screen")
        self.setAccessibleName("Player screen")
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setMinimumSize(480, 270)
        self.resize(960, 540)

    def show_view(self, view: PlayerView | None) -> None:
        if view != self.view:
            self.view = view
            self.setAccessibleDescription(in_words(view) if view else "")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.width() / WIDTH, self.height() / HEIGHT)
        with painting(self) as painter:
            painter.fillRect(self.rect(), colour("ground"))
            painter.scale(scale, scale)
            if self.view:
                PlayerViewDrawing(painter, self.view).draw(
                    self.width() / scale, self.height() / scale
                )

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._toggle_full_screen()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if QKeySequence(event.keyCombination()) in key_sequences("F11"):
            self._toggle_full_screen()
        elif event.key() == Qt.Key.Key_Escape:
            self.showNormal()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.dismissed.emit()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
