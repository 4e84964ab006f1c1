"""Which of a table's values get a column, in the width that there is."""

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.reference.pages import Listing, Words
from stillpoint_desktop.rules.sources import Source
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.painting import text_width

CELL_PADDING = 2

_EDGES = 2 * CELL_PADDING + 2
_MARK_WIDTH = 12


@frozen
class Fit:
    """Widths: of the ranges, and of each column by its value's position."""

    band: int
    columns: dict[int, int]


def fit_table(listing: Listing, width: int) -> Fit:
    """Values that most rows have get a column while there is room; others go under the name."""
    lines, usual = listing.lines, listing.source
    band = max(_width((line.band,), usual) for line in lines)
    band += _EDGES + px(8) if band else 0
    names = max(_width((line.name,), usual) for line in lines)
    room = width - band - min(names, px(96)) - _EDGES
    columns = {}
    for position, first in enumerate(lines[0].values):
        values = [line.values[position] for line in lines]
        heading = (text_width(word, "caption") for word in first.label.split())
        needed = max(*(_width(value.words, usual) for value in values), *heading, 0) + _EDGES
        if needed <= room and 3 * sum(not value.is_blank for value in values) >= len(values):
            columns[position] = needed
            room -= needed
    spare = min(px(32), room // (len(columns) + 1))
    return Fit(band, {position: needed + spare for position, needed in columns.items()})


def _width(words: Words, usual: Source | None) -> int:
    return sum(
        text_width(span.text, "body") + (px(_MARK_WIDTH) if span.source not in (None, usual) else 0)
        for span in words
        if span.text
    )
