"""Sharing out page one: bands of blocks, as roomy as this character's lists allow."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from stillpoint_desktop.exchange.pdf.geometry import Box
from stillpoint_desktop.exchange.pdf.sheet import Sheet
from stillpoint_desktop.exchange.pdf.tables import GUTTER, TableLayout

LONG_LIST = 14  # rows that matter more on page one than the rules in brief do

_EASES = (1, 0.75, 0.5, 0.25, 0)


class Block(Protocol):
    def height(self, width: float) -> float: ...

    def draw(self, box: Box) -> None: ...


@dataclass
class Strip:
    """A block whose height follows only the sheet's ease. One that is `put_off` takes none."""

    sheet: Sheet
    tight: float
    roomy: float
    paint: Callable[[Sheet, Box], None]
    is_put_off: bool = False

    def height(self, width: float) -> float:
        return 0 if self.is_put_off else self.sheet.eased(self.tight, self.roomy)

    def draw(self, box: Box) -> None:
        self.paint(self.sheet, box)

    def put_off(self) -> bool:
        was_put_off, self.is_put_off = self.is_put_off, True
        return not was_put_off


# Stacks of blocks, side by side, each with its share of the width.
Band = Sequence[tuple[float, Sequence[Block]]]
# A block, and how it makes itself smaller by a step, if it still can.
Saving = tuple[Block, Callable[[], bool]]


def across(*blocks: Block | None) -> list[Band]:
    """Each at the page's full width."""
    return [[(1, [block])] for block in blocks if block]


class Front:
    """`savings` are made in their order once nothing can be set tighter, the tallest first."""

    def __init__(
        self, sheet: Sheet, bands: Sequence[Band], savings: Sequence[Sequence[Saving]]
    ) -> None:
        self._sheet, self._bands, self._savings = sheet, bands, savings
        self._measured: dict[tuple[int, float], float] = {}
        blocks = (block for band in bands for _, stack in band for block in stack)
        self._tables = [block for block in blocks if isinstance(block, TableLayout)]
        for table in self._tables:
            table.claim()

    def fits(self, room: float) -> bool:
        """Whether it all can, at some ease. The sheet is left at the greatest, or at none."""
        for ease in _EASES:
            self._sheet.ease = ease
            if self._height() + self._gap <= room:
                return True
        return False

    def fit(self, room: float) -> None:
        """Empty rows go first, also those that only come into the way as a neighbour shrinks."""
        spares = [(table, table.drop_spare) for table in self._tables]
        for savings in () if self.fits(room) else self._savings:
            while self._height() > room and (self._save(spares) or self._save(savings)):
                pass

    def add_spare_rows(self, room: float, most: int) -> float:
        """To each table in turn, after the rows that it gave up. Returns the room that is left."""
        for spare in range(most + 1):
            for table in self._tables:
                while table.grow(spare):
                    if self._height() + self._gap * (spare > 0) > room:
                        table.shrink(0)
                        break
        return room - self._height() - self._gap

    def draw(self) -> None:
        """A stack's last table takes up what the stack lacks of its band's height."""
        sheet = self._sheet
        for band in self._bands:
            if not (tallest := self._band_height(band)):
                continue
            top = sheet.take(tallest, self._gap)
            for (_, stack), column in zip(band, self._columns(band, top), strict=True):
                slack, rest = tallest - self._stack_height(stack, column.width), column
                tables = [block for block in stack if isinstance(block, TableLayout)]
                for block in stack:
                    if height := block.height(column.width):
                        box, rest = rest.cut_top(height + slack * (block in tables[-1:]), self._gap)
                        block.draw(box)
        sheet.ease = 1

    @property
    def _gap(self) -> float:
        return self._sheet.eased(3, 6)

    def _save(self, savings: Sequence[Saving]) -> bool:
        heights = {id(block): height for block, height in self._in_the_way()}
        useful = (saving for saving in savings if id(saving[0]) in heights)
        self._measured.clear()
        return any(save() for _, save in sorted(useful, key=lambda each: -heights[id(each[0])]))

    def _in_the_way(self) -> Iterator[tuple[Block, float]]:
        """The blocks whose stack sets its band's height."""
        for band in self._bands:
            tallest = self._band_height(band)
            for (_, stack), column in zip(band, self._columns(band, self._sheet.free), strict=True):
                if self._stack_height(stack, column.width) == tallest:
                    yield from ((block, block.height(column.width)) for block in stack)

    def _height(self) -> float:
        return self._piled([self._band_height(band) for band in self._bands])

    def _band_height(self, band: Band) -> float:
        columns = zip(band, self._columns(band, self._sheet.free), strict=True)
        return max(self._stack_height(stack, column.width) for (_, stack), column in columns)

    def _stack_height(self, stack: Sequence[Block], width: float) -> float:
        return self._piled([self._block_height(block, width) for block in stack])

    def _block_height(self, block: Block, width: float) -> float:
        """Only a saving changes the height of what is not a table, at any one ease."""
        if isinstance(block, TableLayout):
            return block.height(width)
        key = id(block), self._sheet.ease
        if key not in self._measured:
            self._measured[key] = block.height(width)
        return self._measured[key]

    def _piled(self, heights: Sequence[float]) -> float:
        return max(0, sum(height + self._gap for height in heights if height) - self._gap)

    @staticmethod
    def _columns(band: Band, box: Box) -> list[Box]:
        return box.columns(*(share for share, _ in band), gap=GUTTER) if band[1:] else [box]
