"""Writing pages and form fields to a file. All use of reportlab's private API is here.

reportlab's own form fields take only Latin-1 and do not wrap, so each widget is built by hand,
with an appearance that shows its value in any viewer.
"""

import re
import zlib
from collections.abc import Iterable, Sequence
from io import BytesIO
from threading import Lock
from typing import Any

from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from stillpoint_desktop.exchange.pdf.fonts import ENTRY, INK, PLAIN, font
from stillpoint_desktop.exchange.pdf.geometry import Box
from stillpoint_desktop.exchange.pdf.marks import (
    CREATOR,
    DRAWN_TAG,
    FLAT_KEYWORD,
    LONGEST_STRING,
    Field,
    Letters,
    Mark,
    Picture,
    Stamp,
    TextField,
    TickField,
)
from stillpoint_desktop.exchange.pdf.pen import numbers
from stillpoint_desktop.exchange.pdf.typing_font import TYPING_FONT_KEY, typing_font, typing_size

_HIDDEN, _PRINTED = 2, 4
_READ_ONLY, _MULTILINE = 1, 1 << 12
_QUADDING = {"left": 0, "centre": 1, "right": 2}
_BLOCK = 128
_WORTH_DEFLATING = 300
_NEWLINE = re.compile(r"\r\n?|\n")
# A viewer that draws a pip itself takes a check mark, "4", from this font.
_TICK_FONT_KEY = "ZaDb"
_TICK_FONT = "<< /Type /Font /Subtype /Type1 /BaseFont /ZapfDingbats >>"
# Files share reportlab's fonts, and each font has one cursor for reading its glyphs.
_FONT_FILES = Lock()


class Writer:
    def __init__(self, size: tuple[float, float], title: str) -> None:
        pdfmetrics.registerFont(font(PLAIN))
        self._height = size[1]
        untyped: Any = Canvas  # its stubs lack the private parts
        self._canvas = untyped(
            BytesIO(), size, invariant=True, initialFontName=PLAIN, lang="en", pdfVersion=(1, 7)
        )
        self._canvas.setTitle(title)
        self._canvas.setCreator(CREATOR)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._doc = self._canvas._doc
        self._shared: dict[Stamp | Picture, str] = {}
        self._ticks: dict[Stamp, str] = {}
        self._alphabets: set[tuple[str, int]] = set()
        self._fields: list[str] = []
        self._group: _Group | None = None
        self._fonts = self._reference(self._doc.idToObject[pdfdoc.BasicFonts])

    def start_group(self, name: str) -> None:
        """Fields from here on are named "name.key".

        Start one for each page: a tool that extracts a page takes its fields' whole group along.
        """
        self._group = _Group(name)
        self._fields.append(self._reference(self._group))

    def bookmark_next_page(self, title: str) -> None:
        key = f"page{self._canvas.getPageNumber()}"
        self._canvas.bookmarkPage(key)
        self._canvas.addOutlineEntry(title, key)
        self._canvas.showOutline()

    def add_hidden_field(self, key: str, ascii_text: str) -> None:
        """It goes on the next page."""
        escaped = re.sub(r"[\\()]", r"\\\g<0>", ascii_text)
        entries = f"/FT /Tx /F {_HIDDEN} /Ff {_READ_ONLY} /DA {_typed()} /V ({escaped})"
        box = Box(0, 0, 1, 1)
        self._add_widget(key, box, f"{entries} /AP << /N {self._appearance(box, ())} >>")

    def add_page(self, marks: Iterable[Mark], fields: Sequence[Field]) -> None:
        for field in fields:
            own = self._text(field) if isinstance(field, TextField) else self._tick(field)
            self._add_widget(
                field.key, field.box, f"/F {_PRINTED} /TU {_string(field.label)} {own}"
            )
        operators, resources = self._content(marks)
        self._canvas.showPage()
        page = self._doc.Pages.pages[-1]
        page.Contents = _stream("", f"1 0 0 -1 0 {self._height} cm 1 j\n{operators}")
        page.Resources = resources

    def finish(self) -> bytes:
        if self._fields:
            typing, ticks = self._add_typing_font(), self._reference(_Raw(_TICK_FONT))
            self._doc.Catalog.AcroForm = _Raw(
                f"<< /Fields [{' '.join(self._fields)}] /DA {_typed()} "
                f"/DR << /Font << /{TYPING_FONT_KEY} {typing} /{_TICK_FONT_KEY} {ticks} >> >> >>"
            )
        else:
            self._canvas.setKeywords(FLAT_KEYWORD)
        with _FONT_FILES:
            return bytes(self._canvas.getpdfdata())

    def _text(self, field: TextField) -> str:
        value = self._text_of_any_length(_NEWLINE.sub("\r\n", field.value))
        return (
            f"/FT /Tx /Ff {_MULTILINE if field.is_multiline else 0} /V {value} "
            f"/Q {_QUADDING[field.style.align]} /DA {_typed(typing_size(field))} "
            f"/AP << /N {self._appearance(field.box, field.marks, field.value)} >>"
        )

    def _text_of_any_length(self, text: str) -> str:
        if len(data := f"\ufeff{text}".encode("utf-16-be")) <= LONGEST_STRING:
            return _string(text)
        return self._reference(_Stream("/Filter /FlateDecode", zlib.compress(data)))

    def _tick(self, field: TickField) -> str:
        if field.tick not in self._ticks:
            on, off = (
                self._reference(_form("-1 -1 1 1", "<< >>", f"1 0 0 -1 0 0 cm {operators}"))
                for operators in (field.tick.operators, "")
            )
            self._ticks[field.tick] = f"<< /N << /Yes {on} /Off {off} >> >>"
        state = "/Yes" if field.value else "/Off"
        return (
            f"/FT /Btn /Ff 0 /V {state} /DV {state} /AS {state} /AP {self._ticks[field.tick]} "
            f"/MK << /CA (4) >> /DA {_typed(field.box.height * 0.8, _TICK_FONT_KEY)}"
        )

    def _appearance(self, box: Box, marks: Iterable[Mark], text: str = "") -> str:
        """Never shared, even when empty: some editors rewrite an appearance in place.

        It is tagged with the text that it draws. A viewer draws an edited box again, so the tag
        tells an untouched box, and unlike a default value it goes when the box is cleared.
        """
        operators, resources = self._content(marks)
        most = LONGEST_STRING // 4  # a character takes up to four bytes
        parts = (_string(text[at : at + most]) for at in range(0, len(text), most))
        operators = "".join(f"/{DRAWN_TAG} << /Text {part} >> DP\n" for part in parts) + operators
        content = f"/Tx BMC q 1 0 0 -1 {numbers(-box.x, box.bottom)} cm\n{operators}\nQ EMC"
        return self._reference(_form(numbers(0, 0, box.width, box.height), resources, content))

    def _add_widget(self, key: str, box: Box, entries: str) -> None:
        rect = numbers(box.x, self._height - box.bottom, box.right, self._height - box.y)
        parent = f"/Parent {self._reference(self._group)}" if self._group else ""
        widget = _Widget(f"/T {_string(key)} /Rect [{rect}] {parent} {entries}", self._doc)
        self._canvas._addAnnotation(widget)
        (self._group.kids if self._group else self._fields).append(self._reference(widget))

    def _content(self, marks: Iterable[Mark]) -> tuple[str, str]:
        """Operators, and the resources that they need."""
        operators, used = [], {}
        for mark in marks:
            if isinstance(mark, str):
                operators.append(mark)
            elif isinstance(mark, Letters):
                operators.append(self._letters(mark))
            else:
                if mark not in self._shared:
                    self._shared[mark] = self._reference(_shared_object(mark))
                name = f"/X{self._shared[mark].split()[0]}"
                used[name] = self._shared[mark]
                operators.append(f"{name} Do")
        objects = " ".join(f"{name} {reference}" for name, reference in used.items())
        return "\n".join(operators), f"<< /Font {self._fonts} /XObject << {objects} >> >>"

    def _letters(self, letters: Letters) -> str:
        style = letters.style
        typeface: Any = font(style.face)
        for block in _blocks_of(letters.text):
            if (style.face, block) not in self._alphabets:
                self._alphabets.add((style.face, block))
                codes = range(block * _BLOCK, (block + 1) * _BLOCK)
                typeface.splitString("".join(filter(str.isalpha, map(chr, codes))), self._doc)
        shown = " ".join(
            f"{typeface.getSubsetInternalName(part, self._doc)} {style.size} Tf <{codes.hex()}> Tj"
            for part, codes in typeface.splitString(letters.text, self._doc)
        )
        place = numbers(letters.x, letters.baseline)
        return f"BT {numbers(*style.colour)} rg {style.tracking} Tc 1 0 0 -1 {place} Tm {shown} ET"

    def _add_typing_font(self) -> str:
        parts = typing_font()
        program = _Stream(f"/Length1 {parts.length} /Filter /FlateDecode", parts.program)
        descriptor = _Raw(
            f"<< /Type /FontDescriptor /FontName /{parts.name} {parts.metrics} "
            f"/FontFile2 {self._reference(program)} >>"
        )
        glyphs = _Raw(
            f"<< /Type /Font /Subtype /CIDFontType2 /BaseFont /{parts.name} "
            f"/CIDToGIDMap {self._reference(_Stream('/Filter /FlateDecode', parts.glyph_map))} "
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >> "
            f"/FontDescriptor {self._reference(descriptor)} /W {parts.widths} >>"
        )
        whole = _Raw(
            f"<< /Type /Font /Subtype /Type0 /BaseFont /{parts.name} /Encoding /Identity-H "
            f"/DescendantFonts [{self._reference(glyphs)}] "
            f"/ToUnicode {self._reference(_stream('', parts.to_unicode))} >>"
        )
        # pdf.js looks for it among the appearance's own fonts.
        self._doc.idToObject[pdfdoc.BasicFonts].dict[TYPING_FONT_KEY] = self._reference(whole)
        return self._reference(whole)

    def _reference(self, target: pdfdoc.PDFObject) -> str:
        return str(self._doc.Reference(target).format(self._doc).decode())


class _Raw(pdfdoc.PDFObject):
    def __init__(self, source: str) -> None:
        self._source = source

    def format(self, document: object) -> bytes:
        return self._source.encode("ascii")


class _Stream(pdfdoc.PDFObject):
    __RefOnly__ = 1

    def __init__(self, entries: str, data: bytes) -> None:
        self._entries, self._data = entries, data

    def format(self, document: object) -> bytes:
        head = f"<< {self._entries} /Length {len(self._data)} >>\nstream\n"
        return head.encode("ascii") + self._data + b"\nendstream\n"


class _Widget(pdfdoc.PDFObject):
    """Its page has no object number until the page is finished."""

    def __init__(self, entries: str, document: Any) -> None:
        self._entries, self._page = entries, document.thisPageRef()

    def format(self, document: object) -> bytes:
        page = self._page.format(document).decode()
        return f"<< /Type /Annot /Subtype /Widget /P {page} {self._entries} >>".encode("ascii")


class _Group(pdfdoc.PDFObject):
    def __init__(self, name: str) -> None:
        self._name = name
        self.kids: list[str] = []

    def format(self, document: object) -> bytes:
        return f"<< /T {_string(self._name)} /Kids [{' '.join(self.kids)}] >>".encode("ascii")


def _typed(size: float = ENTRY.size, font_key: str = TYPING_FONT_KEY) -> str:
    """How a viewer is to set a field that it draws again."""
    return f"(/{font_key} {numbers(size)} Tf {numbers(*INK)} rg)"


def _blocks_of(text: str) -> list[int]:
    """Fonts take whole alphabets: letters kept in order of first use would spell the words."""
    return sorted({ord(each) // _BLOCK for each in text if each.isalpha() and not each.isascii()})


def _string(text: str) -> str:
    return f"<feff{text.encode('utf-16-be').hex()}>" if text else "()"


def _stream(entries: str, content: str) -> _Stream:
    if len(content) < _WORTH_DEFLATING:
        return _Stream(entries, content.encode("ascii"))
    return _Stream(f"{entries} /Filter /FlateDecode", zlib.compress(content.encode("ascii")))


def _form(bounds: str, resources: str, content: str) -> _Stream:
    return _stream(
        f"/Type /XObject /Subtype /Form /BBox [{bounds}] /Resources {resources}", content
    )


def _shared_object(mark: Stamp | Picture) -> _Stream:
    if isinstance(mark, Stamp):
        reach = mark.reach
        return _form(numbers(-reach, -reach, reach, reach), "<< >>", mark.operators)
    return _Stream(
        f"/Type /XObject /Subtype /Image /Width {mark.width} /Height {mark.height} "
        "/ColorSpace /DeviceRGB /BitsPerComponent 8 /Filter /DCTDecode",
        mark.jpeg,
    )
