"""What a page is made of, before any of it is written to a file."""

from typing import NamedTuple

from stillpoint_desktop.exchange.pdf.fonts import Style
from stillpoint_desktop.exchange.pdf.geometry import Box

# By these a file is known when it is read back.
DATA_KEY = "sheet_data"
PAGE_KEY = "sheet_page"
DRAWN_TAG = "Exported"
CREATOR = "Stillpoint Desktop"
FLAT_KEYWORD = "flat"
FOLIO = "Unofficial sheet"

LONGEST_STRING = 30_000  # bytes: some viewers cut a string at 32 KB


class Letters(NamedTuple):
    """Text that one bundled font can set as it stands."""

    text: str
    style: Style
    x: float
    baseline: float


class Stamp(NamedTuple):
    """Line art within `reach` of its origin. A file holds it once, however often it is used."""

    operators: str
    reach: float


class Picture(NamedTuple):
    """An RGB JPEG, drawn in the unit square."""

    jpeg: bytes
    width: int
    height: int


# A plain string is PDF operators.
Mark = str | Letters | Stamp | Picture


class TextField(NamedTuple):
    """`marks` show the value, in the page's coordinates."""

    key: str
    label: str
    box: Box
    value: str
    style: Style
    is_multiline: bool
    marks: tuple[Mark, ...]


class TickField(NamedTuple):
    """`tick` fills the square from −1 to 1."""

    key: str
    label: str
    box: Box
    value: bool
    tick: Stamp


Field = TextField | TickField
