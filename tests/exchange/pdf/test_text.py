import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stillpoint_desktop.exchange.boxes.content import Content
from stillpoint_desktop.exchange.pdf.design import design_for
from stillpoint_desktop.exchange.pdf.fonts import ENTRY, PLAIN, figure
from stillpoint_desktop.exchange.pdf.page_size import PAGE_POINTS
from stillpoint_desktop.exchange.pdf.prose import flow_paragraphs
from stillpoint_desktop.exchange.pdf.sheet import Sheet
from stillpoint_desktop.exchange.pdf.text import fit, is_right_to_left, shaped, width_of, wrap
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.rules.explained import Values
from tests.exchange.pdf.samples import marcher


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.text("Wil Ł’я★.\n\r\t", max_size=300), st.integers(20, 300))
def test_wrapping_loses_nothing_and_no_line_is_too_wide(text, width):
    lines = list(wrap(text, ENTRY, width))
    assert "".join("".join(line.text for line in lines).split()) == "".join(text.split())
    assert all(width_of(line.text, ENTRY) <= width + 0.01 for line in lines)
    assert not text or lines[-1].end == len(text)


def test_a_long_number_shrinks_rather_than_breaks():
    assert fit("−123456", figure(24), 40, 60).lines == ("−123456",)


def test_text_that_cannot_fit_stops_at_seven_points_and_says_so():
    fitted = fit("word " * 100, ENTRY, 60, 20)
    assert (fitted.style.size, fitted.is_whole, len(fitted.lines)) == (7, False, 2)
    assert fitted.lines[-1].endswith("…")


@pytest.mark.parametrize(("lengths", "on_the_left"), [((3, 2, 2), 3), ((1, 5, 2), 4), ((2, 2), 2)])
def test_columns_part_between_paragraphs_where_that_takes_no_more_room(lengths, on_the_left):
    look = design_for(game_named("stillpoint")).look
    sheet = Sheet(Content(marcher(), Values()), look, PAGE_POINTS["a4"])
    sheet.turn_page()
    flow_paragraphs(sheet, "Brief", [("A", "\n".join(["line"] * n)) for n in lengths], columns=2)
    lines = [mark for mark in sheet.pen.marks if getattr(mark, "text", "") == "line"]
    assert len(lines) == sum(lengths)
    assert sum(line.x < sheet.free.centre[0] for line in lines) == on_the_left


@pytest.mark.parametrize(("text", "is_turned"), [("Maryam مريم", False), ("مريم Maryam", True)])
def test_every_line_runs_the_way_its_paragraph_does(qapp, text, is_turned):
    lines = wrap(text, ENTRY, width_of("Maryam", ENTRY) + 1)
    assert [is_right_to_left(line.text) for line in lines] == [is_turned, is_turned]


def test_an_arabic_sentence_has_its_full_stop_on_the_left(qapp):
    ((stop, _, _),) = shaped(".", PLAIN).glyphs
    leftmost, _, _ = min(shaped("مريم.", PLAIN).glyphs, key=lambda glyph: glyph[1])
    assert leftmost == stop
