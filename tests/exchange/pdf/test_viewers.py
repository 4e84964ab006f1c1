"""What a viewer needs in order to draw a field again, and to keep all of a file."""

import re
import shutil
from io import BytesIO

import pytest
from PIL import ImageChops
from pypdf import PdfWriter
from pypdf.generic import ContentStream

from stillpoint_desktop.exchange.pdf.fonts import PLAIN, font
from tests.exchange.pdf.reading import (
    GAMES,
    exported,
    field_picture,
    ink,
    pdfium_page,
    poppler_page,
    reader,
    widgets,
)
from tests.exchange.pdf.samples import marcher
from tests.exchange.readback.editing import by_pdfium, review_of, saved, sheet

pytestmark = pytest.mark.usefixtures("qapp")


def fonts_of(document):
    return document.root_object["/AcroForm"]["/DR"]["/Font"]


@pytest.mark.parametrize("game_id", GAMES)
def test_every_field_has_a_real_size_and_a_font_that_the_file_declares(game_id):
    document = reader(sheet(game_id))
    for widget in (each for page in document.pages for each in widgets(page)):
        key, size = re.match(r"(/\w+) ([\d.]+) Tf", widget["/DA"]).groups()
        name = fonts_of(document)[key]["/BaseFont"]
        if widget["/FT"] == "/Btn":
            assert (name, widget["/MK"]["/CA"]) == ("/ZapfDingbats", "4")
            assert float(size) > 0
        else:
            assert not re.search("dings|symbol", key + name, re.IGNORECASE)
            assert 7 <= float(size) <= 40


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="poppler is not installed")
@pytest.mark.parametrize("game_id", GAMES)
def test_a_sheet_that_poppler_is_asked_to_draw_again_keeps_its_sizes(game_id):
    writer = PdfWriter(clone_from=BytesIO(data := sheet(game_id)))
    writer.set_need_appearances_writer(True)
    pictures = poppler_page(data), poppler_page(saved(writer))  # and it warns of nothing
    for key in ("name", "coin", "gear_1_name"):
        before, after = (ink(field_picture(data, each, key)).getbbox() for each in pictures)
        assert after[2] - after[0] == pytest.approx(before[2] - before[0], rel=0.25), key


def test_characters_that_share_a_glyph_can_each_be_typed():
    glyphs = font(PLAIN).face.charToGlyph
    assert glyphs[0x2019] == glyphs[0x02BC]
    typing = next(f.get_object() for k, f in fonts_of(reader(sheet("pillars"))).items() if "_" in k)
    ranges = re.findall(r"<(\w{4})> <(\w{4})> <\1>", typing["/ToUnicode"].get_data().decode())
    glyph_map = typing["/DescendantFonts"][0].get_object()["/CIDToGIDMap"].get_data()
    for code in map(ord, "a\u2019\u02bcЯΩ−"):
        assert any(int(low, 16) <= code <= int(high, 16) for low, high in ranges)
        assert int.from_bytes(glyph_map[2 * code : 2 * code + 2]) == glyphs[code]


@pytest.mark.parametrize("letters", ["ğİ", "Яр", "李龙"])
def test_pdfium_draws_what_is_typed_in_any_script(letters):
    data = sheet("stillpoint")
    one, other = (
        ink(field_picture(data, pdfium_page(by_pdfium(data, {"name": letter})), "name"))
        for letter in letters
    )
    assert one.getbbox()
    assert ImageChops.difference(one, other).getbbox()


def test_a_box_of_any_length_is_in_no_string_over_32_kb_and_reads_back():
    wren = marcher().but(name="Яр \U0001f409 " * 4000 + "Z")
    document = reader(data := exported(wren))
    name = next(each for each in widgets(document.pages[0]) if each["/T"] == "name")
    drawing = ContentStream(name["/AP"]["/N"], document).operations
    tags = [operands[1]["/Text"] for operands, operator in drawing if operator == b"DP"]
    assert max(len(tag.original_bytes) for tag in tags) < 32_000
    assert name["/V"].get_data().decode("utf-16") == wren.name
    review = review_of(data)
    assert (review.differences, review.result().name) == ([], wren.name)
