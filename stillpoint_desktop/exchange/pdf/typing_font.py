"""The one whole font that a file carries, so that viewers can show whatever is typed later."""

import zlib
from dataclasses import dataclass
from functools import cache

from stillpoint_desktop.exchange.pdf.fonts import PLAIN, font, font_path

# pdfium draws typed Greek and Cyrillic only from a font under this key.
TYPING_FONT_KEY = "Wingdings3"

_ENTRIES_PER_BLOCK = 100


@dataclass(frozen=True)
class TypingFont:
    """Parts of a Type0 font, in PDF syntax. `program` is deflated from `length` bytes."""

    name: str
    program: bytes
    length: int
    metrics: str
    widths: str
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
    widths = " ".join(str(round(advance * 1000 / face.unitsPerEm)) for advance, _ in face.hmetrics)
    return TypingFont(
        PLAIN,
        zlib.compress(program, 3),
        len(program),
        metrics,
        f"[0 [{widths}]]",
        _to_unicode(face.charToGlyph),
    )


def _to_unicode(glyphs: dict[int, int]) -> str:
    # Where characters share a glyph, the lowest wins.
    codes = {glyph: code for code, glyph in sorted(glyphs.items(), reverse=True) if glyph}
    pairs = [
        f"<{glyph:04x}> <{chr(code).encode('utf-16-be').hex()}>"
        for glyph, code in sorted(codes.items())
    ]
    blocks = [
        pairs[start : start + _ENTRIES_PER_BLOCK]
        for start in range(0, len(pairs), _ENTRIES_PER_BLOCK)
    ]
    return "\n".join(
        [
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
            "1 begincodespacerange <0000> <ffff> endcodespacerange",
            *("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks),
            "endcmap CMapName currentdict /CMap defineresource pop end end",
        ]
    )
