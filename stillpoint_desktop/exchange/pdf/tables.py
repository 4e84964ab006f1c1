"""Tables of fields, whose rows grow with their text and run on to further pages."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from stillpoint_desktop.exchange.boxes.content import Cell, Column, Table
from stillpoint_desktop.exchange.pdf.fonts import (
    CENTRED_LABEL,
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
GUTTER = 11

_LINES_IN_A_BOX, _LINES_ON_A_PAGE = 6, 30
_MOST_ON_A_PAGE = 80
_MOST_USE_PIPS = 3
_MARKS = Style(PLAIN, SMALLEST, MUTED)
_TEXTS = ("words", "description")

_Row = tuple[Table, int]


class TableLayout:
    """Remembers how far a table has got, so that it can start in a box and go on elsewhere.

    A column of no weight is left out. It can have just some `rows` of its table, and after
    them the rows of another, which are `printed` without fields. On page one it asks for
    `spare` empty rows, and if it `is_doubled` it runs in two halves, side by side.
    """

    def __init__(
        self,
        sheet: Sheet,
        key: str,
        weights: Sequence[float],
        is_grid: bool = False,
        *,
        title: str = "",
        rows: Iterable[int] | None = None,
        printed: Table | None = None,
    ) -> None:
        self._column_rule = sheet.look.column_rule or (FAINT if is_grid else None)
        self._sheet, self._table = sheet, sheet.content.tables[key]
        self.title = title or self._table.title
        self._columns = [
            c for c, weight in zip(self._table.columns, weights, strict=True) if weight
        ]
        self._weights = [weight for weight in weights if weight]
        own = range(len(self._table.rows)) if rows is None else rows
        self._waiting: list[_Row] = [(self._table, row) for row in own]
        self._waiting += [(printed, row) for row in range(len(printed.rows))] if printed else []
        self._gutters = [self._gutter(column) for column in self._columns]
        self.spare, self.is_doubled = 1, False
        self._has_begun = False
        self._measured: dict[object, float] = {}
        self._wanted = 0
        self._beneath: Column | None = None

    @property
    def rows_left(self) -> int:
        """Not counting those that it means to put on page one."""
        return max(0, len(self._waiting) - self._wanted)

    def claim(self) -> None:
        """Ask for all the rows on page one, and the spare ones."""
        self._wanted = min(len(self._waiting) + self.spare, _MOST_ON_A_PAGE)

    def drop_spare(self) -> bool:
        return self.shrink(max(1, len(self._waiting)))

    def height(self, width: float) -> float:
        """What `draw` should be given."""
        side = self._sides(Box(0, 0, width, 0))[0]
        rows = list(islice(self._heights(side.width, _LINES_IN_A_BOX), self._wanted))
        half = -(-len(rows) // 2) if self.is_doubled else len(rows)
        return HEADING_HEIGHT + self._head_height + max(sum(rows[:half]), sum(rows[half:]))

    def whole_height(self, width: float) -> float:
        """What `flow` takes, with no spare rows."""
        rows = islice(self._heights(width, _LINES_ON_A_PAGE), len(self._waiting))
        return HEADING_HEIGHT + self._head_height + sum(rows)

    def shrink(self, least: int = 1) -> bool:
        """Leave one more row for later, if it has more than the least."""
        self._wanted -= (can := self._wanted > least)
        return can

    def put_beneath(self, key: str) -> bool:
        """A column of long texts goes under its rows, where it has the whole width."""
        if self._beneath:
            return False
        at = [column.key for column in self._columns].index(key)
        self._beneath = self._columns.pop(at)
        del self._weights[at], self._gutters[at]
        self._measured.clear()
        return True

    def grow(self, most_spare: int) -> bool:
        self._wanted += (can := self._wanted < len(self._waiting) + most_spare)
        return can

    def draw(self, box: Box) -> None:
        """As many rows as the box takes, the spare ones empty."""
        for side in self._sides(self._sheet.heading(self.title, box)):
            body = self._draw_head(side)
            heights = self._fitting(body, _LINES_IN_A_BOX)
            slack = min((body.height - sum(heights)) / max(1, len(heights)), ROW_HEIGHT / 2)
            self._draw_rows(body, [height + slack for height in heights])
        self._wanted = 0
        if self._waiting:
            where = "left out" if self._sheet.is_one_page else "on a later page"
            self._sheet.note_in_heading(f"{len(self._waiting):,} more {where}", box)

    def flow(self, spare: int = 3, even_if_empty: bool = False) -> None:
        """The rows that are left, then a few empty ones if the page has room."""
        sheet = self._sheet
        while self._waiting or (even_if_empty and not self._has_begun):
            first = next(self._heights(sheet.free.width, _LINES_ON_A_PAGE))
            sheet.need(HEADING_HEIGHT + self._head_height + first + ROW_HEIGHT * bool(spare))
            title = self.title + ", continued" * self._has_begun
            body = self._draw_head(sheet.heading(title, sheet.free))
            heights = self._fitting(body, _LINES_ON_A_PAGE)[: len(self._waiting) + spare]
            self._draw_rows(body, heights)
            sheet.take(HEADING_HEIGHT + self._head_height + sum(heights), SECTION_GAP)

    @property
    def _head_height(self) -> float:
        return self._sheet.eased(9.5, 12)

    def _sides(self, box: Box) -> list[Box]:
        return box.columns(1, 1, gap=GUTTER) if self.is_doubled else [box]

    def _style(self, column: Column) -> Style:
        eased = self._sheet.eased
        if column.holds in _TEXTS:
            is_roomy = self._sheet.ease > 0.5
            sizes = (7.5, 8.5) if column.holds == "words" else (SMALLEST, 7.5)
            return Style(PLAIN, sizes[is_roomy])
        return figure(eased(9, 10.5) if column.stands_out else eased(7.5, 8.5))

    def _fitting(self, body: Box, most_lines: int) -> list[float]:
        heights: list[float] = []
        for height in self._heights(body.width, most_lines):
            if sum(heights) + height > body.height + 0.01:
                break
            heights.append(height)
        return heights

    def _heights(self, width: float, most_lines: int) -> Iterator[float]:
        """Of the rows that are left, then of empty ones without end."""
        sheet = self._sheet
        ease, least = sheet.ease, sheet.eased(14 if sheet.content.is_blank else 11.5, ROW_HEIGHT)
        for row in self._waiting:
            key = (row[0].key, row[1], round(width, 2), most_lines, ease)
            if key not in self._measured:
                own = max(least, self._text_height(row, width, most_lines))
                self._measured[key] = own + self._height_beneath(row, width)
            yield self._measured[key]
        while True:
            yield least

    def _text_height(self, row: _Row, width: float, most_lines: int) -> float:
        tallest = 0.0
        for column, _, box in self._cells(Box(0, 0, width, 0)):
            if not column.stands_out and (text := _cell(row, column).text):
                room = box.width - 2 * PADDING
                tallest = max(tallest, height_of(text, self._style(column), room, most_lines))
        return tallest + self._sheet.eased(2, 4)

    def _height_beneath(self, row: _Row, width: float) -> float:
        if not (self._beneath and (text := _cell(row, self._beneath).text)):
            return 0
        return height_of(text, self._style(self._beneath), width - 2 * PADDING, _LINES_IN_A_BOX)

    def _gutter(self, column: Column) -> float:
        marks = {_cell(row, column).marks for row in self._waiting} - {""}
        return max((width_of(each, _MARKS) + PADDING for each in marks), default=0)

    def _cells(self, row: Box) -> Iterator[tuple[Column, Box, Box]]:
        """Each column, with the room for marks and for the field. Marks follow a figure."""
        boxes = row.columns(*self._weights)
        for box, gutter, column in zip(boxes, self._gutters, self._columns, strict=True):
            marks, rest = box.cut_left(gutter) if column.holds in _TEXTS else box.cut_right(gutter)
            yield column, marks, rest

    def _draw_head(self, box: Box) -> Box:
        sheet = self._sheet
        head, body = box.cut_top(self._head_height)
        sheet.pen.draw(rectangle(head), None, fill=sheet.look.tint)
        for (column, _, cell), whole in zip(
            self._cells(head), head.columns(*self._weights), strict=True
        ):
            title = column.title.upper()
            if column.holds in _TEXTS:
                sheet.pen.write(title, LABEL, cell.inset(PADDING, 0))
            elif width_of(title, LABEL) < cell.width - 2:
                sheet.pen.write(title, CENTRED_LABEL, cell)
            else:
                sheet.pen.write(title, replace(CENTRED_LABEL, tracking=0), whole.inset(1, 0))
        return body

    def _draw_rows(self, body: Box, heights: Sequence[float]) -> None:
        pen, rest = self._sheet.pen, body
        self._has_begun = True
        for height in heights:
            place, rest = rest.cut_top(height)
            pen.rule(place.x, place.right, place.bottom, FAINT)
            row = self._waiting.pop(0) if self._waiting else self._spare_row()
            under, place = place.cut_bottom(self._height_beneath(row, place.width))
            if self._beneath:
                pen.draw(rectangle(place.inset(0, 1)), None, fill=self._sheet.look.tint)
            for column, gutter, box in self._cells(place):
                self._draw_cell(row, column, gutter, box)
            if self._beneath and under.height:
                text, style = _cell(row, self._beneath).text, self._style(self._beneath)
                self._sheet.caption(text, under.inset(PADDING, -1), style)
        if self._column_rule and not self._beneath:
            for cell in body.columns(*self._weights)[1:]:
                pen.draw(path([(cell.x, body.y), (cell.x, rest.y)]), self._column_rule, 0.5)

    def _spare_row(self) -> _Row:
        """Layouts that share a table number their empty rows in one series."""
        table, drawn = self._table, self._sheet.spare_rows
        drawn[table.key] += 1
        return table, len(table.rows) + drawn[table.key] - 1

    def _draw_cell(self, row: _Row, column: Column, gutter: Box, box: Box) -> None:
        sheet, (table, index), cell = self._sheet, row, _cell(row, column)
        key, label = table.field_key(index, column), table.field_label(index, column)
        style = self._style(column)
        if cell.marks:
            sheet.pen.write(cell.marks, _MARKS, gutter.inset(PADDING / 2, 0))
        if column.is_printed or table is not self._table:
            if cell.text:
                sheet.caption(cell.text, box.inset(PADDING, 0), style)
        elif column.holds == "tick":
            is_ticked = table.is_ticked(index, table.places[column.key])
            sheet.tick_field(key, label, is_ticked, box.middle(*[sheet.eased(8, 9)] * 2))
        elif column.holds != "uses":
            sheet.text_field(key, label, cell.text, box, style)
        elif sheet.content.is_pencil and 0 < cell.out_of <= _MOST_USE_PIPS:
            for pip in box.middle(9.5 * cell.out_of, 0).columns(*[1] * cell.out_of):
                sheet.pen.stamp(sheet.look.pip, pip.centre, 4.3)
        elif cell.out_of:
            most, left = box.cut_right(box.width * 0.45)
            sheet.text_field(key, label, "" if sheet.content.is_pencil else cell.text, left, style)
            sheet.pen.write(f"/{cell.out_of}", _MARKS, most)


def _cell(row: _Row, column: Column) -> Cell:
    table, index = row
    return table.cell(index, table.places[column.key]) if column.key in table.places else Cell()


def weights_for(
    table: Table,
    always: Mapping[str, float],
    if_used: Mapping[str, float] | None = None,
    rows: Sequence[int] | None = None,
) -> list[float]:
    """By the columns' keys. Those `if_used` need one of these rows to have something in them."""
    weights = dict(always)
    for place, column in enumerate(table.columns):
        cells = (
            table.cell(row, place) for row in (range(len(table.rows)) if rows is None else rows)
        )
        if if_used and column.key in if_used and any(cell.text for cell in cells):
            weights[column.key] = if_used[column.key]
    return [weights.get(column.key, 0) for column in table.columns]


def table_of(
    sheet: Sheet, key: str, always: Mapping[str, float], if_used: Mapping[str, float] | None = None
) -> TableLayout:
    return TableLayout(sheet, key, weights_for(sheet.content.tables[key], always, if_used))
