"""The rules on page one: small print in columns, and panels of figures."""

from collections.abc import Sequence
from dataclasses import replace

from stillpoint_desktop.exchange.boxes.topics import Paragraph, Scale, Topic
from stillpoint_desktop.exchange.pdf.design import Part
from stillpoint_desktop.exchange.pdf.fonts import (
    FAINT,
    MUTED,
    PLAIN,
    SMALLEST,
    STRONG,
    Style,
    figure,
)
from stillpoint_desktop.exchange.pdf.geometry import Box
from stillpoint_desktop.exchange.pdf.pen import rectangle
from stillpoint_desktop.exchange.pdf.prose import flow_paragraphs, hang, write_hung
from stillpoint_desktop.exchange.pdf.sheet import HEADING_HEIGHT, PADDING, SECTION_GAP, Sheet
from stillpoint_desktop.exchange.pdf.text import leading_of, width_of

_TITLE = "At the table"
_GUTTER = 11
_STEP = Style(PLAIN, SMALLEST, MUTED, "centre")
_MOST_SQUEEZED = 1.15


class _SmallPrint:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._set: dict[object, list[Paragraph]] = {}

    @property
    def _styles(self) -> tuple[Style, Style]:
        size = 7.5 if self._sheet.ease == 1 else SMALLEST
        return Style(STRONG, size), Style(PLAIN, size)

    def lines(self, paragraphs: Sequence[Paragraph], width: float) -> list[Paragraph]:
        styles, width = self._styles, round(width, 2)
        for each in paragraphs:
            if (each, width, styles) not in self._set:
                self._set[each, width, styles] = hang(*each, width, *styles)
        return [line for each in paragraphs for line in self._set[each, width, styles]]

    def leading(self, lines: Sequence[Paragraph]) -> float:
        tallest = leading_of("".join(map("".join, lines)), self._styles[1])
        return tallest + self._sheet.eased(-0.35, 0.5)

    def write(self, lines: Sequence[Paragraph], box: Box, leading: float) -> None:
        for line in lines:
            row, box = box.cut_top(leading)
            write_hung(self._sheet.pen, line, row, *self._styles)


class Brief:
    """The content's reminders and glossary. What page one cannot take waits, from the end."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet, self._print = sheet, _SmallPrint(sheet)
        content = sheet.content
        under = content.was.get("conditions") or content.cells["conditions"].text
        self._optional = [each for each in content.glossary if each[0] not in under]
        needed = [each for each in content.glossary if each[0] in under]
        self._shown = [*needed, *content.reminders, *self._optional]
        self._waiting: list[Paragraph] = []

    def shrink(self, least: int = 0) -> bool:
        if can := len(self._shown) > least:
            self._waiting.insert(0, self._shown.pop())
        return can

    def drop_glossary(self) -> bool:
        """But for the conditions that the character is under."""
        return len(self._waiting) < len(self._optional) and self.shrink()

    def height(self, width: float) -> float:
        left, right = self._halves(width)
        depth = max(len(left), len(right))
        return depth and HEADING_HEIGHT + PADDING + depth * self._print.leading(left + right)

    def draw(self, box: Box) -> None:
        left, right = self._halves(box.width)
        body = self._sheet.heading(_TITLE, box).cut_top(PADDING)[1]
        for lines, column in zip((left, right), body.columns(1, 1, gap=_GUTTER), strict=True):
            self._print.write(lines, column, self._print.leading(left + right))

    def as_part(self) -> Part:
        def flow() -> None:
            flow_paragraphs(
                self._sheet, _TITLE + ", continued" * bool(self._shown), self._waiting, columns=2
            )

        # The glossary goes on a later page if there is one, but is not worth one of its own.
        spared = 0 if self._sheet.is_one_page else len(self._optional)
        return Part("Some rules in brief", lambda: len(self._waiting) > spared, flow)

    def _halves(self, width: float) -> tuple[list[Paragraph], list[Paragraph]]:
        """Parted between paragraphs, if that costs a line at most."""
        lines = self._print.lines(self._shown, (width - _GUTTER) / 2)
        half = -(-len(lines) // 2)
        near = (half, len(lines) - half, half + 1, len(lines) - half - 1)
        cut = next((at for at in near if 0 < at < len(lines) and lines[at][0]), half)
        return lines[:cut], lines[cut:]


class Panel:
    """A topic whose scales have their title at the left. One too long for a line is prose."""

    def __init__(self, sheet: Sheet, key: str) -> None:
        self._sheet, self._print = sheet, _SmallPrint(sheet)
        self._topic: Topic = sheet.content.panels[key]
        self.title, self.is_put_off = self._topic.title, False

    def put_off(self) -> bool:
        was_put_off, self.is_put_off = self.is_put_off, True
        return not was_put_off

    def height(self, width: float) -> float:
        return 0 if self.is_put_off else self._full_height(width)

    def draw(self, box: Box) -> None:
        rest = self._sheet.heading(self.title, box)
        for part in self._topic.parts:
            place, rest = rest.cut_top(self._height(part, box.width))
            if isinstance(part, Scale) and (widths := _widths(part, box.width)):
                self._draw_scale(part, widths, place)
            else:
                lines = self._print.lines([_as_prose(part)], box.width)
                self._print.write(lines, place.cut_top(1.5)[1], self._print.leading(lines))

    def as_part(self) -> Part:
        return Part(self.title, lambda: self.is_put_off, self._flow)

    def _flow(self) -> None:
        if not self.is_put_off:
            return
        sheet, height = self._sheet, self._full_height(self._sheet.free.width)
        if height <= sheet.free.height:
            self.draw(sheet.take(height, SECTION_GAP))
        else:
            flow_paragraphs(sheet, self.title, [*map(_as_prose, self._topic.parts)])

    def _full_height(self, width: float) -> float:
        return HEADING_HEIGHT + sum(self._height(part, width) for part in self._topic.parts)

    def _height(self, part: Paragraph | Scale, width: float) -> float:
        if isinstance(part, Scale) and _widths(part, width):
            return self._sheet.eased(20.5, 26)
        lines = self._print.lines([_as_prose(part)], width)
        return 1.5 + len(lines) * self._print.leading(lines)

    def _draw_scale(self, scale: Scale, widths: Sequence[float], box: Box) -> None:
        pen, big = self._sheet.pen, figure(self._sheet.eased(8.5, 10))
        names, amounts = box.rows(1, 1.2)
        pen.draw(rectangle(names), None, fill=self._sheet.look.tint)
        pen.rule(box.x, box.right, box.bottom, FAINT)
        title = scale.title.partition("\n")[::2]
        for side, (strip, style) in enumerate(((names, _STEP), (amounts, big))):
            first, *cells = strip.columns(*widths)
            pen.write(
                title[side], replace(_STEP, face=STRONG, align="left"), first.inset(PADDING, 0)
            )
            for step, cell in zip(scale.steps, cells, strict=True):
                pen.write(step[side], style, cell.inset(1, 0))


def _widths(scale: Scale, room: float) -> list[float]:
    """Of the title and of each step, or none if they do not fit."""
    title = max(width_of(line, replace(_STEP, face=STRONG)) for line in scale.title.split("\n"))
    steps = [max(width_of(a, _STEP), width_of(b, figure(10))) + 5 for a, b in scale.steps]
    title += 2 * PADDING + 1
    if not steps or title + sum(steps) > room * _MOST_SQUEEZED:
        return []
    extra = (room - title - sum(steps)) / len(steps)
    return [title, *(step + extra for step in steps)]


def _as_prose(part: Paragraph | Scale) -> Paragraph:
    return part.as_paragraph if isinstance(part, Scale) else part
