"""What is typed on each page of a PDF, or why it cannot be read. All use of pypdf is here."""

import logging
import re
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any

from pypdf import PageObject, PdfReader
from pypdf.errors import DependencyError
from pypdf.generic import (
    DictionaryObject,
    NameObject,
    NullObject,
    StreamObject,
    create_string_object,
)

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.exchange.boxes.typed_text import Value
from stillpoint_desktop.exchange.pdf.marks import CREATOR, DATA_KEY, DRAWN_TAG, FLAT_KEYWORD, FOLIO

# pypdf logs each flaw that it mends, which would otherwise end up on standard error.
logging.getLogger("pypdf").addHandler(logging.NullHandler())
logging.getLogger("pypdf").propagate = False


FLATTENED = (
    "the sheet was flattened or printed to PDF, so its edits cannot be read. "
    "Ask for the fillable original."
)

_ENCRYPTED = "it is encrypted. Save a copy with no password or restrictions, and open that."
_HEADER_WITHIN = 1024
_DEEPEST_FIELD = 16
_OBJECT = re.compile(rb"\d\s+\d\s+obj")
# Some tools that merge files number the fields whose names clash.
_CLASH_NUMBER = re.compile(r"\+\d+$")
_DRAWN = re.compile(rf"/{DRAWN_TAG}\s*<<\s*/Text\s*<([0-9a-fA-F\s]+)>".encode())
_TYPED_ON_TOP = ("/FreeText", "/Text")
_NOT_MARKS = ("/Link", "/Popup")


@dataclass
class FormPage:
    """`defaults` and `drawn` have fields' values as exported, where the viewer has kept them.

    `picture` is the JPEG on a sheet's first page.
    """

    number: int
    group: str = ""
    values: dict[str, Value] = field(default_factory=dict)
    defaults: dict[str, Value] = field(default_factory=dict)
    drawn: dict[str, str] = field(default_factory=dict)
    picture: bytes = b""
    comments: list[str] = field(default_factory=list)
    is_drawn_on: bool = False


def is_pdf(data: bytes) -> bool:
    return data.startswith(b"%PDF-")


def read_pages(data: bytes) -> list[FormPage]:
    """At least one of the pages has a sheet's hidden field."""
    _check_ends(data)
    try:
        reader = PdfReader(BytesIO(data))
        if reader.is_encrypted:
            raise UserError(_ENCRYPTED)
        pages = [_read_page(page, number) for number, page in enumerate(reader.pages, 1)]
        if not any(DATA_KEY in page.values for page in pages):
            raise UserError(_why_no_sheet(reader, pages))
    except UserError:
        raise
    except Exception as error:  # pypdf meets a broken file with errors of any type
        locked = isinstance(error, DependencyError | NotImplementedError) and b"/Encrypt" in data
        raise UserError(_ENCRYPTED if locked else "the PDF is damaged.") from error
    return pages


def _check_ends(data: bytes) -> None:
    if not data.strip():
        raise UserError("the file is empty.")
    if b"%PDF-" not in data[:_HEADER_WITHIN]:
        raise UserError("it is not a PDF.")
    # Viewers append their edits, so a file cut after its first end would read as unedited.
    _, end, rest = data.rpartition(b"%%EOF")
    if not end or _OBJECT.search(rest):
        raise UserError("the PDF is truncated: its end is missing. Copy or download it again.")


def _read_page(page: DictionaryObject, number: int) -> FormPage:
    # A merged file may have lost its list of fields, but each page still has its widgets.
    found = FormPage(number)
    for reference in _entry(page, "/Annots") or ():
        annotation = reference.get_object()
        if not isinstance(annotation, DictionaryObject):
            continue
        kind = _entry(annotation, "/Subtype")
        if kind == "/Widget":
            _read_widget(annotation, found)
        elif comment := _text(_entry(annotation, "/Contents")).strip():
            found.comments += [comment] * (kind not in _NOT_MARKS)
        elif kind not in (*_NOT_MARKS, *_TYPED_ON_TOP):
            found.is_drawn_on = True
    if DATA_KEY in found.values:
        found.picture = _picture_on(page)
    return found


def _picture_on(page: DictionaryObject) -> bytes:
    resources = _entry(page, "/Resources") or DictionaryObject()
    for reference in (_entry(resources, "/XObject") or {}).values():
        held = reference.get_object()
        if isinstance(held, StreamObject) and "/DCTDecode" in str(_entry(held, "/Filter")):
            return held.get_data()
    return b""


def _read_widget(widget: DictionaryObject, page: FormPage) -> None:
    family = [widget]
    while len(family) < _DEEPEST_FIELD and (parent := _entry(family[-1], "/Parent")):
        family.append(parent)

    def inherited(key: str) -> Any:
        return next((held for each in family if (held := _entry(each, key)) is not None), None)

    name = ".".join(filter(None, (_text(_entry(each, "/T")) for each in reversed(family))))
    page.group, _, key = name.rpartition(".")
    key = _CLASH_NUMBER.sub("", key)
    read = _is_on if inherited("/FT") == "/Btn" else _text
    page.values[key] = read(inherited("/V"))
    if (default := inherited("/DV")) is not None:
        page.defaults[key] = read(default)
    look = _entry(_entry(widget, "/AP") or DictionaryObject(), "/N")
    if isinstance(look, StreamObject) and (tags := _DRAWN.findall(look.get_data())):
        page.drawn[key] = "".join(_text(bytes.fromhex(tag.decode())) for tag in tags)
    # A tick has a value and a shown state, and an editor may have changed either alone.
    state = _entry(widget, "/AS")
    if read is _is_on and state and page.values[key] == page.defaults.get(key):
        page.values[key] = _is_on(state)


def _entry(dictionary: DictionaryObject, key: str) -> Any:
    held = dictionary[key] if key in dictionary else None  # noqa: SIM401 (get leaves references)
    return None if isinstance(held, NullObject) else held


def _is_on(value: object) -> bool:
    return _text(value).lstrip("/") not in ("", "Off")


def _text(value: object) -> str:
    if isinstance(value, StreamObject):
        value = create_string_object(value.get_data())
    if isinstance(value, bytes):
        return value.decode("utf-16" if value.startswith(b"\xfe\xff") else "utf-8", "replace")
    return "" if value is None else str(value)


def _why_no_sheet(reader: PdfReader, pages: list[FormPage]) -> str:
    about = reader.metadata or DictionaryObject()
    is_ours = _text(_entry(about, "/Creator")) == CREATOR
    if is_ours and _text(_entry(about, "/Keywords")) == FLAT_KEYWORD:
        return "it was exported flat, with no fields and no character in it. Use a fillable sheet."
    if not (is_ours or (pages and FOLIO in _printed_on(reader.pages[0]))):
        return (
            "it is not a character sheet from this app. If it was printed or scanned from one, "
            "ask for the fillable original."
        )
    if any(page.values for page in pages):
        return "the sheet’s first page, which holds the character, is missing or was flattened."
    return FLATTENED


def _printed_on(page: PageObject) -> str:
    # Flattened fields are hundreds of XObjects, and pypdf would parse the fonts again for each.
    if resources := _entry(page, "/Resources"):
        resources[NameObject("/XObject")] = DictionaryObject()
    return page.extract_text()
