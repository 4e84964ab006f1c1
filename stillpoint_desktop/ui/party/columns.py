"""Where the parts of a row stand. It is the same in every row, so that they form columns."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QRect

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.ui.theme.theme import look, px

LEAST_HEIGHT, MOST_HEIGHT = 32, 52
_STRIPE, _GAP = 3, 3
_LEAST_VITAL, _MOST_VITAL, _DEFENCE = 100, 160, 44
_LEAST_WORDS, _ROOMY_WORDS, _LEAST_CHIP = 240, 340, 68


@frozen
class Columns:
    """`words` is shared by the name and the chips. Where it is narrow, the numbers go below."""

    select: QRect
    emblem: QRect
    words: QRect
    add: QRect
    vitals: tuple[QRect, ...]
    defence: QRect
    aim: QRect
    more: QRect
    height: int


def columns_for(width: int, height: int, vitals: int) -> Columns:
    return _columns(width, height, vitals, look.scale)


@lru_cache(maxsize=8)
def _columns(width: int, height: int, vitals: int, _scale: float) -> Columns:
    button, defence = max(32, px(26)), px(_DEFENCE)
    select = QRect(_STRIPE, 0, button, height)
    emblem = QRect(select.right() + 1, 0, height, height)
    start, end = emblem.right() + 8, width - 2 * button
    spare = end - start - button - defence
    vital = max(px(_LEAST_VITAL), min((spare - px(_ROOMY_WORDS)) // vitals, px(_MOST_VITAL)))
    if spare - vitals * vital >= px(_LEAST_WORDS):
        top, first = 0, end - defence - vitals * vital
        words_end = first - button
    else:
        vital = min(vital, (width - defence - _STRIPE) // vitals)
        top, first = height, min(start - px(8), width - defence - vitals * vital)
        words_end = end - button
    return Columns(
        select=select,
        emblem=emblem,
        words=QRect(start, 0, words_end - start, height),
        add=QRect(words_end, 0, button, height),
        vitals=tuple(QRect(first + nth * vital, top, vital, height) for nth in range(vitals)),
        defence=QRect(first + vitals * vital, top, defence, height),
        aim=QRect(end, 0, button, height),
        more=QRect(end + button, 0, button, height),
        height=top + height,
    )


def chip_boxes(columns: Columns, name_width: int, widths: Sequence[int]) -> list[QRect]:
    """Beside the name, a little shortened if need be, or else on lines of their own."""
    words = columns.words
    room = words.width() - name_width - _GAP * len(widths)
    for most in range(max((px(_LEAST_CHIP), *widths)), px(_LEAST_CHIP) - 1, -2):
        fitted = [min(width, most) for width in widths]
        if sum(fitted) <= room:
            left = words.right() + 1 + _GAP - sum(fitted) - _GAP * len(fitted)
            return _in_lines(fitted, QRect(left, 0, words.width(), words.height()))
    end = columns.more.right() - _GAP
    return _in_lines(widths, QRect(words.left(), columns.height, end - words.left(), px(32)))


def _in_lines(widths: Sequence[int], line: QRect) -> list[QRect]:
    boxes, x, y = [], 0, line.top()
    for width in (min(each, line.width()) for each in widths):
        if x + width > line.width():
            x, y = 0, y + line.height()
        boxes.append(QRect(line.left() + x, y, width, line.height()))
        x += width + _GAP
    return boxes
