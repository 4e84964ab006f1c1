"""Reading and rendering exported files with other people's libraries."""

import json
import subprocess
from contextlib import closing
from io import BytesIO

import pypdfium2
from PIL import Image
from pypdf import PdfReader

from stillpoint_desktop.exchange.pdf.export import PdfOptions, export_characters

GAMES = ("stillpoint", "pillars")
SCALE = 2


def exported(*characters, paper="a4", **options):
    return export_characters(characters, PdfOptions(paper, **options)).data


def reader(data):
    return PdfReader(BytesIO(data), strict=True)


def widgets(page):
    return [each.get_object() for each in page.get("/Annots", [])]


def full_name(widget):
    return f"{widget['/Parent']['/T']}.{widget['/T']}" if "/Parent" in widget else widget["/T"]


def values(data):
    pages = reader(data).pages
    return {full_name(widget): widget["/V"] for page in pages for widget in widgets(page)}


def is_hidden(name):
    return name.startswith("sheet_")


def hidden_data(data):
    return json.loads(values(data)["sheet_data"])


def printed_text(data):
    with closing(pypdfium2.PdfDocument(data)) as document:
        return "\n".join(page.get_textpage().get_text_bounded() for page in document)


def pdfium_page(data, index=0):
    with closing(pypdfium2.PdfDocument(data)) as document:
        document.init_forms()
        if document.formenv:
            pypdfium2.raw.FPDF_RemoveFormFieldHighlight(document.formenv)
        return document[index].render(scale=SCALE).to_pil().convert("RGB")


def poppler_page(data, index=0):
    page = str(index + 1)
    command = ["pdftoppm", "-r", str(72 * SCALE), "-f", page, "-l", page, "-"]
    done = subprocess.run(command, input=data, capture_output=True, check=True)
    assert not done.stderr
    return Image.open(BytesIO(done.stdout))


def field_picture(data, picture, key):
    """The inside of a field on page one."""
    page = reader(data).pages[0]
    left, bottom, right, top = next(w["/Rect"] for w in widgets(page) if w["/T"] == key)
    height = page.mediabox.height
    edges = (left + 1, height - top + 1, right - 1, height - bottom - 1)
    return picture.crop([round(edge * SCALE) for edge in edges])


def ink(picture):
    """Only values are this dark, and not the line art."""
    return picture.getchannel("R").point(lambda level: 255 * (level < 80))
