"""Outlines for text that the bundled fonts cannot set, shaped by Qt with the system's fonts."""

import sys
from functools import cache, lru_cache
from threading import current_thread, main_thread

from PySide6.QtCore import QCoreApplication, QLoggingCategory, Qt
from PySide6.QtGui import QFont, QFontDatabase, QPainterPath, QTextLayout, QTextOption
from PySide6.QtWidgets import QApplication

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.exchange.pdf.fonts import DISPLAY, ITALIC, STRONG, font_path
from stillpoint_desktop.exchange.pdf.marks import Stamp

_EM = 200
_WEIGHTS = {DISPLAY: QFont.Weight.Bold, STRONG: QFont.Weight.DemiBold}
_outlines: dict[tuple[str, str, int, int], Stamp] = {}


@frozen
class Shaped:
    """Places, from the start of the baseline, are in outline units. `width` is in ems."""

    glyphs: tuple[tuple[Stamp, float, float], ...]
    width: float
    ems_per_unit: float
    has_gaps: bool


@lru_cache(maxsize=8192)
def shape(text: str, face: str) -> Shaped:
    layout = QTextLayout(text, _font(face))
    option = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
    option.setUseDesignMetrics(True)
    option.setTextDirection(Qt.LayoutDirection.LayoutDirectionAuto)
    layout.setTextOption(option)
    # Qt warns of each font that it passes over for lacking a script, which is no fault.
    QLoggingCategory.setFilterRules("*.warning=false\n*.info=false")
    try:
        layout.beginLayout()
        line = layout.createLine()
        layout.endLayout()
    finally:
        QLoggingCategory.setFilterRules("")
    glyphs, has_gaps = [], False
    for run in layout.glyphRuns():
        raw = run.rawFont()
        # For a font that will not load Qt has a stand-in of boxes, and crashes if asked its name.
        if raw.fontTable("head").isEmpty():  # type: ignore[call-overload, unused-ignore]
            has_gaps = True
            continue
        for index, place in zip(run.glyphIndexes(), run.positions(), strict=True):
            key = (raw.familyName(), raw.styleName(), raw.weight(), index)
            if key not in _outlines:
                _outlines[key] = _outline(raw.pathForGlyph(index))
            has_gaps |= index == 0
            if _outlines[key].operators:
                glyphs.append((_outlines[key], place.x(), place.y() - line.ascent()))
    return Shaped(tuple(glyphs), line.horizontalAdvance() / _EM, 1 / _EM, has_gaps)


def can_draw(character: str, face: str) -> bool:
    """A font of colour pictures has the character, but no outline for it."""
    shaped = shape(character, face)
    return not shaped.has_gaps and bool(shaped.glyphs or not shaped.width)


@cache
def _application() -> QCoreApplication:
    # The offscreen platform needs no display, but on Windows it finds no fonts.
    platform = "windows" if sys.platform == "win32" else "offscreen"
    return QApplication.instance() or QApplication(["stillpoint", "-platform", platform])


@cache
def _font(face: str) -> QFont:
    _application()
    family = face.partition("-")[0]
    # Another thread is one of the window's jobs, and the window has loaded the fonts already.
    if current_thread() is main_thread():
        QFontDatabase.addApplicationFont(str(font_path(face)))
    font = QFont(family)
    font.setPixelSize(_EM)
    font.setWeight(_WEIGHTS.get(face, QFont.Weight.Normal))
    font.setItalic(face == ITALIC)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def _outline(path: QPainterPath) -> Stamp:
    operators, curve = [], []
    for index in range(path.elementCount()):
        element = path.elementAt(index)
        point = f"{element.x:.1f} {element.y:.1f}"  # type: ignore[attr-defined, unused-ignore]
        if element.isMoveTo() or element.isLineTo():
            operators.append(f"{point} {'m' if element.isMoveTo() else 'l'}")
            continue
        curve.append(point)
        if len(curve) == 3:
            operators.append(" ".join(curve) + " c")
            curve.clear()
    return Stamp(" ".join([*operators, "f"]) if len(operators) > 1 else "", reach=12 * _EM)
