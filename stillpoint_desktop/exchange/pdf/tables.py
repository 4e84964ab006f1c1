"""Tables of fields, whose rows grow with their text and run on to further pages."""

from collections.abc import Mapping, Sequence

from stillpoint_desktop.exchange.pdf.content import Table
from stillpoint_desktop.exchange.pdf.fonts import (
    CENTRED_LABEL,
    ENTRY,
    FAINT,
    LABEL,
    MUTED,
    PLAIN,
    SMALLEST,
    Style,
    figure,
)
from stillpoint_desktop.exchange.pdf.geometry import Box
from stillpoint_desktop.exchange.pdf.pen import path, rectangle
from stillpoint_desktop.exchange.pdf.sheet import HEADING_HEIGHT, PADDING, SECTION_GAP, Sheet
from stillpoint_desktop.exchange.pdf.text import height_of, width_of

ROW_HEIGHT = 15.5

_HEAD_HEIGHT = 12
_LINES_IN_A_BOX, _LINES_ON_A_PAGE = 4, 30
_MARKS = Style(PLAIN, SMALLEST, MUTED)
_STYLES = {"words": ENTRY, "description": Style(PLAIN, 7.5), "figure": figure(8.5)}
_STYLES["derived"] = _STYLES["figure"]


class TableLayout:
    """Remembers how far a table has got, so that it can start in a box and go on elsewhere."""

    def __init__(
        self, sheet: Sheet, key: str, weights: Sequence[float], is_grid: bool = False
    ) -> None:
        self._column_rule = sheet.look.column_rule or (FAINT if is_grid else None)
        self._sheet, self._weights = sheet, weights
        self._table: Table = sheet.content.tables[key]
        self._next = 0
        self._gutters = [self._gutter(column) for column in range(len(weights))]

    def wanted_height(self, within: Box, spare: int) -> float:
        """Enough for all the rows and some empty ones, up to the box's height."""
        rows = self._heights(within, _LINES_IN_A_BOX)[: len(self._table.rows) + spare]
        return HEADING_HEIGHT + _HEAD_HEIGHT + sum(rows) + 0.1

    def fill(self, box: Box, across: int = 1) -> None:
        """As many rows as the box takes, the spare ones empty."""
        below = self._sheet.heading(self._table.title, box)
        for side in below.columns(*[1] * across, gap=SECTION_GAP):
            body = self._draw_head(side)
            heights = self._heights(body, _LINES_IN_A_BOX)
            slack = min((body.height - sum(heights)) / max(1, len(heights)), ROW_HEIGHT / 2)
            self._draw_rows(body, [height + slack for height in heights])
        if self._next < len(self._table.rows):
            self._sheet.note_in_heading(
                f"{len(self._table.rows) - self._next:,} more on a later page", box
            )

    def flow(self, spare: int = 3, even_if_empty: bool = False) -> None:
        """The rows that are left, then a few empty ones if the page has room."""
        sheet, title, count = self._sheet, self._table.title, len(self._table.rows)
        while self._next < max(count, even_if_empty):
            first = self._height(self._next, sheet.free, _LINES_ON_A_PAGE)
            sheet.need(HEADING_HEIGHT + _HEAD_HEIGHT + first + ROW_HEIGHT)
            below = sheet.heading(f"{title}, continued" if self._next else title, sheet.free)
            body = self._draw_head(below)
            heights = self._heights(body, _LINES_ON_A_PAGE)[: count + spare - self._next]
            self._draw_rows(body, heights)
            sheet.take(HEADING_HEIGHT + _HEAD_HEIGHT + sum(heights), SECTION_GAP)

    def _heights(self, body: Box, most_lines: int) -> list[float]:
        heights: list[float] = []
        while True:
            height = self._height(self._next + len(heights), body, most_lines)
            if sum(heights) + height > body.height:
                return heights
            heights.append(height)

    def _height(self, row: int, within: Box, most_lines: int) -> float:
        tallest = 0.0
        for index, (_, box) in enumerate(self._cells(within)):
            if text := self._table.cell(row, index).text:
                style, width = _STYLES[self._table.columns[index].holds], box.width - 2 * PADDING
                tallest = max(tallest, height_of(text, style, width, most_lines))
        return max(ROW_HEIGHT, tallest + 4)

    def _gutter(self, column: int) -> float:
        rows = range(len(self._table.rows))
        marks = {self._table.cell(row, column).marks for row in rows} - {""}
        return max((width_of(each, _MARKS) + PADDING for each in marks), default=0)

    def _cells(self, row: Box) -> list[tuple[Box, Box]]:
        """For each column, the room for marks and for the field. Marks follow a figure."""
        return [
            box.cut_right(gutter) if column.holds in ("figure", "derived") else box.cut_left(gutter)
            for box, gutter, column in zip(
                row.columns(*self._weights), self._gutters, self._table.columns, strict=True
            )
        ]

    def _draw_head(self, box: Box) -> Box:
        sheet = self._sheet
        head, body = box.cut_top(_HEAD_HEIGHT)
        sheet.pen.draw(rectangle(head), None, fill=sheet.look.tint)
        for column, (_, cell) in zip(self._table.columns, self._cells(head), strict=True):
            is_text = column.holds in ("words", "description")
            style, room = (LABEL, cell.inset(PADDING, 0)) if is_text else (CENTRED_LABEL, cell)
            sheet.pen.write(column.title.upper(), style, room)
        return body

    def _draw_rows(self, body: Box, heights: Sequence[float]) -> None:
        pen = self._sheet.pen
        rest = body
        for height in heights:
            row, rest = rest.cut_top(height)
            pen.rule(row.x, row.right, row.bottom, FAINT)
            for column, (gutter, cell) in enumerate(self._cells(row)):
                self._draw_cell(column, gutter, cell)
            self._next += 1
        if self._column_rule:
            for cell in body.columns(*self._weights)[1:]:
                pen.draw(path([(cell.x, body.y), (cell.x, rest.y)]), self._column_rule, 0.5)

    def _draw_cell(self, index: int, gutter: Box, box: Box) -> None:
        sheet, table, row = self._sheet, self._table, self._next
        column, cell = table.columns[index], table.cell(row, index)
        key, label = table.field_key(row, column), table.field_label(row, column)
        if column.holds == "tick":
            sheet.tick_field(key, label, table.is_ticked(row, index), box.middle(9, 9))
            return
        if cell.marks:
            sheet.pen.write(cell.marks, _MARKS, gutter.inset(PADDING / 2, 0))
        sheet.text_field(key, label, cell.text, box, _STYLES[column.holds])


def tables_of(sheet: Sheet, widths: Mapping[str, Sequence[float]]) -> dict[str, TableLayout]:
    """A layout for each of these tables that the sheet has."""
    present = (key for key in widths if key in sheet.content.tables)
    return {key: TableLayout(sheet, key, widths[key]) for key in present}
