"""Filling in sheets with other people's libraries, as a viewer would."""

import ctypes
from contextlib import closing
from dataclasses import replace
from functools import cache
from io import BytesIO

import pypdfium2
from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject, TextStringObject
from pypdfium2 import raw

from stillpoint_desktop.exchange.importing import from_pdf
from stillpoint_desktop.exchange.pdf.export import PdfOptions, export_blank
from stillpoint_desktop.exchange.readback.reading import review_sheet
from stillpoint_desktop.exchange.readback.sheets import read_sheets
from stillpoint_desktop.games.registry import game_named
from tests.exchange.pdf.reading import exported, full_name, widgets
from tests.exchange.pdf.samples import ordinary


@cache
def sheet(game_id):
    return exported(ordinary(game_id))


@cache
def blank(game_id):
    return export_blank(game_id, PdfOptions("a4")).data


def saved(writer):
    file = BytesIO()
    writer.write(file)
    return file.getvalue()


def by_pypdf(data, edits):
    """With its form API, which also draws each value afresh."""
    writer = PdfWriter(clone_from=BytesIO(data))
    states = {True: "/Yes", False: "/Off"}
    writer.update_page_form_field_values(None, {k: states.get(v, v) for k, v in edits.items()})
    return saved(writer)


def by_widget(data, edits, pages=slice(None)):
    """Straight on the widgets, saved as an update: this works on a file that lost its form."""
    writer, left = PdfWriter(BytesIO(data), incremental=True), dict(edits)
    for widget in (each for page in writer.pages[pages] for each in widgets(page)):
        if (value := left.pop(full_name(widget), None)) is not None:
            state = NameObject("/Yes" if value else "/Off")
            widget[NameObject("/V")] = state if isinstance(value, bool) else TextStringObject(value)
    assert not left
    return saved(writer)


def by_pdfium(data, edits):
    """Click and type. A tick is clicked, and None only visits a field with the cursor."""
    places = {
        full_name(widget): (index, [float(edge) for edge in widget["/Rect"]])
        for index, page in enumerate(PdfReader(BytesIO(data)).pages)
        for widget in widgets(page)
    }
    with closing(pypdfium2.PdfDocument(data)) as document:
        document.init_forms()
        form = document.formenv
        for key, value in edits.items():
            index, (left, bottom, right, top) = places[key]
            with closing(document[index]) as page:
                for event in (raw.FORM_OnMouseMove, raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
                    event(form, page, 0, (left + right) / 2, (top + bottom) / 2)
                if isinstance(value, str):
                    raw.FORM_SelectAllText(form, page)
                    text = ctypes.create_string_buffer(f"{value}\0".encode("utf-16-le"))
                    raw.FORM_ReplaceSelection(form, page, ctypes.cast(text, raw.FPDF_WIDESTRING))
                raw.FORM_ForceToKillFocus(form)
        file = BytesIO()
        document.save(file)
    return file.getvalue()


def merged(*pages):
    """Each is a file and the index of a page, or None for all of them."""
    writer = PdfWriter()
    for data, index in pages:
        found = PdfReader(BytesIO(data)).pages
        for page in found if index is None else [found[index]]:
            writer.add_page(page)
    return saved(writer)


def review_of(data, known=None):
    (arrival,) = from_pdf(data)
    return review_sheet(arrival.sheet.completed(known)) if known else arrival.as_new


@cache
def parsed(data):
    (filled,) = read_sheets(data)
    return filled


def review_edits(data, edits):
    """As if the file had been edited, without the time that saving and parsing it takes."""
    filled = parsed(data)
    assert edits.keys() <= filled.typed.keys()
    return review_sheet(replace(filled, typed=filled.typed | edits))


def read_back(data, edits):
    return review_edits(data, edits).result()


def numbers(character, *keys):
    game = game_named(character.game)
    values = game.values(character, game.rules(character.rule_set))
    return [values[key].value for key in keys]
