"""Drawing the players' view, in the units of a 1920 × 1080 screen."""

from math import ceil

from PySide6.QtCore import QMarginsF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from stillpoint_desktop.base.wording import number, shortened
from stillpoint_desktop.dice.rolling import Roll
from stillpoint_desktop.games.play.player_view import Member, PlayerView, Turn
from stillpoint_desktop.games.play.roster import Vital
from stillpoint_desktop.rules.events import headline_parts
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.theme.icons import drawing
from stillpoint_desktop.ui.theme.theme import colour, font
from stillpoint_desktop.ui.widgets.dice import draw_die
from stillpoint_desktop.ui.widgets.gauge import draw_gauge
from stillpoint_desktop.ui.widgets.painting import CENTRE, LEFT, RIGHT, draw_plate

WIDTH, HEIGHT = 1920, 1080
_MARGIN, _GAP = 56, 20
_HEAD, _FOOT, _ORDER_WIDTH = 120, 150, 500
_MOST_TURNS, _MOST_DICE, _MOST_LINES = 12, 5, 3


def _inside(box: QRectF, across: float, down: float) -> QRectF:
    return box.marginsRemoved(QMarginsF(across, down, across, down))


def _band(box: QRectF, top: float, height: float) -> QRectF:
    return QRectF(box.left(), box.top() + top, box.width(), height)


class PlayerViewDrawing:
    def __init__(self, painter: QPainter, view: PlayerView) -> None:
        self._painter, self._view = painter, view
        self._look = look_of(view.game)

    def draw(self, width: float, height: float) -> None:
        page = _inside(QRectF(0, 0, width, height), _MARGIN, 36)
        self._head(_band(page, 0, _HEAD))
        body = page.adjusted(0, _HEAD + _GAP, 0, -_FOOT - _GAP)
        if self._view.round:
            self._order(QRectF(body.left(), body.top(), _ORDER_WIDTH, page.bottom() - body.top()))
            body.setLeft(body.left() + _ORDER_WIDTH + 2 * _GAP)
        if self._view.omen:
            body.setTop(self._omen(body) + _GAP)
        self._members(body)
        self._roll(QRectF(body.left(), page.bottom() - _FOOT, body.width(), _FOOT))

    def _head(self, box: QRectF) -> None:
        self._painter.fillRect(_band(box, box.height() - 2, 2), colour(self._look.accent, 0.5))
        box = box.adjusted(0, 0, 0, -16)
        drawing(self._look.icon, self._look.accent).render(
            self._painter, QRectF(box.left(), box.center().y() - 34, 68, 68)
        )
        for title, text in reversed(self._view.trackers.items()):
            room = QRectF(box.right() - 460, box.top(), 460, box.height())
            above = self._write(_band(room, 6, 32), title.upper(), "caption", 22, "muted", RIGHT)
            below = self._write(_band(room, 38, 60), text, "strong", 44, "text", RIGHT)
            box.setRight(box.right() - max(above, below) - 56)
        self._write(box.adjusted(88, 0, 0, 0), self._view.title, "display", 76)

    def _omen(self, box: QRectF) -> float:
        """It wraps, and shrinks to keep to a few lines. It gives where it ends."""
        text, face = shortened(self._view.omen, 500), font("reading")
        box, flags = _band(box, 0, 40 * _MOST_LINES), Qt.TextFlag.TextWordWrap
        for size in (32, 28, 24, 20):
            face.setPixelSize(size)
            if (
                height := QFontMetricsF(face).boundingRect(box, flags, text).height()
            ) <= box.height():
                break
        self._painter.setFont(face)
        self._painter.setPen(colour(self._look.accent))
        self._painter.drawText(box, flags, text)
        return box.top() + min(height, box.height())

    def _order(self, box: QRectF) -> None:
        turns, title = self._view.turns, f"Round {self._view.round}"
        self._write(_band(box, 0, 72), title, "display", 60, self._look.accent)
        acting = next((index for index, turn in enumerate(turns) if turn.is_acting), 0)
        first = max(0, min(acting - 2, len(turns) - _MOST_TURNS))
        shown = turns[first : first + _MOST_TURNS]
        if rest := len(turns) - len(shown):
            self._write(_band(box, 0, 72), f"{rest} more", "body", 28, "muted", RIGHT)
        pitch = min(92, (box.height() - 84) / max(1, len(shown)))
        for index, turn in enumerate(shown):
            self._turn(_band(box, 84 + index * pitch, pitch - 8), turn)

    def _turn(self, box: QRectF, turn: Turn) -> None:
        fill = colour(self._look.accent if turn.is_acting else "card")
        draw_plate(
            self._painter, box, None if turn.is_out and not turn.is_acting else fill, radius=14
        )
        ink = "on_accent" if turn.is_acting else "muted" if turn.is_out else "text"
        side = "on_accent" if turn.is_acting else "wounds" if turn.is_foe else self._look.accent
        mark = QRectF(box.left() + 20, box.center().y() - 16, 32, 32)
        drawing("swords" if turn.is_foe else "user-round", side).render(self._painter, mark)
        line = box.adjusted(68, 0, -20, 0)
        states = turn.states if turn.is_foe else ()  # a member's are on their card
        if states and box.height() >= 76:
            self._write(_band(line, 2, 44), turn.name, "heading", 38, ink)
            self._chips(_band(line, box.height() - 36, 30), turn, ink)
            return
        used = self._write(line, turn.name, "heading", min(48, box.height() * 0.72), ink)
        line.adjust(used + 16, 0, 0, 0)
        if states:
            self._chips(_inside(line, 0, (line.height() - 36) / 2), turn, ink)

    def _chips(self, line: QRectF, who: Member | Turn, ink: str = "text", lines: int = 1) -> float:
        """As many as fit in so many lines, and a count of the rest. It gives where they end."""
        box, face, states = QRectF(line), font("body"), who.states
        face.setPixelSize(size := max(8, round(box.height() * 0.62)))
        for nth, words in enumerate(states):
            arrow = size * (words in who.helpful)
            width = QFontMetricsF(face).horizontalAdvance(words) + 26 + arrow
            if nth and lines > 1 and box.width() < width * 0.9:
                box, lines = _band(line, box.bottom() + 4 - line.top(), line.height()), lines - 1
            room = box.width() - 48 * (lines == 1 and nth < len(states) - 1)
            if room < (width * 0.8 if box.left() > line.left() else 64):
                self._write(box, f"+{len(states) - nth}", "strong", size, ink)
                break
            chip = QRectF(box.left(), box.top(), min(width, room), box.height())
            hue = "success" if arrow else "wounds"
            draw_plate(self._painter, chip, colour(hue, 0.14), colour(hue), 2, box.height() / 2)
            if arrow:
                place = QRectF(chip.left() + 8, chip.center().y() - arrow / 2, arrow, arrow)
                drawing("control-up", ink).render(self._painter, place)
            self._write(chip.adjusted(10 + arrow, 0, -10, 0), words, "body", size, ink, CENTRE)
            box.setLeft(chip.right() + 6)
        return box.bottom()

    def _members(self, box: QRectF) -> None:
        members = self._view.members
        if not members:
            return
        columns = 1 if len(members) == 1 else 2 if len(members) <= 4 else 3
        columns = max(columns, ceil(len(members) / 3))
        rows = ceil(len(members) / columns)
        width = (box.width() + _GAP) / columns - _GAP
        height = min(380, (box.height() + _GAP) / rows - _GAP)
        for index, member in enumerate(members):
            down, across = divmod(index, columns)
            corner = box.left() + across * (width + _GAP), box.top() + down * (height + _GAP)
            self._member(QRectF(*corner, width, height), member)

    def _member(self, box: QRectF, member: Member) -> None:
        edge = colour(self._look.accent if member.is_acting else "line")
        draw_plate(self._painter, box, colour("card"), edge, 5 if member.is_acting else 2, 20)
        box, unit = _inside(box, 26, 14), min(1.1, box.height() / 320)
        ink = "muted" if member.is_out else "text"
        self._write(_band(box, 0, 64 * unit), member.name, "heading", 54 * unit, ink)
        below, top = _band(box, 62 * unit, 38 * unit), 100 * unit
        if member.states:
            below.setHeight((32 if member.states[1:] else 38) * unit)
            top = self._chips(below, member, lines=_MOST_LINES) - box.top()
        else:
            self._write(below, member.summary, "body", 28 * unit, "muted")
        first, *others = member.vitals
        pitch = (box.height() - top) / 2
        self._vital(_band(box, top, pitch), first, ink)
        width = (box.width() + 24) / max(1, len(others))
        for index, vital in enumerate(others):
            line = _band(box, top + pitch, pitch).translated(index * width, 0)
            line.setWidth(width - 24)
            self._vital(line, vital, ink)

    def _vital(self, box: QRectF, vital: Vital, ink: str) -> None:
        words = _band(box, 0, box.height() * 0.68)
        size = min(words.height() * 0.95, box.width() * 0.28)
        most = f" / {vital.most}" * (vital.shape in ("bar", "blocks"))  # marks can be counted
        # The figure leads its own label closely, or it would be read with the next one.
        words.adjust(self._write(words, number(vital.value), "number", size, ink), 0, 0, 0)
        words.adjust(self._write(words, most, "body", size * 0.55, "muted") + size * 0.2, 0, 0, 0)
        self._write(words, vital.label.upper(), "caption", min(28, size * 0.55), vital.colour)
        gauge = _band(box, box.height() * 0.7, box.height() * 0.18)
        draw_gauge(self._painter, gauge, vital.shape, vital.value, vital.most, vital.colour)

    def _roll(self, box: QRectF) -> None:
        draw_plate(self._painter, box, colour("card"), colour("line"), 2, 20)
        box, roll = _inside(box, 28, 16), self._view.first_roll
        if self._view.waiting_for:
            words = f"Waiting for {self._view.waiting_for}…"
            self._write(box, words, "heading", 56, self._look.accent)
            return
        if roll is None:
            self._write(box, "No dice have fallen yet.", "reading", 34, "muted")
            return
        box.setLeft(self._dice(box, roll.roll) + 16 if roll.roll else box.left())
        verdict = QRectF(box.right() - 380, box.top(), 380, box.height())
        said, aftermath, attempt = headline_parts(roll)
        words, role = (said, "display") if roll.verdict else (roll.figure, "number")
        box.setRight(box.right() - self._write(verdict, words, role, 76, roll.tone, RIGHT) - 28)
        if above := " · ".join(filter(None, [roll.who, roll.against * bool(roll.verdict)])):
            self._write(_band(box, 4, 42), above, "heading", 36, "muted")
            box.setTop(box.top() + 42)
        self._write(box, " · ".join(filter(None, [attempt, aftermath])), "strong", 44, roll.tone)

    def _dice(self, box: QRectF, roll: Roll) -> float:
        left, side = box.left(), box.height() if len(roll.dice) < 3 else 84
        for die in roll.dice if len(roll.dice) <= _MOST_DICE else ():
            place = QRectF(left, box.center().y() - side / 2, side, side)
            draw_die(
                self._painter, place, die.sides, str(die.face), self._look.accent, kept=die.kept
            )
            left += side + 6
        return left

    def _write(
        self,
        box: QRectF,
        text: str,
        role: str,
        size: float,
        ink: str = "text",
        align: Qt.AlignmentFlag = LEFT,
    ) -> float:
        """One line, which shrinks by up to a third before it is cut. It gives the width taken."""
        line, face = " ".join(shortened(text, 300).splitlines()), font(role)
        face.setPixelSize(max(8, round(size)))
        natural = QFontMetricsF(face).horizontalAdvance(line) + 4
        face.setPixelSize(max(8, int(size * max(0.66, min(1, box.width() / natural)))))
        metrics = QFontMetricsF(face)
        shown = metrics.elidedText(line, Qt.TextElideMode.ElideRight, box.width())
        self._painter.setFont(face)
        self._painter.setPen(colour(ink))
        self._painter.drawText(box, align | Qt.TextFlag.TextDontClip, shown)
        return metrics.horizontalAdvance(shown)
