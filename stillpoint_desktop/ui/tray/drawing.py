"""A result as a card, or as a few lines of the log. Each is laid out once, and drawn often."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import accumulate
from math import ceil

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QStaticText, QTextOption, QTransform

from stillpoint_desktop.base.wording import capitalized, counted, shortened
from stillpoint_desktop.dice.rolling import Roll
from stillpoint_desktop.rules.sources import STAND_IN_MARK
from stillpoint_desktop.ui.theme.icons import icon
from stillpoint_desktop.ui.theme.theme import colour, font, look, px
from stillpoint_desktop.ui.tray.result import Result, Step
from stillpoint_desktop.ui.widgets.dice import draw_die
from stillpoint_desktop.ui.widgets.painting import line_height, stamp_plate, text_width
from stillpoint_desktop.ui.widgets.sources import quiet
from stillpoint_desktop.ui.widgets.text import isolated

_MOST_CHARACTERS = 700  # room for every digit of the largest total
_MOST_DICE, _MOST_DICE_BESIDE = 24, 3
_MOST_ROLLS_WITH_TERMS = 4
_LINES_WHEN_FOLDED, _CHARACTERS_WHEN_FOLDED = 3, 150
_LONG_VERDICT, _LONG_HEADING = 16, 60
_PADDING = 12
_LAST_FIGURE = re.compile(r" (?=\d{1,3}$)")  # alone on a line, it would be lost
_ICONS = {"good": "check", "bad": "x"}


@lru_cache(maxsize=256)
def _wrapped(text: str, role: str, width: int, _scale: float) -> QStaticText:
    made = QStaticText(shortened(text, _MOST_CHARACTERS))
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setTextDirection(Qt.LayoutDirection.LeftToRight)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setTextOption(option)
    made.setTextWidth(width)
    made.prepare(QTransform(), font(role))
    return made


class Drawing:
    """Strokes from the top down. `height` is how far they have come. `cut` lines were too long."""

    def __init__(self, result: Result, width: int) -> None:
        self.result, self.width, self.height = result, width, 0
        self.in_words = result.in_words
        self.cut: list[str] = []
        self._strokes: list[Callable[[QPainter], object]] = []
        self._left, self._right = 0, width

    def draw(self, painter: QPainter) -> None:
        for stroke in self._strokes:
            stroke(painter)

    def _write(
        self, text: str, role: str, hue: str = "text", left: int = 0, right: int = 0
    ) -> None:
        """`left` and `right` are room that it leaves on those sides."""
        x = self._left + left
        width = max(1, self._right - right - x)
        face, pen = font(role), colour("muted" if self.result.is_undone else hue)
        for line in quiet(text).splitlines():
            self.cut += [line] * (len(line) > _MOST_CHARACTERS)
            words = _wrapped(line, role, width, look.scale)

            def stroke(painter: QPainter, y: int = self.height, words: QStaticText = words) -> None:
                painter.setFont(face)
                painter.setPen(pen)
                painter.drawStaticText(x, y, words)

            self._strokes.append(stroke)
            self.height += ceil(words.size().height())

    def _write_at_right(self, text: str, role: str, hue: str) -> int:
        """Beside what is written next. Gives the room that it takes."""
        top, room = self.height, text_width(text, role)
        self._write(text, role, hue, self._right - self._left - room)
        self.height = top
        return room + 8 if text else 0

    def _notes(self) -> list[str]:
        """One mark stands for all the stand-ins that it names."""
        words = self.in_words
        return [*self.result.notes, *[STAND_IN_MARK] * (quiet(words) != words)]


class CardDrawing(Drawing):
    def __init__(self, result: Result, width: int) -> None:
        super().__init__(result, width)
        self._left, self._right, self.height = _PADDING, width - _PADDING, _PADDING - 2
        self._head()
        steps = [*filter(None, [result.own_roll]), *result.steps]
        if steps:
            rule = QRect(self._left, self.height + 8, self._right - self._left, 1)
            self._strokes.append(lambda painter: painter.fillRect(rule, colour("line")))
            self.height += 12
        has_terms = sum(step.roll is not None for step in steps) <= _MOST_ROLLS_WITH_TERMS
        for step in steps:
            self._step(step, has_terms=has_terms)
        plate = QRect(0, 0, width, self.height + _PADDING)
        is_plain = result.lead.tone == "plain" or result.is_undone
        edge = colour("edge") if is_plain else colour(result.lead.tone, 0.6)
        self._strokes.insert(0, lambda p: stamp_plate(p, plate, colour("card"), edge, 1, 10))
        self.height = plate.height() + 6

    def _head(self) -> None:
        result, lead = self.result, self.result.lead
        above, words = isolated(lead.who), lead.text
        opening, _, rest = words.partition(": ")
        if (
            rest
            and not (above or result.verdict or result.is_undone)
            and len(opening) <= _LONG_HEADING // 2
        ):
            above, words = opening, capitalized(rest)  # "Round 2", over whose turn it is
        room = self._write_at_right(" · ".join(self._notes()), "small", "muted")
        self._write(above or " ", "small", "muted", right=room)
        if result.is_undone:
            self._write("Undone", "heading")
            self._write(lead.text, "body")
        elif result.verdict:
            is_worded = lead.verdict and "0" not in result.verdict  # Alegreya’s 0 reads as an o
            roles = ("title", "heading") if is_worded else ("number", "figure")
            self._write(result.verdict, roles[len(result.verdict) > _LONG_VERDICT], lead.tone)
            self._write(result.aftermath, "strong")
            self._write(result.attempt, "body")
        else:
            role = "figure" if any(map(str.isdigit, words)) else "heading"
            self.height += 2
            self._write(words, "strong" if len(words) > _LONG_HEADING else role, lead.tone)
        if not result.own_roll and lead.detail not in lead.text:
            self._write(lead.detail, "small", "muted")

    def _step(self, step: Step, *, has_terms: bool) -> None:
        self.height += 3
        if not (step.roll and (step.roll.dice or step.against)):
            role = "small" if step.is_routine or len(step.text) > _LONG_HEADING else "body"
            self._write(step.text, role, "muted" if step.is_routine else "text")
            self._write(step.detail, "small", "muted")
            return
        top, left = self.height, self._dice(step.roll)
        bottom = self.height
        if left:
            self.height = top + (px(26) - line_height("body")) // 2
        if step.text and len(step.against) < _LONG_VERDICT:
            room = self._write_at_right(step.against, "strong", step.tone)
            self._write(step.text, "body", left=left, right=room)
        else:
            self._write(step.text, "body", left=left)
            self._write(step.against, "strong", step.tone, left)
        self._write(step.detail * has_terms, "small", "muted", left)
        self.height = max(self.height, bottom)

    def _dice(self, roll: Roll) -> int:
        """A few stand beside the words, and give the room that they take. More go above."""
        side, dice = px(26), roll.dice[:_MOST_DICE]
        in_a_line = max(1, (self._right - self._left) // (side + 1))
        hue = "edge" if self.result.is_undone else "quick"
        for at, die in enumerate(dice):
            down, across = divmod(at, in_a_line)
            box = QRectF(self._left + across * (side + 1), self.height + down * side, side, side)
            draw = partial(draw_die, box=box, sides=die.sides, colour_name=hue, kept=die.kept)
            self._strokes.append(partial(draw, text=str(die.face)))
        self.height += side * ceil(len(dice) / in_a_line)
        if rest := roll.dice[_MOST_DICE:]:
            self._write("and " + ", ".join(str(die.face) for die in rest), "small", "muted")
        return len(dice) * (side + 1) + 6 if 0 < len(dice) <= _MOST_DICE_BESIDE else 0


def _folded(lines: list[str]) -> list[str]:
    lengths = accumulate(map(len, lines[:_LINES_WHEN_FOLDED]))
    kept = max(1, sum(length <= _CHARACTERS_WHEN_FOLDED for length in lengths))
    rest = lines[kept:]
    if not rest or (len(rest) == 1 and len(rest[0]) <= _LONG_HEADING):
        return lines
    return [*lines[:kept], f"and {counted(len(rest), 'more line')}"]


class Lines(Drawing):
    """The headline, with its steps under it. If it `is_folded`, only the first few."""

    def __init__(self, result: Result, width: int, *, is_folded: bool) -> None:
        super().__init__(result, width)
        lead = result.lead
        self._left, self._right, self.height = px(16) + 12, width - 4, 6
        if result.round and not result.is_undone:
            self._head_a_round()
        else:
            self._head()
        lines = [step.line for step in result.steps if not (is_folded and step.is_routine)]
        if not (is_folded and lead.roll):
            lines.insert(0, lead.detail)
        lines = list(filter(None, lines))
        if lines := _folded(lines) if is_folded else lines:
            top = self.height = self.height + 3
            self._write("\n".join(lines), "small", "muted", left=9)
            bar = QRect(self._left, top + 1, 2, self.height - top - 2)
            self._strokes.append(lambda painter: painter.fillRect(bar, colour("line")))
        self.height += 7

    def _head(self) -> None:
        """Only an outcome is bold, so that the eye can run down them."""
        result, lead, side = self.result, self.result.lead, px(16)
        name = _ICONS.get(lead.tone, "dices" if lead.roll else "pencil")
        hue = lead.tone if lead.tone in _ICONS else "muted"
        mark = icon("undo-2", "muted") if result.is_undone else icon(name, hue)
        self._strokes.append(lambda painter: mark.paint(painter, QRect(4, 7, side, side)))
        about = [isolated(lead.who), result.dice * (result.dice not in lead.text), *self._notes()]
        if result.verdict:
            outcome = " · ".join(filter(None, [result.verdict, result.aftermath]))
            self._write(_unbroken(outcome), "strong", lead.tone)
            self._write(_unbroken(result.attempt), "small")
        else:
            self._write(_unbroken(lead.text), "body")
        self._write(" · ".join(filter(None, about)), "small", "muted")

    def _head_a_round(self) -> None:
        """A ruled heading, which parts the log into chapters."""
        result, indent = self.result, self._left
        self._left, self.height = 4, 10
        title = result.round.upper()
        room = self._write_at_right(" · ".join(self._notes()), "tiny", "muted")
        start = self._left + text_width(title, "caption") + 8
        middle = self.height + line_height("caption") // 2
        rule = QRect(start, middle, max(0, self._right - room - start), 1)
        self._strokes.append(lambda painter: painter.fillRect(rule, colour("quick", 0.45)))
        self._write(title, "caption", "quick")
        self._left, self.height = indent, self.height + 3
        self._write(result.lead.text.removeprefix(f"{result.round}: "), "small")


def _unbroken(text: str) -> str:
    return _LAST_FIGURE.sub("\N{NO-BREAK SPACE}", text)
