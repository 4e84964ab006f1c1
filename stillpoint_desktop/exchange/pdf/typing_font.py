"""The one whole font that a file carries, so that viewers can show whatever is typed later."""

import zlib
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import NamedTuple

from stillpoint_desktop.exchange.pdf.fonts import PLAIN, SMALLEST, font, font_path
from stillpoint_desktop.exchange.pdf.marks import TextField

# For a letter that is not in Western Europe's alphabets, pdfium tries the computer's own fonts, and
# then only a font under this key. A viewer that goes by the key alone also gets ordinary letters.
TYPING_FONT_KEY = "ArialUnicodeMS_01"

_ENTRIES_PER_BLOCK = 100
_VIEWERS_PADDING = 2.5
_CODES = 0x10000


class TypingFont(NamedTuple):
    """Parts of a Type0 font, in PDF syntax. `program` is deflated from `length` bytes.

    A character's code is its Unicode number, so those that share a glyph can each be typed.
    `glyph_map`, also deflated, has the glyph for each code.
    """

    name: str
    program: bytes
    length: int
    metrics: str
    widths: str
    glyph_map: bytes
    to_unicode: str


@cache
def typing_font() -> TypingFont:
    face = font(PLAIN).face
    program = font_path(PLAIN).read_bytes()
    metrics = (
        f"/Flags 32 /ItalicAngle 0 /StemV {face.stemV} /CapHeight {face.capHeight:.0f} "
        f"/Ascent {face.ascent:.0f} /Descent {face.descent:.0f} "
        f"/FontBBox [{' '.join(f'{edge:.0f}' for edge in face.bbox)}]"
    )
    glyphs = {code: glyph for code, glyph in face.charToGlyph.items() if glyph and code < _CODES}
    glyph_map = bytearray(2 * (max(glyphs) + 1))
    for code, glyph in glyphs.items():
        glyph_map[2 * code : 2 * code + 2] = glyph.to_bytes(2)
    runs = list(_runs(sorted(glyphs)))
    widths = (f"{run[0]} [{' '.join(f'{face.charWidths[c]:.0f}' for c in run)}]" for run in runs)
    return TypingFont(
        PLAIN,
        zlib.compress(program, 1),
        len(program),
        metrics,
        f"[{' '.join(widths)}]",
        zlib.compress(glyph_map, 1),
        _to_unicode(runs),
    )


def typing_size(field: TextField) -> float:
    """The field's own size, or less if its text would then be cut off in this wider font."""
    size, room = field.style.size, field.box.width - 2 * _VIEWERS_PADDING
    if field.is_multiline or field.style.face == PLAIN or not field.value:
        return size
    ems = font(PLAIN).stringWidth(field.value, 1)
    return max(SMALLEST, min(size, room / ems)) if ems else size


def _runs(codes: list[int]) -> Iterator[list[int]]:
    """Consecutive codes that differ only in their last byte, as a range in a CMap must."""
    for _, run in groupby(enumerate(codes), lambda each: (each[1] - each[0], each[1] >> 8)):
        yield [code for _, code in run]


def _to_unicode(runs: list[list[int]]) -> str:
    ranges = [f"<{run[0]:04x}> <{run[-1]:04x}> <{run[0]:04x}>" for run in runs]
    blocks = [
        ranges[start : start + _ENTRIES_PER_BLOCK]
        for start in range(0, len(ranges), _ENTRIES_PER_BLOCK)
    ]
    return "\n".join(
        [
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
            "1 begincodespacerange <0000> <ffff> endcodespacerange",
            *("\n".join([f"{len(block)} beginbfrange", *block, "endbfrange"]) for block in blocks),
            "endcmap CMapName currentdict /CMap defineresource pop end end",
        ]
    )
