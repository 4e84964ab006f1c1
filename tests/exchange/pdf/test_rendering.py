import os
import shutil
import subprocess
import sys
import unicodedata
from contextlib import closing

import pypdfium2
import pytest
from PIL import ImageChops, ImageFilter

from stillpoint_desktop.exchange.pdf.export import PdfOptions, export_characters
from tests.exchange.pdf.reading import (
    GAMES,
    exported,
    field_picture,
    ink,
    pdfium_page,
    poppler_page,
    printed_text,
    reader,
    values,
    widgets,
)
from tests.exchange.pdf.samples import marcher, ordinary, portrait

pytestmark = pytest.mark.usefixtures("qapp")

NO_POPPLER = pytest.mark.skipif(not shutil.which("pdftoppm"), reason="poppler is not installed")
VIEWERS = [pdfium_page, pytest.param(poppler_page, marks=NO_POPPLER)]


def name_ink(name, render=pdfium_page):
    data = exported(marcher().but(name=name))
    return ink(field_picture(data, render(data), "name"))


@pytest.mark.parametrize("render", VIEWERS)
@pytest.mark.parametrize("game_id", GAMES)
def test_values_show_without_a_click_and_empty_fields_stay_empty(game_id, render):
    data = exported(ordinary(game_id))
    picture = render(data)
    for key in ("name", "coin", "guard" if game_id == "stillpoint" else "str_mod"):
        assert ink(field_picture(data, picture, key)).getbbox(), key
    assert not ink(
        field_picture(data, picture, "gear_1_notes" if game_id == "pillars" else "gear_8_name")
    ).getbbox()


@pytest.mark.parametrize("game_id", GAMES)
def test_the_flat_sheet_looks_like_the_fillable_one(game_id):
    fillable, flat = (pdfium_page(exported(ordinary(game_id), flat=f)) for f in (False, True))
    for one, other in ((fillable, flat), (flat, fillable)):
        # Text on a page is smoothed differently from text in a field, so allow a pixel or two.
        marked = other.convert("L").point(lambda level: 255 * (level < 180))
        near = marked.filter(ImageFilter.BoxBlur(2)).point(lambda level: 255 * (level > 0))
        dark = one.convert("L").point(lambda level: 255 * (level < 80))
        assert ImageChops.subtract(dark, near).getbbox() is None


@pytest.mark.parametrize("render", VIEWERS)
@pytest.mark.parametrize("name", ["Łucja O’Brien", "Ярослава", "李小龍", "مريم"])
def test_names_in_any_script_are_kept_and_drawn_inside_their_field(name, render):
    export = export_characters([marcher().but(name=name)], PdfOptions("a4"))
    assert export.warnings == ()
    assert values(export.data)["name"] == name
    drawn = ink(field_picture(export.data, render(export.data), "name"))
    left, top, right, bottom = drawn.getbbox()
    assert 0 < left < right < drawn.width
    assert 0 < top < bottom < drawn.height


@pytest.mark.parametrize("name", ["Łucja O’Brien", "Ярослава"])
def test_names_in_the_bundled_fonts_are_real_text(name):
    typed_on_a_mac = unicodedata.normalize("NFD", name + " é")
    assert name + " é" in printed_text(exported(marcher().but(name=typed_on_a_mac), flat=True))


def test_chinese_characters_are_not_boxes():
    assert name_ink("李小龍").tobytes() != name_ink("龍小李").tobytes()


def test_arabic_letters_are_joined_and_run_from_the_right():
    # Meem, reh, yeh, meem in their joined forms, laid out backwards under a left-to-right override.
    expected = "\u202d\ufee2\ufef3\ufeae\ufee3"
    drawn, spelt_out = name_ink("مريم"), name_ink(expected)
    unlike = ImageChops.difference(drawn, spelt_out).histogram()[255]
    assert unlike < drawn.histogram()[255] / 4


def test_a_character_that_no_font_has_is_named_in_a_warning():
    export = export_characters([marcher().but(notes="नमस्ते \u0378")], PdfOptions("a4"))
    assert len(export.warnings) == 1
    assert export.warnings[0].count("U+") == 1
    assert "U+0378" in export.warnings[0]


def test_other_scripts_need_no_display():
    code = (
        "from tests.exchange.pdf.samples import marcher\n"
        "from stillpoint_desktop.exchange.pdf.export import *\n"
        "named = marcher().but(name='\\u674e \\u0645 \\u0928')\n"
        "print(export_characters([named], PdfOptions('a4')).warnings)"
    )
    bare = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
    done = subprocess.run(
        [sys.executable, "-c", code], env=bare | {"QT_QPA_PLATFORM": "xcb"}, capture_output=True
    )
    assert (done.returncode, done.stdout.strip(), done.stderr) == (0, b"()", b"")


def test_cyrillic_can_be_typed_into_a_field():
    data = exported(marcher().but(name=""))
    left, bottom, right, top = next(
        widget["/Rect"] for widget in widgets(reader(data).pages[0]) if widget["/T"] == "name"
    )
    with closing(pypdfium2.PdfDocument(data)) as document:
        document.init_forms()
        form, page, api = document.formenv, document[0], pypdfium2.raw
        api.FPDF_RemoveFormFieldHighlight(form)
        api.FORM_OnFocus(form, page, 0, (left + right) / 2, (top + bottom) / 2)
        for letter in "Яро":
            api.FORM_OnChar(form, page, ord(letter), 0)
        api.FORM_ForceToKillFocus(form)
        picture = page.render(scale=2).to_pil().convert("RGB")
    assert ink(field_picture(data, picture, "name")).getbbox()


@pytest.mark.parametrize("game_id", GAMES)
def test_the_portrait_is_on_page_one(game_id):
    picture = pdfium_page(exported(ordinary(game_id).but(portrait=portrait("lime"))))
    colours = picture.getcolors(1 << 24)
    assert sum(count for count, (r, g, b) in colours if g > 240 and r + b < 30) > 20_000


def test_a_damaged_portrait_is_left_out_with_a_warning():
    export = export_characters([marcher().but(portrait="AAAA")], PdfOptions("a4"))
    assert export.warnings == ("The portrait of Wren Ashfall is damaged, and was left out.",)
